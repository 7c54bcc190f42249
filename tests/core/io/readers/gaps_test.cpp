#include "core/io/read_matching.h"
#include "core/io/write_points.h"
#include "tests/core/io/readers/library_samples.h"
#include "tests/core/io/readers/reading.h"

using namespace rpd;
using namespace rpd::test;

class GapsTest : public QObject {
    Q_OBJECT

    using Indices = std::vector<Index>;

    ReadingFolder folder;
    const std::string table = "a,b,class\n1,2,u\nNaN,4,v\nNA,,w\n3,inf,v\n8,9,u\n,30,x\n";

private slots:
    void aGapHoldsItsColumnsMedian() {
        const Dataset data = folder.points("a.csv", table);
        QCOMPARE(valuesOf(data), (Values{1, 2, 3, 4, 3, 6.5, 8, 9, 3, 30}));
        QCOMPARE(data.gaps, (Indices{2, 5, 8}));
        QCOMPARE(data.skippedRows, Indices{2});
        QCOMPARE(labelsOf(data), (Names{"u", "v", "v", "u", "x"}));
        RPD_VERIFY_SAYS(summaryOf(data), "\nGaps: a 2, b 1\n1 row skipped");
    }

    void wholeRowsKeepTheirIndices() {
        const Dataset data = withoutGaps(folder.points("a.csv", table));
        QCOMPARE(valuesOf(data), (Values{1, 2, 8, 9}));
        QCOMPARE(data.skippedRows, (Indices{1, 2, 3, 5}));
        QCOMPARE(labelsOf(data), (Names{"u", "u"}));
    }

    void gapsAreListedAcrossALargeArray() {
        constexpr Index rows = 100'000;
        Values values;
        Indices gaps;
        Index points = 0;
        for (Index row = 0; row < rows; ++row) {
            const bool empty = row % 1000 == 7;
            values.insert(values.end(), {empty ? NAN : 1.0, empty || row % 4 == 0 ? NAN : 2.0});
            if (!empty && row % 4 == 0) {
                gaps.push_back(2 * points + 1);
            }
            points += empty ? 0 : 1;
        }
        const Dataset data = folder.points("a.npy", npy("'<f8'", "(100000, 2)", packed<double>(values)));
        QCOMPARE(data.size(), points);
        QVERIFY(data.gaps == gaps);
        QCOMPARE(data.points.col(1).minCoeff(), 2);
        RPD_VERIFY_SAYS(summaryOf(data), "Gaps: y 25,000\n");
    }

    void aScanSkipsRowsWithGaps_data() {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<bool>("scan");
        const std::string rows = "1 2 3\n4 nan 6\n7 8 9\n";
        QTest::newRow("a.xyz") << rows << true;
        QTest::newRow("a.off") << "OFF\n3 0 0\n" + rows << true;
        QTest::newRow("a.pcd") << "FIELDS x y z\nPOINTS 3\nDATA ascii\n" + rows << true;
        QTest::newRow("axes.txt") << "Z x Y\n" + rows << true;
        QTest::newRow("named.txt") << "x y w\n" + rows << false;
        QTest::newRow("unnamed.txt") << rows << false;
        QTest::newRow("a.npy") << npy("'<f8'", "(3, 3)", packed<double>({1, 2, 3, 4, NAN, 6, 7, 8, 9})) << false;
    }

    void aScanSkipsRowsWithGaps() {
        const QFETCH(std::string, bytes);
        const QFETCH(bool, scan);
        const Dataset data = folder.points(QTest::currentDataTag(), bytes);
        QCOMPARE(data.scan, scan);
        QCOMPARE(data.skippedRows, scan ? Indices{1} : Indices{});
        QCOMPARE(data.gaps, scan ? Indices{} : Indices{4});
    }

    void anEmptyColumnCanBeScoredButNotFitted() {
        const auto named = folder.put("a.csv", "a,b,c\n1,,2\n3,NA,4\n");
        QCOMPARE(readPoints(named).columns, (Names{"a", "c"}));
        RPD_VERIFY_SAYS(refusalOf([&] { return readPoints(named, {.columns = {"a", "b"}}); }),
                        "column \"b\" has no value in any row");
        for (const auto& file :
             {named, folder.put("b.csv", "1,,2\n3,,4\n"), folder.put("c.parquet", parquetWithNulls())}) {
            const Dataset data = readMatching(file, {"a", "b", "c"}, true);
            QCOMPARE(data.gaps, (Indices{1, 4}));
            QCOMPARE(valuesOf(data), (Values{1, 0, 2, 3, 0, 4}));
        }
    }

    void aShortRowIsNoRowWithAGap() {
        for (const char* text : {"a b\n1 2\n3 \n4 5\n", "a,b\n1,2\n3\n4,5\n", "a\tb\n1\t2\n3\n4\t5\n"}) {
            RPD_VERIFY_SAYS(folder.refusal("a.txt", text), "line 3 has 1 cell");
        }
    }

    void theLimitHoldsInARowWithAGap() {
        RPD_VERIFY_SAYS(folder.refusal("a.csv", "a,b\n1,2\n,1e101\n"), "index 1 has 1e+101 in column \"b\"");
    }

    void aGapIsWrittenAsAGap() {
        const Dataset data = folder.points("a.csv", "a,b\n1,2\n,4\n5,6\n");
        writePoints(folder / "b.csv", data);
        QCOMPARE(folder.read("b.csv"), "index,a,b\n0,1,2\n1,,4\n2,5,6\n");
        writePoints(folder / "b.npy", data);
        QCOMPARE(readPoints(folder / "b.npy").gaps, Indices{2});
    }
};

QTEST_GUILESS_MAIN(GapsTest)
#include "gaps_test.moc"
