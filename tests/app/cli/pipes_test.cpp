#include "tests/app/cli/command_line.h"

using namespace rpd;

class PipesTest : public QObject, test::CommandLine {
    Q_OBJECT

    /// A line for the shell, in which rpd is the program.
    [[nodiscard]] test::Finished shell(const QString& line) const {
        return folder_->run("sh", {"-c", "rpd() { \"$0\" \"$@\"; }; " + line, RPD_PROGRAM});
    }

    /// With one far row, and more scores than a pipe holds.
    static QByteArray table(int farRow) {
        QByteArray text = "a,b\n";
        for (int row = 0; row < 20'000; ++row) {
            text += row == farRow ? "999,999\n" : QString("%1,%2\n").arg(100 + row % 37).arg(100 + row % 41).toUtf8();
        }
        return text;
    }

private slots:
    void init() {
        folder_.emplace();
        folder_->write("t.csv", table(5));
    }

    void standardInputIsReadLikeAFile() {
        result("fit t.csv -o m.json");
        for (const QString command : {"info", "hull", "fit -o n.json", "score m.json -o s.csv", "outliers -o s.csv"}) {
            QCOMPARE(shell("cat t.csv | rpd " + command + " - --json").json(), result(command + " t.csv"));
        }
        QCOMPARE(shell("gzip <t.csv | rpd info - --json").json(), result("info t.csv"));
        RPD_VERIFY_CONTAINS(shell("true | rpd info -").err, "standard input: it is empty");
    }

    void oneTableMayGoToStandardOutput() {
        const QJsonObject report = result("outliers t.csv -o s.csv --keep k.csv --flagged f.csv");
        for (const auto& [options, file] :
             {std::pair("-o -", "s.csv"), {"-o x.csv --keep -", "k.csv"}, {"-o x.csv --flagged -", "f.csv"}}) {
            const test::Finished piped = shell(QString("cat t.csv | rpd outliers - --json ") + options);
            QCOMPARE(piped.status, 0);
            QVERIFY(piped.out == folder_->read(file));
            QCOMPARE(QJsonDocument::fromJson(piped.err.trimmed().split('\n').last()).object(), report);
        }
        QVERIFY(!folder_->files().contains("-"));
    }

    void whatCannotBePipedIsRefused() {
        VERIFY_FAILS(1, "outliers t.csv -o - --keep -", "standard output: it is named for two outputs");
        VERIFY_FAILS(2, "fit t.csv -o -", "only tables");
        RPD_VERIFY_CONTAINS(shell("rpd outliers - -o t.csv <t.csv").err, "would overwrite the input");
        const test::Finished full = shell("rpd outliers t.csv -o - >/dev/full");
        RPD_VERIFY_CONTAINS(full.err, "Cannot write standard output");
        QCOMPARE(full.status, 1);
    }

    void rowsOfAnInputThatChangedAreNotKept() {
        folder_->write("other.csv", table(6));
        folder_->write("k.csv", "old");
        // The full pipe holds rpd between reading and copying.
        const test::Finished run =
            shell("touch -r t.csv other.csv; { rpd outliers t.csv -o - --keep k.csv; echo status $? >&2; } | "
                  "{ read -r header; cp -p other.csv t.csv; cat; }");
        RPD_VERIFY_CONTAINS(run.err, "t.csv has changed");
        RPD_VERIFY_CONTAINS(run.err, "status 1");
        QCOMPARE(folder_->read("k.csv"), "old");
    }
};

QTEST_GUILESS_MAIN(PipesTest)
#include "pipes_test.moc"
