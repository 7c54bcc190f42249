#include "core/io/read_matching.h"
#include "tests/core/io/readers/reading.h"

#include <mutex>

using namespace rpd;
using namespace rpd::test;

class SnapshotTest : public QObject {
    Q_OBJECT

    ReadingFolder folder;
    const std::string original = "a,b\n1,2\n3,4\n";
    const std::string swapped = "a,b\n3,4\n1,2\n";

    /// Leaves the size and the modification time as they were.
    void rewrite(const std::string& name, const std::string& bytes) const {
        const auto time = last_write_time(folder / QString::fromStdString(name));
        // File systems count time in ticks of up to 10 ms.
        QTest::qSleep(20);
        last_write_time(folder.put(name, bytes), time);
    }

    /// Rewrites the input at the first report.
    [[nodiscard]] Progress rewriting() const {
        return {.report = [this, once = std::make_shared<std::once_flag>()](double) {
            std::call_once(*once, [&] { rewrite("a.csv", swapped); });
        }};
    }

    [[nodiscard]] QString refusalOfCopy(const Snapshot& snapshot, const Progress& progress = {}) const {
        const auto output = folder.put("b.csv", "old");
        return messageOf<InvalidInput>([&] { copyRows(snapshot, std::vector<Index>{0}, output, progress); });
    }

private slots:
    void aFileThatChangesWhileItIsReadIsRefused() {
        const auto file = folder.put("a.csv", original);
        RPD_VERIFY_SAYS(refusalOf([&] { return readPoints(file, {}, rewriting()); }), "a.csv changed while");
        RPD_VERIFY_SAYS(refusalOf([&] { return readMatching(file, {"a"}, true, {}, rewriting()); }),
                        "a.csv changed while");
    }

    void rowsOfAChangedFileAreNotCopied() {
        for (const auto purpose : {Snapshot::Purpose::Reading, Snapshot::Purpose::Copying}) {
            const Snapshot snapshot({folder.put("a.csv", original)}, purpose);
            rewrite("a.csv", swapped);
            RPD_VERIFY_SAYS(refusalOfCopy(snapshot), "a.csv has changed");
            QCOMPARE(folder.read("b.csv"), "old");
        }
    }

    void aChangeDuringTheCopyIsNoticed() {
        const Snapshot snapshot({folder.put("a.csv", original)}, Snapshot::Purpose::Copying);
        RPD_VERIFY_SAYS(refusalOfCopy(snapshot, rewriting()), "a.csv has changed");
        QCOMPARE(folder.read("b.csv"), "old");
    }

    void theLabelFileCountsToo() {
        const Snapshot snapshot({folder.put("a.csv", original), {.labelFile = folder.put("l.txt", "u\nv\n")}},
                                Snapshot::Purpose::Copying);
        rewrite("l.txt", "v\nu\n");
        RPD_VERIFY_SAYS(refusalOfCopy(snapshot), "has changed");
    }

    void aFileThatIsGoneCountsAsChanged() {
        const Snapshot snapshot({folder.put("a.csv", original)}, Snapshot::Purpose::Copying);
        remove(folder / "a.csv");
        RPD_VERIFY_SAYS(refusalOfCopy(snapshot), "a.csv has changed or moved");
    }

    void theSameContentSavedAgainIsCopied() {
        const Snapshot snapshot({folder.put("a.csv", original)}, Snapshot::Purpose::Copying);
        rewrite("a.csv", original);
        QCOMPARE(refusalOfCopy(snapshot), "");
        QCOMPARE(folder.read("b.csv"), "index,a,b\n0,1,2\n");
    }
};

QTEST_GUILESS_MAIN(SnapshotTest)
#include "snapshot_test.moc"
