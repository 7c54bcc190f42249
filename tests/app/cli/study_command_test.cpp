#include "tests/support/programs.h"

#include <QXmlStreamReader>

#include <random>

using namespace rpd::test;

namespace {

/// A table of three classes side by side, whose labels a spreadsheet or a browser might run.
QByteArray codes(int rows, int dimension, unsigned seed, double shift = 0) {
    const std::array<QByteArray, 3> labels{"<b>x&</b>", "=1+1", "plain"};
    std::mt19937 random(seed);
    QByteArray text;
    for (int column = 0; column < dimension; ++column) {
        text += "z" + QByteArray::number(column) + ",";
    }
    text += "label\n";
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < dimension; ++column) {
            text += QByteArray::number(double(random() % 1000) / 1000 + (column == 0 ? 3 * (row % 3) : shift)) + ",";
        }
        text += labels.at(row % 3) + "\n";
    }
    return text;
}

/// The texts of a picture; none unless it is well-formed.
QStringList texts(const QByteArray& svg) {
    QStringList found;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            found << reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : found;
}

} // namespace

class StudyCommandTest : public QObject {
    Q_OBJECT

    WorkFolder folder_;

    [[nodiscard]] Finished rpd(const QString& arguments) const {
        return folder_.run(RPD_PROGRAM, arguments.split(' '));
    }
    [[nodiscard]] QByteArrayList lines(const QString& file) const { return folder_.read(file).trimmed().split('\n'); }

private slots:
    void initTestCase() {
        folder_.write("train.csv", codes(600, 4, 1));
        folder_.write("test.csv", codes(90, 4, 2));
        folder_.write("far.csv", codes(30, 4, 3, 5));
        folder_.write("narrow.csv", codes(90, 2, 4));
        folder_.write("few.csv", codes(29, 4, 5));
        folder_.write("bare.csv", "z0,z1,z2,z3\n1,2,3,4\n2,3,4,7\n");
    }

    void tablesAndFiguresAreWritten() {
        const QJsonObject result =
            rpd("study train.csv test.csv --ood far.csv -m 64,16 --seeds 2 --seed 3 -l 10 -o out --json").json();
        QCOMPARE(result["auc"].toDouble(), 1.0);
        QCOMPARE(result["ood"]["auc"].toDouble(), 1.0);
        QCOMPARE(result["ood"]["ood_inside"].toDouble(), 0.0);
        const QByteArrayList auc = lines("out/auc.csv");
        QCOMPARE(auc.size(), 1 + 3 * 2 * 2);
        QCOMPARE(auc[0], "class,m,l,seed,auc");
        QVERIFY(auc[5].startsWith("'=1+1,16,10,3,"));
        QCOMPARE(auc.back(), "plain,64,10,4,1");
        const QByteArrayList ood = lines("out/ood.csv");
        QCOMPARE(ood.size(), 1 + 120 * 2 * 2);
        QCOMPARE(ood[0], "set,index,m,l,seed,scaling_distance");
        QVERIFY(ood[1].startsWith("test,0,16,10,3,") && ood.back().startsWith("ood,29,64,10,4,"));
        QVERIFY(lines("out/entanglement.csv").back().startsWith("plain,0,0,"));
        QVERIFY(texts(folder_.read("out/auc.svg")).contains("Class <b>x&</b>"));
        QCOMPARE(texts(folder_.read("out/entanglement.svg")).count("<b>x&</b>"), 2);
        QVERIFY(texts(folder_.read("out/ood.svg")).contains("least scaling distance"));
    }

    void optionsOverrideThePosterInAnyOrder() {
        const QString start = "study train.csv test.csv --ood far.csv --seeds 1 -o poster --json ";
        const QJsonObject result = rpd(start + "--center robust --poster").json();
        QCOMPARE(result["settings"]["center"].toString(), "robust");
        QCOMPARE(result["settings"]["directions"].toString(), "uniform");
        QVERIFY(lines("poster/auc.csv").back().startsWith("plain,2560,2,0,"));
        QVERIFY(lines("poster/ood.csv").back().startsWith("ood,29,320,1,0,"));
        QCOMPARE(rpd(start + "-m 50 -l 3 --poster").status, 0);
        QVERIFY(lines("poster/ood.csv").back().startsWith("ood,29,50,3,0,"));
    }

    void studiesAreComparedByNameAndDimension() {
        QCOMPARE(rpd("study train.csv test.csv --ood far.csv -m 16 --name AE -o a4").status, 0);
        QCOMPARE(rpd("study narrow.csv narrow.csv --ood narrow.csv -m 16 --name AE -o a2").status, 0);
        QCOMPARE(rpd("study train.csv test.csv --ood far.csv -m 16 --name <VAE> -o v4").status, 0);
        QCOMPARE(rpd("compare a4 a2 v4 -o three.svg --json").json()["studies"].toArray().size(), 3);
        const QStringList shown = texts(folder_.read("three.svg"));
        QVERIFY(shown.count("AE") == 1 && shown.count("<VAE>") == 1);
        QVERIFY(shown.count("1.00") == 2 && shown.count("0.50") == 1);
        RPD_VERIFY_CONTAINS(rpd("compare a4 a4 -o twice.svg").err, "Two studies are named");
        QCOMPARE(rpd("study train.csv test.csv -m 16 -o without").status, 0);
        RPD_VERIFY_CONTAINS(rpd("compare without -o none.svg").err, "--ood");
    }

    void badInputIsExplained_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("dimension") << "train.csv narrow.csv" << 1 << "narrow.csv";
        QTest::newRow("foreign dimension") << "train.csv test.csv --ood narrow.csv" << 1 << "narrow.csv";
        QTest::newRow("no test labels") << "train.csv bare.csv" << 1 << "bare.csv has no labels";
        QTest::newRow("no training labels") << "bare.csv test.csv" << 1 << "bare.csv has no labels";
        QTest::newRow("small class") << "few.csv test.csv" << 1 << "Class \"plain\" of few.csv is too small";
        QTest::newRow("large l") << "train.csv test.csv -l 500" << 1 << "ℓ = 500 exceeds";
        QTest::newRow("no interior") << "train.csv test.csv -l 60% --offsets exact" << 1 << "Lower ℓ";
        QTest::newRow("m") << "train.csv test.csv -m 40,0" << 2 << "-m";
        QTest::newRow("poison") << "train.csv test.csv --poison 2" << 2 << "percentage";
        QTest::newRow("seeds") << "train.csv test.csv --seeds 0" << 2 << "--seeds";
    }

    void badInputIsExplained() {
        QFETCH(const QString, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const Finished finished = rpd("study -o failed " + arguments);
        QCOMPARE(finished.status, status);
        RPD_VERIFY_CONTAINS(finished.err, message);
        QVERIFY(folder_.read("failed/auc.csv").isEmpty());
    }
};

QTEST_APPLESS_MAIN(StudyCommandTest)
#include "study_command_test.moc"
