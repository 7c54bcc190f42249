#include "tests/support/programs.h"

#include <QRegularExpression>

using namespace rpd;

namespace {

/// The files that the examples read.
const char* const makeInputs = R"(
random = np.random.default_rng(1)
def table(name, header, columns):
    np.savetxt(name, np.column_stack(columns), fmt='%s', delimiter=',', header=header, comments='')
for name in ('table.csv', 'new.csv'):
    table(name, 'a,b,c', [random.standard_t(3, (400, 3))])
table('train.csv', 'a,b,c,class', [random.normal(size=(1000, 3)), ['good'] * 900 + ['bad'] * 100])
np.savetxt('scan.ply', random.normal(size=(500, 3)), comments='', header='ply\nformat ascii 1.0\nelement vertex 500\n'
           'property double x\nproperty double y\nproperty double z\nend_header')
for name in ('train', 'test', 'other'):
    np.save(name + '.npy', random.integers(0, 256, (200, 8, 8), np.uint8))
    np.save(name + '-labels.npy', np.arange(200) % 2))";

QString pageText(const QString& page) {
    QFile file(RPD_SOURCE_FOLDER "/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The fenced blocks of one language on a page of the manual.
QStringList blocks(const QString& page, const QString& language) {
    const QString text = pageText(page);
    const QRegularExpression fence("```" + language + "\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : fence.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("PATH", QFileInfo(RPD_PROGRAM).path().toLocal8Bit() + ':' + qgetenv("PATH")); }

    void theCommandsWork_data() {
        QTest::addColumn<QString>("script");
        int pages = 0;
        for (const QString& page : QDir(RPD_SOURCE_FOLDER "/docs").entryList({"*.md"})) {
            const QStringList examples = blocks(page, "sh").filter(QRegularExpression("^(#.*\n)*rpd "));
            if (!examples.isEmpty()) {
                QTest::newRow(qPrintable(page)) << examples.join('\n');
                ++pages;
            }
        }
        QCOMPARE_GE(pages, 2);
    }

    void theCommandsWork() {
        QFETCH(QString, script);
        const test::WorkFolder folder;
        std::ignore = folder.python(makeInputs);
        const test::Finished finished = folder.run("bash", {"-e", "-x", "-o", "pipefail", "-c", script});
        QVERIFY2(finished.status == 0, finished.err.right(600).constData());
    }

    void everyLinkLeadsSomewhere() {
        const QDir folder(RPD_SOURCE_FOLDER "/docs");
        const QRegularExpression link(R"(\]\(([\w./-]+)[)#])");
        int links = 0;
        for (const QString& page : folder.entryList({"*.md"})) {
            for (const QRegularExpressionMatch& match : link.globalMatch(pageText(page))) {
                const QString target = match.captured(1);
                QVERIFY2(folder.exists(target) && !target.startsWith(".."), qPrintable(page + ": " + target));
                ++links;
            }
        }
        QCOMPARE_GE(links, 20);
    }

    void theNumPyLinesApplyAModel() {
        const test::WorkFolder folder;
        std::ignore = folder.python(makeInputs);
        const QString commands = "rpd fit table.csv -o model.json && rpd score model.json new.csv -o s.npy";
        QCOMPARE(folder.run("bash", {"-c", commands}).status, 0);
        const QJsonObject seen = folder.python("X = np.loadtxt('new.csv', delimiter=',', skiprows=1)\n" +
                                               blocks("exports.md", "python").value(0) +
                                               "seen['same'] = np.allclose(s, np.load('s.npy'), rtol=1e-12)");
        QVERIFY(seen["same"].toBool());

        const QString straightening = QString(commands).replace("model.json &&", "model.json --straighten a &&");
        QCOMPARE(folder.run("bash", {"-c", straightening}).status, 0);
        const QStringList lines = blocks("exports.md", "python");
        QVERIFY(folder
                    .python("X = np.loadtxt('new.csv', delimiter=',', skiprows=1)\n" +
                            lines.value(0).section('\n', 0, 0) + '\n' + lines.value(1) +
                            lines.value(0).section('\n', 1) +
                            "seen['same'] = np.allclose(s, np.load('s.npy'), rtol=1e-9)")["same"]
                    .toBool());
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
