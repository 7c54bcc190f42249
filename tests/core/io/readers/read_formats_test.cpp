#include "core/geometry/convex_hull.h"
#include "core/io/preview.h"
#include "core/io/row_shape.h"
#include "tests/core/io/readers/library_samples.h"
#include "tests/core/io/readers/reading.h"
#include "tests/support/real_data.h"

#include <pthread.h>

using namespace rpd;
using namespace rpd::test;
using namespace std::string_literals;

class ReadFormatsTest : public QObject {
    Q_OBJECT

    ReadingFolder folder;

private slots:
    void everyFormGivesTheSamePoints_data() {
        QTest::addColumn<std::string>("bytes");
        for (const auto& [name, bytes] : sampleFiles()) {
            QTest::newRow(name.c_str()) << bytes;
        }
        QTest::newRow("columns.parquet") << parquetColumns();
        QTest::newRow("lists.parquet") << parquetLists({3, 3, 3, 3});
        QTest::newRow("legacy.laz") << laz(1, 4);
        QTest::newRow("extended.laz") << laz(6, 4);
    }

    void everyFormGivesTheSamePoints() {
        const QFETCH(std::string, bytes);
        const Dataset data = folder.points(QTest::currentDataTag(), bytes);
        QCOMPARE(valuesOf(data), sampleValues);
        QCOMPARE(data.dimension(), 3);
        QCOMPARE(data.rowCount(), 4);
        const Preview preview = previewFile(folder / QTest::currentDataTag());
        QCOMPARE(preview.rowCount, 4);
        QCOMPARE(std::ranges::count(preview.columns, ColumnRole::Coordinate, &PreviewColumn::role), 3);
    }

    void doublesKeepAllTheirDigits() {
        const Values values{665000.123456789, 5648000.987654321, 230.000000001};
        const std::string text = "665000.123456789 5648000.987654321 230.000000001\n";
        const std::string properties =
            " 1.0\nelement vertex 1\nproperty double x\nproperty double y\nproperty double z\nend_header\n";
        for (const auto& [name, bytes] : std::vector<SampleFile>{
                 {"a.xyz", text},
                 {"a.obj", "v " + text},
                 {"a.off", "OFF\n1 0 0\n" + text},
                 {"a.ply", std::string("ply\nformat ascii").append(properties).append(text)},
                 {"b.ply", "ply\nformat binary_little_endian" + properties + packed<double>(values)},
                 {"a.vtk", "# vtk DataFile Version 3.0\na\nASCII\nDATASET POLYDATA\nPOINTS 1 double\n" + text}}) {
            QCOMPARE(valuesOf(folder.points(name, bytes)), values);
        }
    }

    void imagesAreFlattenedInCOrder() {
        const auto file = folder.put(
            "images.npy", npy("'|u1'", "(2, 2, 3)", packed<char>({0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11}), true));
        QCOMPARE(valuesOf(readPoints(file)), (Values{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}));
        QCOMPARE(rowShape(file), (std::vector<Index>{2, 3}));
    }

    void objectArraysAreRefusedByName() {
        const std::string objects = npy("'|O'", "(4,)", "pickle");
        RPD_VERIFY_SAYS(folder.refusal("a.npy", objects), "object array");
        RPD_VERIFY_SAYS(folder.refusal("a.npz", zip({{"X.npy", objects}})), "\"X\" is an object array");
        const std::string points = npy("'<f8'", "(4, 3)", packed<double>(sampleValues));
        QCOMPARE(valuesOf(folder.points("b.npz", zip({{"X.npy", points}, {"names.npy", objects}}))), sampleValues);
    }

    void archivesNameTheirPointsAndLabels() {
        const std::string first = npy("'<f8'", "(4, 3)", packed<double>(sampleValues));
        const std::string second = npy("'<f8'", "(2, 2)", packed<double>({1, 2, 3, 4}));
        const std::string labels = npy("'|S2'", "(2,)", "a\0bc"s);
        const std::string archive = zip({{"train.npy", first}, {"test.npy", second}, {"kinds.npy", labels}});
        RPD_VERIFY_SAYS(folder.refusal("a.npz", archive), "train, test, kinds");
        QVERIFY(!previewFile(folder / "a.npz").problem.empty());
        const Dataset data = folder.points("a.npz", archive, {.columns = {"test"}, .label = "kinds"});
        QCOMPARE(valuesOf(data), (Values{1, 2, 3, 4}));
        QCOMPARE(labelsOf(data), (Names{"a", "bc"}));
        RPD_VERIFY_SAYS(folder.refusal("a.npz", archive, {.columns = {"test", "train"}}), "has 4 rows, not 2");
        QCOMPARE(labelsOf(folder.points("b.npz", zip({{"X.npy", second}, {"y.npy", labels}}))), (Names{"a", "bc"}));
    }

