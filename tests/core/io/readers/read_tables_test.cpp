#include "core/io/preview.h"
#include "core/io/read_matching.h"
#include "tests/core/io/readers/reading.h"

#include <clocale>
#include <random>

using namespace rpd;
using namespace rpd::test;

class ReadTablesTest : public QObject {
    Q_OBJECT

    ReadingFolder folder;

private slots:
    void rowNumbersAreLeftOutAndReported() {
        for (const char* name : {"\"\"", "rownames", "X", "n"}) {
            const Dataset data =
                folder.points("a.csv", name + std::string(",a,b\n1,5,2\n2,3,3\n3,8,1\n4,0,0\n5,1,9\n"));
            QCOMPARE(data.columns, (Names{"a", "b"}));
            RPD_VERIFY_SAYS(summaryOf(data), "(row numbers)");
        }
    }

    void aCoordinateThatCountsUpIsKept() {
        QCOMPARE(folder.points("a.csv", "x,y\n0,5\n1,3\n2,8\n3,0\n4,1\n5,7\n").dimension(), 2);
        QCOMPARE(folder.points("a.csv", "0,0,0\n1,1,1\n2,2,2\n3,3,3\n").dimension(), 3);
    }

    void numbersAreAHeaderOnlyWhereTheyStandOut() {
        const auto rows = [](const std::string& row) {
            return QByteArray::fromStdString(row).repeated(12).toStdString();
        };
        QCOMPARE(readPastedCells("0,1,2\n" + rows("0.5,1.0,2.5\n")).size(), 12);
        QCOMPARE(readPastedCells("0,1,2\n" + rows("70,31,45\n")).size(), 12);
        QCOMPARE(readPastedCells("0,1\n0.87,-0.5\n-0.87,-0.5\n").size(), 3);
        QCOMPARE(readPastedCells("0,1,2,3,4,5\n6,7,8,9,10,11\n").size(), 2);
        const Dataset unclear = readPastedCells("0,1,2\n" + rows("2,0,1\n"));
        QCOMPARE(unclear.size(), 13);
        RPD_VERIFY_SAYS(summaryOf(unclear), "Line 1 was taken as a point");
    }

    void aRowOfUnitsIsNoPoint() {
        QCOMPARE(readPastedCells("a,b\nmm,kg\n1,2\n3,4\n").rowCount(), 2);
        QCOMPARE(readPastedCells("a,b\n-,-\n1,2\n3,4\n").rowCount(), 2);
    }

    void idsLabelsAndTextAreNoCoordinates() {
        const Dataset data = folder.points("a.csv", "PassengerId,acid,Target,town,GRID\n7,1,0,Ulm,2\n9,3,1,Jena,4\n");
        QCOMPARE(data.columns, (Names{"acid", "GRID"}));
        QCOMPARE(labelsOf(data), (Names{"0", "1"}));
        RPD_VERIFY_SAYS(summaryOf(data), "PassengerId (named like an id), town (text)");
    }

