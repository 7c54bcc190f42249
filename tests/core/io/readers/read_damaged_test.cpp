#include "core/io/preview.h"
#include "tests/core/io/readers/library_samples.h"
#include "tests/core/io/readers/reading.h"

#include <random>

using namespace rpd;
using namespace rpd::test;
using namespace std::string_literals;

class ReadDamagedTest : public QObject {
    Q_OBJECT

    ReadingFolder folder;

    static void addSamples() {
        QTest::addColumn<std::string>("bytes");
        for (const auto& [name, bytes] : sampleFiles()) {
            QTest::newRow(name.c_str()) << bytes;
        }
        QTest::newRow("columns.parquet") << parquetColumns();
        QTest::newRow("legacy.laz") << laz(1, 4);
    }

    /// The points, which must be sound, or none after a refusal that names the file.
    std::optional<Values> readOrRefuse(const std::string& bytes) {
        std::optional<Values> values;
        const QString refusal = refusalOf([&] {
            const Dataset data = folder.points(QTest::currentDataTag(), bytes);
            if (data.size() == 0 || !data.points.allFinite() || std::ssize(data.columns) != data.dimension()) {
                throw std::logic_error("unsound points");
            }
            values = valuesOf(data);
            return previewFile(folder / QTest::currentDataTag());
        });
        if (!values && !refusal.contains(QTest::currentDataTag())) {
            throw std::logic_error(refusal.toStdString());
        }
        return values;
    }

private slots:
    void aFileCutShortIsRefusedOrWhole_data() { addSamples(); }

    void aFileCutShortIsRefusedOrWhole() {
        const QFETCH(std::string, bytes);
        // Text that is cut within its last number, or that states no count, may be a good file of other points.
        const bool binary =
            bytes.find('\0') != std::string::npos && !QByteArray(QTest::currentDataTag()).contains(".csv");
        for (std::size_t size = 0; size < bytes.size(); size += 1 + bytes.size() / 200) {
            const auto values = readOrRefuse(bytes.substr(0, size));
            QVERIFY2(!binary || !values || values == sampleValues, QByteArray::number(size));
        }
    }

    void aCorruptedFileIsRefusedOrSound_data() { addSamples(); }

    void aCorruptedFileIsRefusedOrSound() {
        const QFETCH(std::string, bytes);
        std::mt19937 random(7);
        int changed = 0;
        for (int trial = 0; trial < 100; ++trial) {
            std::string corrupted = bytes;
            for (int k = 0; k <= trial % 4; ++k) {
                const std::size_t place = random() % bytes.size();
                corrupted[place] = static_cast<char>(trial % 2 == 0 ? random() : "\0\xFF\n -9e"[random() % 7]);
            }
            changed += readOrRefuse(corrupted) == sampleValues ? 0 : 1;
        }
        QVERIFY(changed > 0);
    }

    void falseCountsAreRefusedAtOnce_data() {
        QTest::addColumn<std::string>("bytes");
        const std::string vertices = " 1.0\nelement vertex 90000000\nproperty float x\nend_header\n1\n2\n";
        QTest::newRow("a.ply") << "ply\nformat ascii" + vertices;
        QTest::newRow("b.ply") << "ply\nformat binary_little_endian" + vertices;
        QTest::newRow("a.npy") << npy("'<f8'", "(90000000, 3)", "");
        QTest::newRow("a.npz") << zip({{"X.npy", npy("'<f8'", "(90000000, 3)", "")}});
        QTest::newRow("a.idx") << "\0\0\x08\1"s + big(90'000'000);
        QTest::newRow("a.off") << "OFF\n90000000 0 0\n1 2 3\n"s;
        QTest::newRow("a.pts") << "90000000\n1 2 3\n4 5 6\n"s;
        QTest::newRow("a.txt") << "3\n90000000\n1 2 3\n"s;
        QTest::newRow("a.stl") << std::string(80, ' ') + little(90'000'000);
        QTest::newRow("a.pcd") << "FIELDS x y z\nPOINTS 90000000\nDATA binary\n"s;
        QTest::newRow("a.las") << las(2, 0).replace(107, 4, little(90'000'000));
        QTest::newRow("a.vtk")
            << "# vtk DataFile Version 3.0\na\nASCII\nDATASET POLYDATA\nPOINTS 90000000 float\n1 2 3\n"s;
    }

