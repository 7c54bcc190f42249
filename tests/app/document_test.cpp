#include "app/document/document.h"
#include "app/document/recovery_slot.h"
#include "app/document/restore.h"
#include "tests/app/scratch_folder.h"

#include <QCryptographicHash>
#include <QTest>

using namespace rpd;
using namespace rpd::test;
using Rows = std::vector<Index>;

namespace {

/// Row 2 has no point.
constexpr std::string_view table = "a,b,label\n0,0,in\n4,0,in\nNA,NA,in\n0,3,in\n4,3,in\n9,9,out\n";

Session sessionOn(const Source& source) {
    return {.work = {.input = loadInput(source)}};
}

Session reopened(const std::filesystem::path& file) {
    return std::get<Session>(restore(readSession(file)));
}

void setCount(Document& document, int m) {
    document.edit("Change m", [&](Work& work) { work.settings.m = m; });
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
private slots:
    void aGestureIsOneStep() {
        Document document;
        document.open(firstScene());
        for (const int first : {60, 70}) {
            document.beginGesture();
            setCount(document, first);
            setCount(document, first + 1);
            document.endGesture();
        }
        setCount(document, 71);
        QCOMPARE(document.history().count(), 2);
        document.history().undo();
        QCOMPARE(document.work().settings.m, 61);
        document.history().undo();
        QCOMPARE(document.work().settings.m, 50);
        QVERIFY(!document.modified());
    }

    void workDoneDuringASaveStaysUnsaved() {
        Document document;
        document.open(firstScene());
        setCount(document, 60);
        const Work saved = document.work();
        setCount(document, 70);
        document.markSaved(saved, "a.rpd");
        QVERIFY(document.modified());
        document.markSaved(document.work(), "a.rpd");
        QVERIFY(!document.modified());
    }

    void aSessionComesBackAndMovesWithItsData() {
        ScratchFolder folder;
        Session session = sessionOn(FileSource{folder.put("old/data/points.csv", table), {.columns = {"b", "a"}}});
        session.work.second = loadMatchingInput({folder.put("old/fresh.csv", "a,b\n1,2\n")}, *session.work.input->data);
        session.work.settings = {Goal::Shape,
                                 77,
                                 {DepthRule::Kind::Share, 0.25},
                                 ~0ULL,
                                 DirectionScheme::Uniform,
                                 CenterKind::Chebyshev,
                                 {ThresholdRule::Kind::Fixed, 1.0 / 3},
                                 "in"};
        session.work.leftOut = makePointList({1, 2});
        session.selection.points = makePointList({4});
        session.view.scene.arrangement = Arrangement::Overlay;
        for (const ViewSwitch& option : viewSwitches()) {
            option.value(session.view) = !option.value(session.view);
        }
        session.camera = Camera{.focus = {0.1, 0.2, 0}, .azimuth = 12.5, .zoom = 3};
        writeSession(folder / "old/work.rpd", session);
        rename(folder / "old", folder / "new");

        const SavedSession saved = readSession(folder / "new/work.rpd");
        QCOMPARE(saved.leftOutRows, Rows({1, 3}));
        QCOMPARE(QByteArray::fromStdString(saved.data.checksum),
                 QCryptographicHash::hash(table, QCryptographicHash::Blake2b_512).toHex());
        const Session back = reopened(folder / "new/work.rpd");
        QVERIFY(back.work.input->data->points == session.work.input->data->points);
        QVERIFY(back.work.second->data->points == Points({{2.0, 1.0}}));
        QVERIFY(back.work.settings == session.work.settings);
        QCOMPARE(*back.work.leftOut, Rows({1, 2}));
        QCOMPARE(*back.selection.points, Rows({4}));
        QVERIFY(back.view == session.view);
        QVERIFY(back.camera == session.camera);
    }

    void generatedAndPastedPointsAreEmbedded() {
        const ScratchFolder folder;
        for (const Source& source : {Source(GeneratorOptions{.size = 50, .dimension = 5, .outlierShare = 0.1}),
                                     Source(PastedSource{std::make_shared<const std::string>(table)})}) {
            for (const GeneratedAs form : {GeneratedAs::Coordinates, GeneratedAs::Recipe}) {
                const Session session = sessionOn(source);
                writeSession(folder / "work.rpd", session, form);
                const Dataset back = *reopened(folder / "work.rpd").work.input->data;
                QVERIFY(back.points == session.work.input->data->points);
                QCOMPARE(back.labels->classes, session.work.input->data->labels->classes);
            }
        }
    }

    void readsVersionOne() {
        const Session session = reopened(QFINDTESTDATA("data/session_version_1.rpd").toStdString());
        QCOMPARE(session.work.input->data->size(), 7);
        QCOMPARE(session.work.settings.m, 12);
        QCOMPARE(session.work.settings.threshold.value, 1.5);
        QCOMPARE(*session.work.leftOut, Rows({6}));
        QCOMPARE(*session.selection.points, Rows({0, 6}));
        QCOMPARE(session.view.scene.arrangement, Arrangement::Overlay);
        QCOMPARE(session.camera->zoom, 1.25);
        QVERIFY(session.work.settings.goal == Goal::Shape && session.work.settings.offsets == OffsetKind::Exact);
    }

    void aVersionOneSessionKeepsItsColumns() {
        ScratchFolder folder;
        std::string coded = "zip_code,depth,width\n";
        for (int row = 0; row < 30; ++row) {
            coded += "0" + std::to_string(1000 + 37 * row * row % 8000) + "," + std::to_string(row * row % 11) + "," +
                     std::to_string(row * row % 13) + "\n";
        }
        const Session session = sessionOn(FileSource{folder.put("t.csv", coded)});
        QCOMPARE(session.work.input->data->dimension(), 2);
        writeSession(folder / "new.rpd", session);
        QByteArray old = folder.read("new.rpd").replace("\"version\": 2", "\"version\": 1");
        const qsizetype settings = old.indexOf("\"settings\"");
        old.replace(settings, old.indexOf('}', settings) - settings,
                    R"("settings": {"l":"rank","directions":"adapted")");
        const Session migrated = reopened(folder.put("old.rpd", old.toStdString()));
        QCOMPARE(migrated.work.input->data->dimension(), 3);
        QVERIFY(migrated.work.settings == withGoal(Goal::Rank));
        writeSession(folder / "again.rpd", migrated);
        QCOMPARE(reopened(folder / "again.rpd").work.input->data->dimension(), 3);
    }

    void refusesALaterVersionAndDamage() {
        ScratchFolder folder;
        Session session = sessionOn(GeneratorOptions{.size = 3});
        session.camera = Camera();
        writeSession(folder / "good.rpd", session);
        const QByteArray good = folder.read("good.rpd");
        const auto refusalOf = [&](const QByteArray& content) {
            return messageOf<InvalidInput>(
                [&] { std::ignore = reopened(folder.put("bad.rpd", content.toStdString())); });
        };
        QVERIFY(refusalOf(QByteArray(good).replace("\"version\": 2", "\"version\": 3"))
                    .contains("bad.rpd is a session file of version 3"));
        QVERIFY(refusalOf(QByteArray(good).replace("\"size\":3", "\"size\":99999999")).contains("coordinates"));
        QVERIFY(refusalOf(QByteArray(good).replace("\"zoom\":1.0", "\"zoom\":-1")).contains("camera"));
        QVERIFY(refusalOf(QByteArray(good).replace("side_by_side", "stacked")).contains("arrangement"));
        QVERIFY(refusalOf(QByteArray(good).replace("\"left_out\": []", "\"left_out\": [-1]")).contains("left_out"));
        for (qsizetype length = 0; length < good.size() - 1; length += 7) {
            QVERIFY(refusalOf(good.first(length)).contains("bad.rpd"));
        }
    }

    void tellsAMovedFileFromAChangedOne() {
        ScratchFolder folder;
        Session session = sessionOn(FileSource{folder.put("points.csv", table)});
        session.work.leftOut = makePointList({4});
        writeSession(folder / "work.rpd", session);
        const SavedSession saved = readSession(folder / "work.rpd");

        rename(folder / "points.csv", folder / "moved.csv");
        const auto missing = std::get<Mismatch>(restore(saved));
        QCOMPARE(missing.kind, Mismatch::Kind::Missing);
        QCOMPARE(*std::get<Session>(restore(relocated(saved, missing.role, folder / "moved.csv"))).work.leftOut,
                 Rows({4}));

        folder.put("points.csv", std::string(table) + "1,1,in\n");
        const auto changed = std::get<Mismatch>(restore(saved));
        QCOMPARE(changed.kind, Mismatch::Kind::Changed);
        const auto taken = std::get<Session>(restore(overlooking(saved, changed)));
        QCOMPARE(taken.work.input->data->size(), 6);
        QVERIFY(!taken.work.leftOut);
    }

    void neverSavesOverItsData() {
        ScratchFolder folder;
        const Session session = sessionOn(FileSource{folder.put("points.csv", table)});
        create_symlink(folder / "points.csv", folder / "work.rpd");
        QVERIFY(!messageOf<InvalidInput>([&] { writeSession(folder / "work.rpd", session); }).isEmpty());
        QCOMPARE(folder.read("points.csv").toStdString(), table);
    }

    void editsFollowTheirRowsIntoANewReading() {
        ScratchFolder folder;
        Session session = sessionOn(FileSource{folder.put("points.csv", table)});
        session.work.leftOut = makePointList({1, 4});
        session.work.settings.normalClass = "in";

        // With a value in column b, row 2 has a point.
        folder.put("points.csv", QByteArray(table).replace("NA,NA", "NA,1").toStdString());
        const Session narrowed = carriedOver(session, loadInput(FileSource{folder / "points.csv", {{"b"}, ""}}));
        QCOMPARE(*narrowed.work.leftOut, Rows({1, 5}));
        QVERIFY(!narrowed.work.settings.normalClass);

        folder.put("points.csv", QByteArray(table).replace("4,0,in", "5,0,in").toStdString());
        const Session reloaded = carriedOver(session, loadInput(FileSource{folder / "points.csv"}));
        QCOMPARE(*reloaded.work.leftOut, Rows({4}));
        QCOMPARE(reloaded.work.settings.normalClass, "in");
    }

    void onlyAnAbandonedCopyIsOffered() {
        const ScratchFolder folder;
        auto slot = RecoverySlot::create(folder / "recovery");
        const std::filesystem::path file = slot->file();
        writeSession(file, firstScene());
        QVERIFY(!RecoverySlot::claimOrphan(folder / "recovery"));
        slot.reset();
        const auto orphan = RecoverySlot::claimOrphan(folder / "recovery");
        QVERIFY(orphan && orphan->file() == file);
        QVERIFY(!RecoverySlot::claimOrphan(folder / "recovery"));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
