#include "core/io/preview.h"
#include "core/io/read_matching.h"
#include "core/io/settings_json.h"
#include "tests/core/io/readers/library_samples.h"
#include "tests/core/io/readers/reading.h"

#include <nlohmann/json.hpp>

using namespace rpd;
using namespace rpd::test;

namespace {

using Cell = std::function<std::string(std::int64_t row)>;

/// From 0 to `range` − 1, in no order.
std::int64_t scattered(std::int64_t row, std::int64_t range) {
    return (row * row * 7919 + row * 104'729 + 13) % 1'000'003 % range;
}

Cell counting(std::int64_t first, std::int64_t step = 1) {
    return [=](std::int64_t row) { return std::to_string(first + step * row); };
}

Cell between(std::int64_t least, std::int64_t greatest) {
    return [=](std::int64_t row) {
        const std::int64_t range = greatest - least + 1;
        return std::to_string(least + scattered(row, range) * std::max<std::int64_t>(1, range / 1'000'003));
    };
}

Cell ascending(std::int64_t first, std::int64_t step) {
    return [=](std::int64_t row) { return std::to_string(first + step * row + scattered(row, step)); };
}

Cell except(std::int64_t oddRow, const std::string& odd, const Cell& usual) {
    return [=](std::int64_t row) { return row == oddRow ? odd : usual(row); };
}

std::string padded(std::int64_t value, int width) {
    return QString::number(value).rightJustified(width, '0').toStdString();
}

/// With a measurement called v in front.
std::string tableOf(const std::string& header, const std::vector<Cell>& columns, int rows = 1500) {
    std::string text = "v," + header + '\n';
    for (int row = 0; row < rows; ++row) {
        text += std::to_string(scattered(row, 97)) + ".5";
        for (const Cell& cell : columns) {
            text.append(",").append(cell(row));
        }
        text += '\n';
    }
    return text;
}

} // namespace

class MeasurementsTest : public QObject {
    Q_OBJECT

