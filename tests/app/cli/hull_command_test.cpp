#include "tests/app/cli/command_line.h"

using namespace rpd;

class HullCommandTest : public QObject, test::CommandLine {
    Q_OBJECT

private slots:
    void init() { folder_.emplace(); }

    void aMarkerIsNamedByItsRowInTheFile() {
        folder_->write("marker.csv", "x,y,z\n0,,0\n0,0,0\n2,0,0\n0,2,0\n3e38,3e38,3e38\n0,0,2\n2,2,1\n");
        VERIFY_FAILS(1, "hull marker.csv", "marker.csv: Row 4 ");
    }

    void aRowWithAGapIsSkipped() {
        folder_->write("gap.csv", "width,height\n0,0\n9,\n3,0\n0,4\n");
        QCOMPARE(test::numbers(result("hull gap.csv")["vertices"]), (std::vector<double>{0, 2, 3}));
        RPD_VERIFY_CONTAINS(rpd("hull gap.csv").err, "skipped");
    }

    void aPolygonHasAnAreaAndAPerimeter() {
        folder_->write("triangle.csv", "x,y\n0,0\n3,0\n0,4\n");
        RPD_VERIFY_CONTAINS(rpd("hull triangle.csv").out.simplified(), "Area 6 Perimeter 12");
        QCOMPARE(result("hull triangle.csv")["volume"].toDouble(), 6.0);
    }
};

QTEST_GUILESS_MAIN(HullCommandTest)
#include "hull_command_test.moc"
