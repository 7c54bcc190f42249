#include "tests/core/io/readers/library_samples.h"
#include "tests/core/io/readers/reading.h"

using namespace rpd;
using namespace rpd::test;

class CopyRowsTest : public QObject {
    Q_OBJECT

    ReadingFolder folder;
    const std::vector<Index> rows{1, 3};

private slots:
    void copiesReadBackAsThoseRows_data() {
        QTest::addColumn<std::string>("bytes");
        for (const auto& [name, bytes] : sampleFiles()) {
            QTest::newRow(name.c_str()) << bytes;
        }
        QTest::newRow("columns.parquet") << parquetColumns();
        QTest::newRow("extended.laz") << laz(6, 4);
    }

    void copiesReadBackAsThoseRows() {
        const QFETCH(std::string, bytes);
        const auto input = folder.put(QTest::currentDataTag(), bytes);
        for (const std::string& extension : rowExtensions(input)) {
            const auto output = folder / QString::fromStdString("copy" + extension);
            copyRowsOf(input, {}, rows, output);
            const bool table = extension == ".csv" || extension == ".tsv";
            QCOMPARE(valuesOf(readPoints(output)), (Values{4, 6, 5, 10, -11, 12}));
            if (table || extension == ".ply" || extension == ".npz") {
                QCOMPARE(valuesOf(readPoints(output, {.columns = {"index"}})), (Values{1, 3}));
            }
        }
    }

    void cellsKeepTheirTextAndFormulasAreDisarmed() {
        const auto input = folder.put("a.csv", "index;x;note\n7;0,5;a\n8;1,50;=1+1\n9;2;c\n6;-inf;\"d;e\"\n");
        copyRowsOf(input, {}, rows, folder / "b.csv");
        QCOMPARE(folder.read("b.csv"), "source_index;index;x;note\n1;8;1,50;'=1+1\n3;6;-inf;\"d;e\"\n");
        copyPastedRows("x\ty\n1\t2\n3\t4\n", std::vector<Index>{1}, folder / "c.csv");
        QCOMPARE(folder.read("c.csv"), "index,x,y\n1,3,4\n");
    }

    void columnsThatAreNoCoordinatesStaySo() {
        const auto copied = [&](const std::string& name, const std::string& bytes) {
            copyRowsOf(folder.put(name, bytes), {}, rows, folder / "b.csv");
            return readPoints(folder / "b.csv");
        };
        QCOMPARE(valuesOf(copied("a.xyz", "1 2 3 9\n4 6 5 8\n7 8 9 7\n3 1 2 6\n")), (Values{4, 6, 5, 3, 1, 2}));
        QCOMPARE(folder.read("b.csv"), "index,x,y,z,column 3 (attribute)\n1,4,6,5,8\n3,3,1,2,6\n");
        QCOMPARE(valuesOf(copied("a.csv", "no,v\n1,7\n2,5\n3,8\n4,6\n5,9\n")), (Values{5, 6}));
        const Dataset archive = copied("a.npz", zip({{"X.npy", npy("'<f4'", "(4, 3)", packed<float>(sampleValues))},
                                                     {"y.npy", npy("'|u1'", "(4,)", "\5\6\7\1")}}));
        QCOMPARE(archive.dimension(), 3);
        QCOMPARE(labelsOf(archive), (Names{"6", "1"}));
    }

    void labelsFromAnotherFileAreCopied() {
        const auto input = folder.put("vecs.tsv", "1\t2\n3\t4\nnan\t6\n7\t8\n");
        const auto labels = folder.put("words.tsv", "a\nb c\nd\n=e\n");
        copyRowsOf(input, {.labelFile = labels}, rows, folder / "b.tsv");
        QCOMPARE(folder.read("b.tsv"), "index\tx\ty\tlabel\n1\t3\t4\tb c\n3\t7\t8\t'=e\n");
        QVERIFY_THROWS_EXCEPTION(InvalidInput, copyRowsOf(input, {.labelFile = labels}, rows, labels));
        folder.put("meta.tsv", "5\n6\n7\n8\n");
        copyRowsOf(input, {}, rows, folder / "b.csv");
        QCOMPARE(labelsOf(readPoints(folder / "b.csv")), (Names{"6", "8"}));
    }

    void guardedCellsReadBackAsTheyWere() {
        const auto input = folder.put("a.csv", "=x,gain,class\n1,-2 dB,=1+1\n4,3 dB,-5 dB\n2,-7 dB,'tis\n");
        copyRowsOf(input, {}, std::vector<Index>{0, 1, 2}, folder / "b.csv");
        const Dataset copy = readPoints(folder / "b.csv");
        QCOMPARE(copy.columns, (Names{"=x", "gain"}));
        QCOMPARE(valuesOf(copy), (Values{1, -2, 4, 3, 2, -7}));
        const Names labels{"=1+1", "-5 dB", "'tis"};
        QCOMPARE(labelsOf(copy), labels);
        QCOMPARE(labelsOf(readPoints(input, {.labelFile = folder / "b.csv"})), labels);
    }

    void anArchiveKeepsItsLabelsAndOtherArrays() {
        const auto input = folder.put("a.npz", zip({{"X.npy", npy("'<f4'", "(4, 3)", packed<float>(sampleValues))},
                                                    {"y.npy", npy("'|u1'", "(4,)", "\5\6\7\1")},
                                                    {"mean.npy", npy("'|u1'", "(3,)", "\1\2\3")}}));
        copyRowsOf(input, {}, rows, folder / "b.npz");
        QCOMPARE(labelsOf(readPoints(folder / "b.npz")), (Names{"6", "1"}));
        QCOMPARE(valuesOf(readPoints(folder / "b.npz", {.columns = {"mean"}})), (Values{1, 2, 3}));
    }

    void aRefusedCopyLeavesTheFilesAlone() {
        const auto input = folder.put("a.csv", "x,y\n1,2\n");
        const auto output = folder.put("b.csv", "old");
        QVERIFY_THROWS_EXCEPTION(InvalidInput, copyRowsOf(input, {}, {}, input));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, copyRowsOf(input, {}, {}, folder / "b.npy"));
        QVERIFY_THROWS_EXCEPTION(InvalidInput, copyRowsOf(input, {}, rows, output));
        QCOMPARE(folder.read("a.csv"), "x,y\n1,2\n");
        QCOMPARE(folder.read("b.csv"), "old");
    }
};

QTEST_GUILESS_MAIN(CopyRowsTest)
#include "copy_rows_test.moc"
