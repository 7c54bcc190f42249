#include "core/base/random.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/real_data.h"

#include <csignal>
#include <format>

using namespace rpd;
using test::numbers;
using Numbers = std::vector<double>;

namespace {

/// 500 Gaussian rows, of which row 3 lacks a value, then 5 far ones.
QByteArray table() {
    Random random(1);
    std::string text = "id,a,b,c,class\n";
    for (int row = 0; row < 505; ++row) {
        const Vector point = row < 500 ? Vector::NullaryExpr(
                                             3, [&] { return random.normal(); })
                                             .eval()
                                       : Vector(40 * random.direction(3));
        text += std::format("{},{},{},{},{}\n", 1000 + row, point[0], row == 3 ? "NA" : std::to_string(point[1]),
                            point[2], row < 500 ? "near" : "far");
    }
    return QByteArray::fromStdString(text);
}

const Numbers farRows{500, 501, 502, 503, 504};

} // namespace

class CommandLineTest : public QObject, test::CommandLine {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        folder_->write("t.csv", table());
        folder_->write("cube.csv", "x,y,z\n0,,0\n1,1,1\n0,0,0\n2,0,0\n0,2,0\n2,2,0\n0,0,2\n2,0,2\n0,2,2\n2,2,2\n");
    }

    void infoSaysWhatWasRead() {
        const QJsonObject info = result("info cube.csv --columns z,y");
        QCOMPARE(info["points"].toInt(), 10);
        QCOMPARE(info["skipped"].toInt(), 0);
        QCOMPARE(info["gaps"].toObject(), (QJsonObject{{"y", 1}}));
        QCOMPARE(result("info cube.csv")["skipped"].toInt(), 1);
        QCOMPARE(info["dimension"].toInt(), 2);
        QCOMPARE(info["columns"].toArray(), (QJsonArray{"z", "y"}));
        QCOMPARE(numbers(info["min"]), (Numbers{0, 0}));
        QCOMPARE(numbers(info["max"]), (Numbers{2, 2}));
        RPD_VERIFY_CONTAINS(rpd("info t.csv").out, "left out: id");
        RPD_VERIFY_CONTAINS(rpd("--json info t.csv").err, "left out: id");
        QCOMPARE(result("info --columns a,b t.csv")["dimension"].toInt(), 2);
    }

    void aCopyWithoutIndicesSaysSo() {
        folder_->write("t.txt", table());
        RPD_VERIFY_CONTAINS(rpd("outliers t.txt -o s.csv --keep k.txt").out, "no place for the rows' indices");
        QVERIFY(!rpd("outliers t.txt -o s.csv --keep k.csv").out.contains("no place"));
    }

    void hullGivesTheInputsIndices() {
        const QJsonObject hull = result("hull cube.csv -o hull.off");
        QCOMPARE(hull["rank"].toInt(), 3);
        QCOMPARE(numbers(hull["vertices"]), (Numbers{2, 3, 4, 5, 6, 7, 8, 9}));
        QCOMPARE(hull["normals"].toArray().size(), 6);
        QCOMPARE(hull["offsets"].toArray().size(), 6);
        QCOMPARE(hull["volume"].toDouble(), 8.0);
        QCOMPARE(hull["area"].toDouble(), 24.0);
        QVERIFY(folder_->read("hull.off").startsWith("OFF\n8 6 "));

        folder_->write("flat.csv", "0,0,1\n3,0,1\n0,2,1\n");
        QCOMPARE(result("hull flat.csv -o flat.ine")["rank"].toInt(), 2);
        RPD_VERIFY_CONTAINS(folder_->read("flat.ine"), "linearity 1 4\n");
    }

    void numPyAppliesAModel() {
        const QJsonObject fit = result("fit t.csv -o m.json -m 60 -l 7 --seed 3 --threshold 2.5 --mesh m.stl");
        QVERIFY(fit["state"] == "bounded" && fit["m"] == 60 && fit["l"] == 7);
        const QJsonObject score = result("score m.json t.csv -o s.npy");
        const QJsonObject seen = folder_->python(R"(
model, points = json.load(open('m.json')), np.genfromtxt('t.csv', delimiter=',', skip_header=1, usecols=(1, 2, 3))
relations = {key: np.array(value) for key, value in model['relations'].items()}
precision = np.linalg.inv(relations['axes'].T * relations['variances'] @ relations['axes'] + relations['ridge'] * np.eye(3))
known = np.nan_to_num((points[3] - relations['center']) / relations['scales'])
points[3, 1] = relations['center'][1] - relations['scales'][1] * (precision[1] @ known) / precision[1, 1]
normals, offsets, center = (np.array(model[key]) for key in ('normals', 'offsets', 'center'))
s = np.maximum(0, ((points - center) @ normals.T / (offsets - normals @ center)).max(axis=1))
corners = [line.split()[1:] for line in open('m.stl') if line.startswith('vertex')]
seen.update(model=model, scores=np.allclose(np.load('s.npy'), s, rtol=1e-12),
            offsets=np.allclose(np.sort(points @ normals.T, axis=0)[-7], offsets, rtol=1e-12),
            outliers=(s > model['threshold']).sum(),
            volume=np.linalg.det(np.array(corners, dtype=float).reshape(-1, 3, 3)).sum() / 6))");
        QVERIFY(seen["scores"].toBool());
        QVERIFY(seen["offsets"].toBool());
        QCOMPARE(score["outliers"].toInt(), seen["outliers"].toInt());
        QCOMPARE(fit["volume"].toDouble(), seen["volume"].toDouble());
        QCOMPARE(seen["model"]["threshold"].toDouble(), 2.5);
        QCOMPARE(seen["model"]["settings"]["seed"].toString(), "3");
    }

    void fitTrimsAndIgnoresTheThreadCount() {
        QCOMPARE_GT(result("fit t.csv -o one.json --threads 1")["l"].toInt(), 1);
        result("fit t.csv -o trim.json -l trim");
        QCOMPARE(folder_->read("one.json"), folder_->read("trim.json"));
        const test::Finished human = rpd("fit t.csv -o m.json");
        RPD_VERIFY_CONTAINS(human.out, "Volume");
        RPD_VERIFY_CONTAINS(human.err, "Gaps: b 1");
        QVERIFY(!human.err.contains('\r'));
    }

    void aStraightenedModelScoresAsItsFitDid() {
        std::ignore = folder_->python(R"(
points = np.exp(np.random.default_rng(0).normal(size=(800, 3)))
points[5, 0], points[5, 2], points[6, 1] = 4000, np.nan, np.nan
np.savetxt('skewed.csv', points, delimiter=',', header='a,b,c', comments=''))");
        const QJsonObject found = result("outliers skewed.csv -o own.csv");
        QCOMPARE(found["straightened"].toArray(), (QJsonArray{"a", "b", "c"}));
        QCOMPARE(found["farthest"].toArray().size(), 1);
        RPD_VERIFY_CONTAINS(found["farthest"][0]["reason"].toString(), "a is 4000; the other columns suggest about");
        result("fit skewed.csv -o m.json --goal clean --mesh m.ine");
        QCOMPARE(result("score m.json skewed.csv -o scored.csv")["farthest"], found["farthest"]);
        QCOMPARE(folder_->read("scored.csv"), folder_->read("own.csv"));
        QVERIFY(folder_->read("m.ine").startsWith("* Straightened coordinates"));
        QVERIFY(!folder_->python("seen['has'] = 'normals' in json.load(open('m.json'))")["has"].toBool());
        for (const QString mesh : {"m.ply", "m.obj", "m.off", "m.stl", "m.vtp"}) {
            result("fit skewed.csv -o m.json --goal clean --mesh " + mesh);
            RPD_VERIFY_CONTAINS(folder_->read(mesh), "traightened");
            QCOMPARE_GT(result("info " + mesh)["points"].toInt(), 8);
        }
        folder_->write("bad.json", folder_->read("m.json").replace("\"unit\":[", "\"unit\":[-"));
        VERIFY_FAILS(1, "score bad.json skewed.csv -o s.csv", "must rise");
        VERIFY_FAILS(1, "outliers skewed.csv -o s.csv --straighten d", "none of the coordinates");
    }

    void aVersionOneModelJudgesAsItDid() {
        folder_->write("new.csv", "height,width\n0.5,0\n,9\n0,-1\n");
        result("score \"" RPD_SOURCE_FOLDER "/tests/core/io/model_v1.json\" new.csv -o s.csv");
        QCOMPARE(folder_->read("s.csv"), "index,scaling_distance,outlier\n0,2,1\n1,,\n2,2,1\n");
    }

    void aClassIsFittedAlone() {
        QCOMPARE(result("fit t.csv -o m.json -l 1 --class near")["inside"].toInt(), 500);
        VERIFY_FAILS(1, "fit t.csv -o m.json --class middle", "far, near");
    }

    void scoreMatchesColumnsByName() {
        result("fit t.csv -o m.json");
        folder_->write("plain.csv", "a,b,c\n0.5,2,3\n4,5,6.5\n");
        folder_->write("shuffled.csv", "c,extra,a,b\n3,NA,0.5,2\n6.5,1.5,4,5\n");
        folder_->write("unnamed.csv", "0.5,2,3\n4,5,6.5\n");
        for (const QString name : {"plain", "shuffled", "unnamed"}) {
            result(QString("score m.json %1.csv -o %1-scores.csv").arg(name));
            QCOMPARE(folder_->read(name + "-scores.csv"), folder_->read("plain-scores.csv"));
        }
        folder_->write("lacking.csv", "a,b,d\n0.5,2,3\n");
        folder_->write("wide.csv", "0.5,2,3,4.5\n");
        VERIFY_FAILS(1, "score m.json lacking.csv -o s.csv", "lacking.csv");
        VERIFY_FAILS(1, "score m.json wide.csv -o s.csv", "wide.csv");
        VERIFY_FAILS(1, "score t.csv m.json -o s.csv", "t.csv is not a model file");
        QVERIFY(!folder_->files().contains("s.csv"));
    }

    void outliersSplitsTheRows() {
        const QJsonObject found = result("outliers t.csv -o s.csv --keep kept.csv --flagged flagged.csv");
        result("outliers t.csv -o clean.csv --goal clean");
        QCOMPARE(folder_->read("s.csv"), folder_->read("clean.csv"));
        const QJsonObject seen = folder_->python(R"(
rows = lambda name: list(csv.DictReader(open(name)))
seen.update({name: [int(row['id']) - 1000 for row in rows(name + '.csv')] for name in ('kept', 'flagged')})
seen.update(ones=[int(row['index']) for row in rows('s.csv') if row['outlier'] == '1'], first=rows('kept.csv')[0],
            others=[int(row['index']) for row in rows('s.csv') if row['outlier'] != '1']))");
        const Numbers flagged = numbers(seen["flagged"]);
        QVERIFY(std::ranges::includes(flagged, farRows));
        QCOMPARE_LT(flagged.size(), 20U);
        QCOMPARE(found["outliers"].toInt(), std::ssize(flagged));
        QCOMPARE(flagged, numbers(seen["ones"]));
        QCOMPARE(numbers(seen["kept"]), numbers(seen["others"]));
        QCOMPARE(seen["first"]["class"].toString(), "near");
    }

    void everyStateIsAResult() {
        const QJsonObject open = result("fit t.csv -o m.json -m 2 -l 1 --mesh open.ply");
        QVERIFY(open["state"] == "unbounded" && !open.contains("volume"));
        result("score m.json t.csv -o s.csv");

        folder_->write("line.csv", "v\n0.5\n1.5\n2.5\n");
        QCOMPARE(result("fit line.csv -o m.json -l 2")["state"].toString(), "flat");
        VERIFY_FAILS(1, "score m.json line.csv -o s.csv", "flat");
        QCOMPARE(result("fit t.csv -o m.json -l 80% --mesh m.ine")["state"].toString(), "empty");
        VERIFY_FAILS(1, "score m.json t.csv -o s.csv", "empty");
        VERIFY_FAILS(1, "outliers t.csv -o s.csv -l 80% --offsets exact", "empty");
        VERIFY_FAILS(1, "fit t.csv -o m.json -l 80% --mesh m.ply", "Wrote m.json, but not m.ply");
    }

    void wrongUsageIsStatusTwo() {
        VERIFY_FAILS(2, "", "outliers");
        VERIFY_FAILS(2, "frobnicate", "frobnicate");
        VERIFY_FAILS(2, "info", "FILE");
        VERIFY_FAILS(2, "fit t.csv", "--output");
        VERIFY_FAILS(2, "fit t.csv -o m.json -m 0", "-m");
        VERIFY_FAILS(2, "fit t.csv -o m.json -l deep", "N|P%|trim|rank");
        VERIFY_FAILS(2, "info t.csv --threads 0", "--threads");
        VERIFY_FAILS(2, "outliers t.csv -o s.txt", ".csv or .npy");
        const test::Finished help = rpd("fit --help");
        QCOMPARE(help.status, 0);
        RPD_VERIFY_CONTAINS(help.out, "robust|barycenter|chebyshev");
    }

    void badInputIsStatusOneAndWritesNothing() {
        folder_->write("four.csv", "0.5,2,3,4.5\n");
        folder_->write("labels.csv", "a\n");
        const QStringList before = folder_->files();
        VERIFY_FAILS(1, "info none.csv --json", "none.csv");
        VERIFY_FAILS(1, "fit t.csv -o m.json -l 600", "t.csv: ");
        VERIFY_FAILS(1, "fit four.csv -o m.json --mesh m.ply", ".ine");
        VERIFY_FAILS(1, "outliers t.csv -o ./t.csv", "overwrite the input");
        VERIFY_FAILS(1, "outliers t.csv -o s.csv --keep t.csv", "overwrite the input");
        VERIFY_FAILS(1, "outliers four.csv -o labels.csv --labels labels.csv", "overwrite the input");
        VERIFY_FAILS(1, "outliers t.csv -o s.csv --keep s.csv", "two outputs");
        // The outputs are checked before the input is opened.
        VERIFY_FAILS(1, "fit none.csv -o nowhere/m.json", "folder does not exist");
        QCOMPARE(folder_->files(), before);
        QCOMPARE(folder_->read("t.csv"), table());
    }

    void anInterruptedWriteLeavesNoPartialFile() {
        constexpr int rows = 2'000'000;
        result("fit t.csv -o m.json -m 8");
        folder_->write("many.csv", QByteArray("0.5,2,3\n").repeated(rows));
        folder_->write("s.csv", "old");
        const QStringList before = folder_->files();
        QProcess process;
        folder_->start(process, RPD_PROGRAM, {"score", "m.json", "many.csv", "-o", "s.csv"});
        // The summary comes after the trial of the output, so a new file is then the real one.
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead());
        bool running = true;
        while (running && folder_->files() == before) {
            running = !process.waitForFinished(1);
        }
        if (running) {
            kill(static_cast<pid_t>(process.processId()), SIGTERM);
            QVERIFY(process.waitForFinished());
        }
        QCOMPARE(folder_->files(), before);
        const QByteArray scores = folder_->read("s.csv");
        QVERIFY(scores == "old" || scores.count('\n') == rows + 1);
    }

    void theMaskedOutliersOfHbkAreFlagged() {
        RPD_SKIP_WITHOUT_REAL_DATA();
        std::filesystem::copy_file(test::realData() / "files/hbk.csv", *folder_ / "hbk.csv");
        QCOMPARE_LE(result("outliers hbk.csv --columns X1,X2,X3 -o s.csv")["outliers"].toInt(), 16);
        for (const QByteArray& line : folder_->read("s.csv").split('\n').mid(1, 14)) {
            QVERIFY2(line.endsWith(",1"), line.constData());
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