    void aWrongChecksumIsNoticed() {
        std::string archive = zip({{"X.npy", npy("'<f8'", "(4, 3)", packed<double>(sampleValues))}});
        archive[archive.find(little(12.0))] = 1;
        RPD_VERIFY_SAYS(folder.refusal("a.npz", archive), "CRC");
    }

    void idxImagesFindTheirLabels() {
        folder.put("t-labels-idx1-ubyte.gz", gzip("\0\0\x08\1\0\0\0\2\7\3"s));
        const Dataset data = folder.points("t-images-idx3-ubyte", "\0\0\x08\3\0\0\0\2\0\0\0\1\0\0\0\2\1\2\3\xFF"s);
        QCOMPARE(valuesOf(data), (Values{1, 2, 3, 255}));
        QCOMPARE(labelsOf(data), (Names{"7", "3"}));
    }

    void laserScansHaveClassesAndExtraBytes() {
        for (const std::string& bytes : {las(2, 0), las(4, 8)}) {
            const Dataset data = folder.points("a.las", bytes, {.columns = {"height"}});
            QCOMPARE(valuesOf(data), (Values{0.5, 1, 1.5, 2}));
            QCOMPARE(labelsOf(data), (Names{"2", "2", "5", "2"}));
        }
    }

    void lazChunksComeInOrder() {
        constexpr int rows = 160'001;
        for (const int format : {1, 6}) {
            const Dataset data = folder.points("a.laz", laz(format, rows));
            QCOMPARE(data.size(), rows);
            for (int row = 0; row < rows; ++row) {
                QVERIFY(data.points(row, 1) == sampleValues[row % 4 * 3 + 1] && data.labels->classes[row] == row % 20);
            }
        }
    }

    void librariesNeverRunInACopyOfThisProcess() {
        static std::atomic<int> forks = 0;
        QCOMPARE(pthread_atfork([] { ++forks; }, nullptr, nullptr), 0);
        const std::string mesh = "# vtk DataFile Version 3.0\na\nASCII\nDATASET POLYDATA\nPOINTS 1 float\n1 2 3\n";
        QCOMPARE(valuesOf(folder.points("a.vtk", mesh)), (Values{1, 2, 3}));
        QCOMPARE(valuesOf(folder.points("a.laz", laz(1, 4))), sampleValues);
        QCOMPARE(forks.load(), 0);
    }

    void parquetHasLabelsNullsAndLists() {
        QCOMPARE(labelsOf(folder.points("a.parquet", parquetColumns())), (Names{"a", "b", "a", "b"}));
        const Dataset data = folder.points("b.parquet", parquetLists({0, 3, 3, 0, 3, 3}));
        QCOMPARE(valuesOf(data), sampleValues);
        QCOMPARE(data.skippedRows, (std::vector<Index>{0, 3}));
        RPD_VERIFY_SAYS(folder.refusal("c.parquet", parquetLists({3, 3, 2})), "index 2 has 2 numbers");
    }

    void publicFilesGiveTheirKnownFigures() {
        RPD_SKIP_WITHOUT_REAL_DATA();
        QFile table(realData() / "files/expected.tsv");
        QVERIFY(table.open(QIODevice::ReadOnly));
        const QList<QByteArray> rows = table.readAll().trimmed().split('\n').mid(1);
        QVERIFY(rows.size() >= 16);
        for (const QByteArray& row : rows) {
            const QList<QByteArray> cells = row.split('\t');
            ReadOptions options;
            if (cells[0] == "penguins.csv") {
                options.columns = {"2", "3", "4", "5"};
            } else if (cells[0] == "winequality-red.csv") {
                options.label = "quality";
            }
            const Dataset data = readPoints(realData() / "files" / cells[0].toStdString(), options);
            const char* name = cells[0].constData();
            QVERIFY2(data.size() == cells[1].toInt() && data.dimension() == cells[2].toInt(), name);
            // The rows of an STL file are its triangles' corners, of which only the distinct ones count.
            QVERIFY2(data.rowCount() == cells[cells[0].endsWith(".STL") ? 6 : 5].toInt(), name);
            QVERIFY2(cells[7].isEmpty() || (data.labels && data.labels->source == cells[7].split(' ')[0].toStdString()),
                     name);
            if (!cells[3].isEmpty()) {
                const ConvexHull hull = convexHull(data.points);
                QVERIFY2(std::ssize(hull.vertices) == cells[3].toInt(), name);
                QVERIFY2(std::abs(hull.volume / cells[4].toDouble() - 1) < 1e-7, name);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReadFormatsTest)
#include "read_formats_test.moc"