    ReadingFolder folder;
    const ReadOptions released{.measurementsOnly = false};

private slots:
    void eachKindOfColumnIsKnown_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("reason");
        const auto add = [](const char* name, const Cell& cell, const std::string& reason = {}) {
            QTest::addRow("%s %s", name, reason.c_str()) << tableOf(name, {cell}) << reason;
        };
        add("timestamp", between(1'600'000'000, 1'700'000'000), "times");
        add("createdAt", between(1'600'000'000'000, 1'700'000'000'000), "times");
        add("logged", ascending(1'700'000'000'000'000, 5'000'000), "times");
        add("clock", counting(1'700'000'000'000'000'000, 60'000'000'000), "times");
        add("Order Date", between(44'000, 45'000), "times");
        add("time", counting(0, 20), "times");
        add("sold", [](auto row) { return "2024" + padded(1 + row % 12, 2) + padded(1 + row % 28, 2); }, "times");
        add("Year", between(1990, 2020), "part of a date or time");
        add("hour", between(0, 23), "part of a date or time");
        add("ZIP", between(10'000, 99'999), "codes");
        add("phone_number", between(2'000'000'000, 9'000'000'000), "codes");
        add("status_code", between(200, 204), "codes");
        add("county", [](auto row) { return padded(scattered(row, 30'000), 5); }, "codes with leading zeros");
        add("InvoiceNo", between(100'000, 100'300), "serial numbers");
        add("RECNO", between(1, 9000), "serial numbers");
        add("Messung Nr.", ascending(500, 3), "serial numbers");
        add("typo", except(700, "47000", counting(4000)), "serial numbers");
        add("blanks", [](auto row) { return row % 6 == 2 ? "" : std::to_string(row + 50); }, "serial numbers");
        add("shuffled", [](auto row) { return std::to_string(row * 7 % 1500); }, "serial numbers");
        add("gain", except(3, "", counting(5, 0)), "constant");

        add("time", between(20, 4000));
        add("lap_time", ascending(60, 9));
        add("time_ns", between(1'200'000'000, 1'900'000'000));
        add("flowering_date", between(90, 160));
        add("sales_to_date", between(20'000, 60'000));
        add("inhabitants", ascending(1'000'000'000, 600'000));
        add("sorted", ascending(100, 3));
        add("row", [](auto row) { return std::to_string(1 + row % 40); });
        add("depth_m", counting(1));
        add("number_of_rooms", between(1, 9));
        add("lines_of_code", between(10, 9000));
        add("reynolds_number", ascending(2000, 400));
        add("NO", between(0, 200));
        add("no2", between(0, 200));
        add("age", between(18, 90));
        add("hours", between(0, 24));
        add("HR", between(0, 24));
        add("min", between(0, 48));
        add("cigarettes_day", between(1, 30));
        add("year", between(1, 5));
        add("phone", between(0, 3));
        add("wind_dir", [](auto row) { return padded(scattered(row, 360), 3); });
        add("setpoint", except(1400, "50", counting(5, 0)));
        add("levels_off", [](auto row) { return std::to_string(std::min<std::int64_t>(row, 1100)); });
    }

    void eachKindOfColumnIsKnown() {
        const QFETCH(std::string, text);
        const QFETCH(std::string, reason);
        const auto file = folder.put("a.csv", text);
        const Dataset data = readPoints(file);
        QCOMPARE(data.leftOut.empty() ? "" : data.leftOut.front().reason, reason);
        QVERIFY(reason.empty() || data.leftOut.front().numeric);
        QCOMPARE(previewFile(file).columns.back().reason, reason);
        QCOMPARE(readPoints(file, released).dimension(), 2);
        QCOMPARE(readPoints(file, {.columns = {"1", "0"}}).dimension(), 2);
    }

    void aWordSpoilsAConstantButNoSerialNumber() {
        QCOMPARE(readPastedCells(tableOf("k", {except(700, "47OO", counting(4000))})).columns, Names{"v"});
        RPD_VERIFY_SAYS(folder.refusal("a.csv", tableOf("k", {except(700, "S", counting(5, 0))})),
                        "line 702 has \"S\"");
    }

    void shortNamesOfCalendarPartsNeedEachOther() {
        const std::string text =
            tableOf("pickup_month,pickup_day,hr,min", {between(1, 12), between(1, 31), between(0, 23), between(0, 59)});
        QCOMPARE(readPastedCells(text).columns, Names{"v"});
    }

    void someColumnsAlwaysStay() {
        QCOMPARE(readPastedCells("year,k\n2001,1\n2002,1\n2003,1\n2005,1\n2009,1\n").dimension(), 2);
        const std::string flat = tableOf("x,y,z", {counting(0), between(0, 9), counting(0, 0)});
        QCOMPARE(readPastedCells(flat).dimension(), 4);
        const std::string log = tableOf("timestamp,k", {counting(1'700'000'000), counting(1, 0)});
        QCOMPARE(readPastedCells(log.substr(log.find('\n') + 1)).dimension(), 3);
    }

    void aScanMayHaveUnknownFields() {
        for (const char* header : {"//X Y Z R G B Roughness", "x y z intensity gps_time u w"}) {
            const Dataset data = folder.points("a.txt", header + std::string("\n1.5 2 3 4 5 6 7\n"));
            QVERIFY(data.scan);
            QCOMPARE(readPoints(folder / "a.txt", released).dimension(), 7);
        }
        const auto mesh = folder.put("a.vtk", "# vtk DataFile Version 3.0\na\nASCII\nDATASET POLYDATA\nPOINTS 1 float\n"
                                              "1 2 3\nPOINT_DATA 1\nSCALARS Z float 1\nLOOKUP_TABLE default\n9\n");
        copyRowsOf(mesh, {}, std::vector<Index>{0}, folder / "b.csv");
        QCOMPARE(valuesOf(readPoints(mesh)), (Values{1, 2, 3}));
        QCOMPARE(valuesOf(readPoints(folder / "b.csv")), (Values{1, 2, 3}));
    }

    void pandasNamesItsIndexAndPeriods() {
        const auto file = folder.put("a.parquet", parquetFromPandas());
        RPD_VERIFY_SAYS(summaryOf(readPoints(file)), "left out: when (times), key (pandas' index)");
        QCOMPARE(readPoints(file, released).dimension(), 3);
        copyRowsOf(file, {}, std::vector<Index>{0, 1}, folder / "b.csv");
        QCOMPARE(readPoints(folder / "b.csv").columns, Names{"a"});
    }

    void aCopyKeepsTheNamesAndALoggersHeader() {
        const std::string header = "TOA5,Meadow\nv,RECORD,timestamp\nmm,RN,s\n";
        const std::string text = tableOf("", {counting(4100), counting(1'700'000'000, 60)}, 20);
        const auto file = folder.put("a.dat", header + text.substr(text.find('\n') + 1));
        copyRowsOf(file, {}, std::vector<Index>{0}, folder / "b.dat");
        QCOMPARE(folder.read("b.dat").toStdString(), header + "13.5,4100,1700000000\n");
        copyRowsOf(file, {}, std::vector<Index>{0}, folder / "b.csv");
        QCOMPARE(folder.read("b.csv"), "index,v,RECORD,timestamp\n0,13.5,4100,1700000000\n");
    }

    void anOlderPolytopeFindsItsColumnsByPosition() {
        const auto file = folder.put("a.csv", tableOf("timestamp", {counting(1'700'000'000)}));
        QCOMPARE(readMatching(file, {"x"}, false).columns, Names{"v"});
        QCOMPARE(readMatching(file, {"x", "y"}, false).columns, (Names{"v", "timestamp"}));
    }

    void theOlderChoiceIsSaved() {
        QVERIFY(toJson(ReadOptions{}, ".").empty());
        QVERIFY(readOptionsFromJson(toJson(released, "."), ".") == released);
    }

    void limitsAreReadAsNumbers() {
        const std::string text = "ph,lead\n<4,<0.5\n7,250\n6,< 0.5\n8,<0.5\n7,1.25\n6,≤0.5\n";
        const Dataset data = readPastedCells(text);
        QCOMPARE(valuesOf(data), (Values{4, 0.5, 7, 250, 6, 0.5, 8, 0.5, 7, 1.25, 6, 0.5}));
        RPD_VERIFY_SAYS(summaryOf(data), "read as that number: 1 in ph, 4 in lead.");
        QCOMPARE(readPastedCells(text, released).columns, Names{"ph"});
    }

    void rangesStayLabels() {
        for (const std::string middle : {"18-65", "<18"}) {
            const Dataset data = readPastedCells("v,group\n1,<18\n2,>65\n3,<18\n4,>65\n5,<18\n6," + middle + '\n');
            QCOMPARE(data.columns, Names{"v"});
            QCOMPARE(labelsOf(data).back(), middle);
        }
    }
};

QTEST_GUILESS_MAIN(MeasurementsTest)
#include "measurements_test.moc"