    void columnsAreChosenByNameOrPosition() {
        const std::string table = "a,b,c,kind\n1,2,3,u\n4,5,6,v\n";
        const Dataset data = folder.points("a.csv", table, {.columns = {"C", "0"}, .label = "b"});
        QCOMPARE(valuesOf(data), (Values{3, 1, 6, 4}));
        QCOMPARE(labelsOf(data), (Names{"2", "5"}));
        RPD_VERIFY_SAYS(folder.refusal("a.csv", table, {.columns = {"d"}}), "a, b, c, kind");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", table, {.columns = {"kind"}}), "text");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", table, {.columns = {"a", "0"}}), "twice");
    }

    void numbersAreReadAsSpreadsheetsShowThem() {
        const Values expected{1234.5, -0.25, 20.75, 3};
        QCOMPARE(valuesOf(readPastedCells("a\tb\n1,234.50\t(0.25)\n20.75\t3.00\n")), expected);
        QCOMPARE(valuesOf(readPastedCells("a\tb\n1.234,50 €\t−0,25\n20,75 €\t3\nTotal\t2,75\n")), expected);
        QCOMPARE(valuesOf(folder.points("a.csv", "a,b\n\"1234,5\",\"-0,25\"\n\"20,75\",3\n")), expected);
    }

    void theLocaleChangesNothing() {
        if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) {
            QSKIP("no locale with a decimal comma is installed");
        }
        const Values points = valuesOf(folder.points("a.csv", "x,y\n1.5,2.25\n"));
        const Values commas = valuesOf(folder.points("b.csv", "x;y\n1,5;2,25\n"));
        std::setlocale(LC_ALL, "C");
        QCOMPARE(points, (Values{1.5, 2.25}));
        QCOMPARE(commas, points);
    }

    void mistakesAreNamedWithTheirLine() {
        RPD_VERIFY_SAYS(folder.refusal("a.csv", "x,y\n1,2\n3,4\n5,6o\n7,8\n"),
                        "a.csv: line 4 has \"6o\" in column \"y\"");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", "x,y\n1,2\n3,4\n\n5\n7,8\n"), "line 5 has 1 cell");
        RPD_VERIFY_SAYS(folder.refusal("a.tsv", "x\ty\n1,234\t2\n5,678\t3\n"), "decimal mark or group thousands");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", "x,y\n1,2\n\"3,4\n"), "line 3 opens a quote");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", std::string("\xFF\xFEx\0", 4)), "UTF-16");
        RPD_VERIFY_SAYS(folder.refusal("a.xlsx", zip({{"xl/workbook.xml", "<a/>"}})), "save it as CSV");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", ""), "empty");
        RPD_VERIFY_SAYS(folder.refusal("a.csv", "x,y\n1,5,2,5\n3,25,4,75\n"),
                        "line 1 names 2 columns, but the rows have 4");
        RPD_VERIFY_SAYS(folder.refusal("a.txt", "[1, 2, 3]\n[4, 5, 6]\n"), "brackets");
        RPD_VERIFY_SAYS(refusalOf([&] { return readPoints(folder / "absent.csv"); }), "cannot be opened");
    }

    void aLargeTableIsReadExactlyAndCanBeCancelled() {
        std::mt19937_64 random(1);
        Values values;
        std::string text = "x,note,y\r\n";
        for (int row = 0; row < 60'000; ++row) {
            for (const char* after :
                 {row % 7 == 0 ? ",one," : ",\"a cell of more than one line,\n\n1,2,3\",", "\r\n"}) {
                values.push_back(std::ldexp(static_cast<double>(random() >> 11), -40) - 4000);
                text.append(QByteArray::number(values.back(), 'g', 17).constData()).append(after);
            }
        }
        const auto file = folder.put("large.csv", text);
        QVERIFY(valuesOf(readPoints(file)) == values);
        const auto lastLine = std::ranges::count(text, '\n') + 1;
        RPD_VERIFY_SAYS(folder.refusal("longer.csv", text + "1,one,two"), QString("line %1 has").arg(lastLine));
        std::stop_source stop;
        const auto stopHalfway = [&](double finished) { std::ignore = finished > 0.5 && stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = readPoints(file, {}, {stop.get_token(), stopHalfway}));
    }

    void aLabelFileMayHaveAHeader() {
        const auto vectors = folder.put("a.tsv", "1\t2\n3\t4\nnan\tnan\n5\t6\n");
        const auto labelled = [&](const std::string& name, const std::string& bytes,
                                  std::optional<std::string> column = {}) {
            return labelsOf(readPoints(vectors, {.label = std::move(column), .labelFile = folder.put(name, bytes)}));
        };
        const Names expected{"a cat", "7, 8", "\"q"};
        QCOMPARE(labelled("m.tsv", "a cat\n7, 8\nx\n\"q\n\n"), expected);
        QCOMPARE(labelled("m.tsv", "word\r\na cat\r\n7, 8\r\nx\r\n\"q"), expected);
        QCOMPARE(labelled("m.tsv", "n\tword\n1\ta cat\n2\t7, 8\n3\tx\n4\t\"q\n", "word"), expected);
        QCOMPARE(labelled("m.csv", ",word\n0,a cat\n1,\"7, 8\"\n2,x\n3,\"\"\"q\"\n"), expected);
        QCOMPARE(labelled("m.npy", npy("'<f4'", "(4,)", packed<float>({10, 9, 0, 10}))), (Names{"10", "9", "10"}));
        RPD_VERIFY_SAYS(refusalOf([&] { return labelled("m.tsv", "a\nb\n"); }),
                        "m.tsv: it has 2 labels, but the data has 4 rows");
        RPD_VERIFY_SAYS(refusalOf([&] { return labelled("m.tsv", "label\na\nb\nc\n"); }), "3 labels");
        RPD_VERIFY_SAYS(refusalOf([&] { return labelled("m.tsv", "a\nb\n\nc\nd\n"); }), "empty line");
    }

    void aScansAttributesAreNoCoordinates() {
        const auto columnsUnder = [&](const std::string& header) {
            return folder.points("a.csv", header + "\n1.5,2,3,4,5,6\n").columns;
        };
        QCOMPARE(columnsUnder("X,Y,Z,R,G,B"), (Names{"X", "Y", "Z"}));
        QCOMPARE(columnsUnder("id,x,y,z,Intensity,GpsTime"), (Names{"x", "y", "z"}));
        QCOMPARE(columnsUnder("x,y,z,intensity,depth,price").size(), 6U);
        QCOMPARE(columnsUnder("x,y,z,r,b,alpha").size(), 6U);
        QCOMPARE(columnsUnder("x,y,red,green,blue,intensity").size(), 6U);
    }

    void textThatIsNotUtf8IsExplained() {
        for (const char* text : {"H\xF6he,b\n1,2\n", "a,class\n1,gr\xFCn\n"}) {
            RPD_VERIFY_SAYS(QString::fromStdString(folder.points("a.csv", text).notes.at(0)), "not UTF-8. Save");
        }
        QCOMPARE(folder.points("a.csv", "Höhe,b\n1,2\n").notes, Names{});
    }

    void sessionsAndModelsAreRefusedByName() {
        RPD_VERIFY_SAYS(folder.refusal("a.rpd", "{\n  \"format\": \"rpd-session\",\n  \"version\": 1\n}\n"),
                        "a.rpd: it is a session");
        RPD_VERIFY_SAYS(folder.refusal("a.json", R"({"format":"rpd-model","version":1})"), "a.json: it is a model");
    }

    void theProjectorsMetadataIsFound() {
        folder.put("metadata.tsv", "cat\ndog\n");
        QCOMPARE(labelsOf(folder.points("tensors.tsv", "1\t2\n3\t4\n")), (Names{"cat", "dog"}));
        QVERIFY(!readPoints(folder / "tensors.tsv", {.label = ""}).labels);
    }

    void columnsAreMatchedByName() {
        const auto file = folder.put("a.csv", "b,extra,a\n1,2,3\n");
        QCOMPARE(valuesOf(readMatching(file, {"a", "b"}, true)), (Values{3, 1}));
        QCOMPARE(valuesOf(readMatching(file, {"a", "b"}, true, {.columns = {"b", "a"}})), (Values{3, 1}));
        QCOMPARE(valuesOf(readMatching(file, {"u", "v"}, true, {.columns = {"extra", "b"}})), (Values{2, 1}));
        QCOMPARE(valuesOf(readMatching(file, {"x", "y", "z"}, false)), (Values{1, 2, 3}));
        RPD_VERIFY_SAYS(refusalOf([&] { return readMatching(file, {"a", "c"}, true); }), "no column \"c\"");
        RPD_VERIFY_SAYS(refusalOf([&] { return readMatching(file, {"x", "y"}, false); }),
                        "3 dimensions, but the polytope has 2");
    }

    void thePreviewShowsEveryColumn() {
        const Preview preview = previewPastedCells("id\tx\tclass\n5\t1.5\t<b>\n9\t2\tb\n");
        QCOMPARE(preview.rowCount, 2);
        QCOMPARE(preview.columns.size(), 3U);
        QVERIFY(preview.columns[0].role == ColumnRole::LeftOut && preview.columns[0].numeric);
        QVERIFY(preview.columns[1].role == ColumnRole::Coordinate);
        QVERIFY(preview.columns[2].role == ColumnRole::Label && !preview.columns[2].numeric);
        QCOMPARE(preview.columns[2].cells, (Names{"<b>", "b"}));
    }
};

QTEST_GUILESS_MAIN(ReadTablesTest)
#include "read_tables_test.moc"