    void falseCountsAreRefusedAtOnce() {
        const QFETCH(std::string, bytes);
        RPD_VERIFY_SAYS(folder.refusal(QTest::currentDataTag(), bytes), "promises 90000000");
    }

    void inputPastTheLimitsIsRefused() {
        const auto sparse = [&](const std::string& shape, std::uintmax_t size) {
            const auto file = folder.put("large.npy", npy("'|u1'", shape, ""));
            std::filesystem::resize_file(file, size + 200);
            return refusalOf([&] { return readPoints(file); });
        };
        RPD_VERIFY_SAYS(sparse("(100000001,)", 100'000'001), "more than 100000000 rows");
        RPD_VERIFY_SAYS(sparse("(1, 8193)", 8193), "the limit is 8192");
        RPD_VERIFY_SAYS(sparse("(1, 16385)", 16'385), "16385 columns, and the limit is 16384");
        RPD_VERIFY_SAYS(sparse("(1, 1000000)", 1'000'000), "the limit is 16384");
        RPD_VERIFY_SAYS(sparse("(500001, 1000)", 500'001'000), "500000000 coordinates in all");
        QCOMPARE(sparse("(2, 8192)", 16'384), "");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", "x,y\n1,2\n3,-1e101\n"), "index 1 has -1e+101 in column \"y\"");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", std::string(40 << 20, '1')), "longer than the limit");
    }

    void aLineMayBeJustAsLongAsTheLimit() {
        const auto withLineOf = [](std::size_t bytes) {
            return "1,2\r\n3,4" + std::string(bytes - 3, ' ') + "\r\n5,6\r\n";
        };
        QCOMPARE(folder.refusal("a.csv", withLineOf(16 << 20)), "");
        for (const std::size_t bytes : {(16 << 20) + 1, 17 << 20}) {
            RPD_VERIFY_SAYS(folder.refusal("a.csv", withLineOf(bytes)), "line 2 is longer than the limit of 16 MiB");
        }
    }

    void filesAreUnpackedWhereTmpdirSays() {
        const auto file = folder.put("a.csv.gz", gzip("1,2\n3,4\n"));
        const auto restore = qScopeGuard([old = QDir::tempPath()] { qputenv("TMPDIR", old.toLocal8Bit()); });
        const std::filesystem::path scratch = folder / "scratch";
        qputenv("TMPDIR", scratch.c_str());
        RPD_VERIFY_SAYS(refusalOf([&] { return readPoints(file); }), "TMPDIR");
        create_directory(scratch);
        QCOMPARE(readPoints(file).size(), 2);
        QVERIFY(std::filesystem::is_empty(scratch));
    }

    void unboundedExpansionIsRefused() {
        const std::string member = gzip(std::string(1 << 20, '\n'));
        std::string members;
        for (int k = 0; k < 4000; ++k) {
            members += member;
        }
        RPD_VERIFY_SAYS(folder.refusal("a.csv.gz", members), "expands past the limit");
        std::string archive = zip({{"X.npy", npy("'<f8'", "(90000000, 3)", "")}}, true);
        archive.replace(archive.rfind("X.npy") + 9, 8, little(std::uint64_t{3} << 30));
        RPD_VERIFY_SAYS(folder.refusal("a.npz", archive), "expands past the limit");
        RPD_VERIFY_SAYS(folder.refusal("a.laz", laz(1, 4).replace(107, 4, little(90'000'000))),
                        "expands past the limit");
    }
};

QTEST_GUILESS_MAIN(ReadDamagedTest)
#include "read_damaged_test.moc"
