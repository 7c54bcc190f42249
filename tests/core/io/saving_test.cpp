#include "core/base/random.h"
#include "core/io/atomic_write.h"
#include "core/io/csv_cell.h"
#include "core/io/model_file.h"
#include "core/io/settings_json.h"
#include "tests/support/programs.h"

#include <QScopeGuard>
#include <nlohmann/json.hpp>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace rpd;
namespace fs = std::filesystem;

namespace {

QString refusal(const std::function<void()>& work) {
    return test::messageOf<InvalidInput>(work);
}

QByteArray versionOneModel() {
    QFile file(QFINDTESTDATA("model_v1.json"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedWriteLeavesTheOldFile() {
        const test::WorkFolder folder;
        folder.write("a.csv", "old");
        const auto write = [&](std::ostream& stream) {
            stream << std::string(1 << 20, 'x');
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeAtomically(folder / "a.csv", write));
        QCOMPARE(folder.read("a.csv"), "old");
        QCOMPARE(folder.files(), QStringList{"a.csv"});
    }

    void runningOutOfRoomLeavesTheOldFile() {
        const test::WorkFolder folder;
        folder.write("a.csv", "old");
        // The smaller one fails only when the buffer is flushed.
        for (const std::size_t size : {200, 1 << 20}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{100, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString message = refusal([&] { writeAtomically(folder / "a.csv", std::string(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            RPD_VERIFY_CONTAINS(message, "a.csv: it would be larger");
            QCOMPARE(folder.read("a.csv"), "old");
            QCOMPARE(folder.files(), QStringList{"a.csv"});
        }
    }

    void linksAndPermissionsSurvive() {
        const test::WorkFolder folder;
        folder.write("a.csv", "old");
        const auto privately = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(folder / "a.csv", privately);
        fs::create_symlink("a.csv", folder / "link.csv");
        writeAtomically(folder / "link.csv", "new");
        QVERIFY(fs::is_symlink(folder / "link.csv"));
        QCOMPARE(folder.read("a.csv"), "new");
        QVERIFY(fs::status(folder / "a.csv").permissions() == privately);
    }

    void unwritablePlacesAreNamed() {
        const test::WorkFolder folder;
        fs::create_directory(folder / "sub");
        QCOMPARE(mkfifo((folder / "pipe").c_str(), S_IRWXU), 0);
        RPD_VERIFY_CONTAINS(refusal([&] { checkOutputs({folder / "none/a.csv"}); }), "folder does not exist");
        RPD_VERIFY_CONTAINS(refusal([&] { checkOutputs({folder / "sub"}); }), "is a folder");
        RPD_VERIFY_CONTAINS(refusal([&] { checkOutputs({folder / "pipe"}); }), "a pipe");

        folder.write("locked.csv", "old");
        fs::permissions(folder / "locked.csv", fs::perms(0444));
        fs::permissions(folder / "sub", fs::perms(0555));
        fs::permissions(folder / ".", fs::perms(0777));
        // Root may write anywhere.
        constexpr uid_t nobody = 65534;
        const bool wasRoot = geteuid() == 0;
        QVERIFY(!wasRoot || seteuid(nobody) == 0);
        const auto restore = qScopeGuard([&] { QVERIFY(!wasRoot || seteuid(0) == 0); });
        RPD_VERIFY_CONTAINS(refusal([&] { writeAtomically(folder / "sub/a.csv", "new"); }), "folder is read-only");
        RPD_VERIFY_CONTAINS(refusal([&] { writeAtomically(folder / "locked.csv", "new"); }), "it is read-only");
    }

    void noOutputIsAnInput() {
        const test::WorkFolder folder;
        folder.write("in.csv", "data");
        fs::create_symlink("in.csv", folder / "soft.csv");
        fs::create_hard_link(folder / "in.csv", folder / "hard.csv");
        fs::create_directory_symlink(".", folder / "here");
        for (const char* alias : {"in.csv", "./in.csv", "soft.csv", "hard.csv", "here/in.csv", "none/../in.csv"}) {
            RPD_VERIFY_CONTAINS(refusal([&] { checkOutputs({folder / alias}, {folder / "in.csv"}); }), "the input");
        }
        RPD_VERIFY_CONTAINS(refusal([&] { checkOutputs({folder / "a.csv", folder / "here/a.csv"}); }), "two outputs");
        const QStringList before = folder.files();
        checkOutputs({folder / "a.csv", folder / "b.csv"}, {folder / "in.csv"});
        QCOMPARE(folder.files(), before);
    }

    void textStaysText() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"setosa", "setosa"},  {"a,b", R"("a,b")"},   {R"(a "b")", R"("a ""b""")"},
            {"a\nb", "\"a\nb\""},  {"=1+1", "'=1+1"},     {"@SUM(A1)", "'@SUM(A1)"},
            {"-2+3", "'-2+3"},     {"+A1", "'+A1"},       {"\t=1", "\"'\t=1\""},
            {"a;=1", R"("a;=1")"}, {"-inf", "'-inf"},     {"-1", "-1"},
            {"+1.5e3", "+1.5e3"},  {"-1,5", R"("-1,5")"}, {"<b>x</b>", "<b>x</b>"}};
        for (const auto& [text, cell] : cases) {
            std::string written;
            appendCsvText(written, text);
            QCOMPARE(written, cell);
        }
    }

    void settingsComeBack() {
        const FitSettings settings{.m = 33,
                                   .l = {DepthRule::Kind::Share, 0.07},
                                   .seed = ~std::uint64_t{0},
                                   .directions = DirectionScheme::Uniform,
                                   .center = CenterKind::Chebyshev,
                                   .threshold = {ThresholdRule::Kind::FalseAlarms, 0.05},
                                   .normalClass = "\"é\""};
        QVERIFY(fitSettingsFromJson(Json::parse(jsonText(toJson(settings)))) == settings);
        QVERIFY(fitSettingsFromJson(toJson(FitSettings())) == FitSettings());

        const ReadOptions options{{"b", "a"}, "", "/project/data/labels.txt"};
        ReadOptions moved = options;
        moved.labelFile = "/moved/data/labels.txt";
        QVERIFY(readOptionsFromJson(toJson(options, "/project/sessions"), "/moved/sessions") == moved);
    }

    void versionOneIsRead() {
        const test::WorkFolder folder;
        folder.write("model.json", versionOneModel());
        const Model model = readModel(folder / "model.json");
        QVERIFY(model.descriptor.polytope.offsets == Eigen::Vector4d(0.25, 0.5, 0.25, 0.5));
        QCOMPARE(model.descriptor.polytope.normals(3, 1), -1.0);
        QVERIFY((model.descriptor.options == DescriptorOptions{4, 2, 7, DirectionScheme::Uniform}));
        QCOMPARE(model.threshold, 1.5);
        QVERIFY(model.straightening.empty() && !model.relations && model.settings.goal == Goal::Shape);
        writeModel(folder / "again.json", model);
        const auto fromColumnsOn = [](const QByteArray& file) { return file.mid(file.indexOf("\"columns\"")); };
        QCOMPARE(fromColumnsOn(folder.read("again.json")), fromColumnsOn(versionOneModel()));
    }

    void modelsKeepEveryDigitInEveryState() {
        const test::WorkFolder folder;
        Random random(1);
        Model model{.threshold = 1.0 / 3, .columns = {"east", "north", "height"}};
        Descriptor& descriptor = model.descriptor;
        descriptor.polytope.normals.resize(descriptor.options.m, 3);
        for (auto normal : descriptor.polytope.normals.rowwise()) {
            normal = random.direction(3);
        }
        const Vector center = Eigen::Vector3d(665000.1, 5648000.2, 230.3);
        descriptor.polytope.offsets = (descriptor.polytope.normals * center).array() + 1e-3;
        for (const State state : {State::Bounded, State::Unbounded, State::Flat, State::Empty}) {
            descriptor.state = state;
            descriptor.center = descriptor.hasInterior() ? center : Vector();
            writeModel(folder / "model.json", model);
            const Model back = readModel(folder / "model.json");
            QVERIFY(back.descriptor.state == state && back.threshold == model.threshold);
            QVERIFY(back.descriptor.polytope.normals == descriptor.polytope.normals);
            QVERIFY(back.descriptor.polytope.offsets == descriptor.polytope.offsets);
            QVERIFY(std::ranges::equal(back.descriptor.center, descriptor.center));
        }
    }

    void damagedModelsAreRefusedByName() {
        const test::WorkFolder folder;
        const std::vector<std::array<QByteArray, 3>> cases{
            {R"("version": 1)", R"("version": 3)", "version 3, from a later"},
            {R"("version": 1)", R"("version": "1")", R"("version" must be)"},
            {"rpd-model", "rpd-session", "is not a model file"},
            {R"("offsets")", R"("other")", R"("offsets" is missing)"},
            {"[0.25,0.5,0.25,0.5]", "[0.25,0.5]", R"(must have "m" entries)"},
            {"[0.25,", "[null,", "list of numbers"},
            {"[0.25,", "[1e999,", "overflow"},
            {"[-1.0,0.0]", "[-1.0]", "one length"},
            {"[-1.0,0.0]", "[-2.0,0.0]", "unit length"},
            {"[0.0,0.0]", "[0.25,0.0]", "strictly inside"},
            {"[0.0,0.0]", "[0.0]", R"("center" must have)"},
            {R"(,"height")", "", "each normal"},
            {"height", "width", "distinct"},
            {"bounded", "round", R"("state" cannot be)"},
            {"uniform", "any", "--directions"},
            {R"("m": 4,)", R"("m": 4)", "line 6"},
            {"[0.0,0.0]", QByteArray(100'000, '['), "nested"}};
        for (const auto& [before, after, cause] : cases) {
            folder.write("model.json", versionOneModel().replace(before, after));
            const QString message = refusal([&] { std::ignore = readModel(folder / "model.json"); });
            RPD_VERIFY_CONTAINS(message, "model.json");
            RPD_VERIFY_CONTAINS(message, cause);
        }
        RPD_VERIFY_CONTAINS(refusal([&] { std::ignore = readModel(folder / "none.json"); }), "Cannot read");
        RPD_VERIFY_CONTAINS(refusal([&] { std::ignore = readModel(folder / "."); }), "Cannot read");
    }

    void cutOrCorruptedModelsAreRefusedOrUsable() {
        const test::WorkFolder folder;
        const QByteArray whole = versionOneModel().trimmed();
        Random random(2);
        for (qsizetype place = 0; place < whole.size(); ++place) {
            folder.write("model.json", whole.left(place));
            QVERIFY_THROWS_EXCEPTION(InvalidInput, std::ignore = readModel(folder / "model.json"));
            QByteArray changed = whole;
            changed[place] = static_cast<char>(random.below(256));
            folder.write("model.json", changed);
            Descriptor read;
            if (refusal([&] { read = readModel(folder / "model.json").descriptor; }).isEmpty()) {
                QVERIFY(read.polytope.slacks(read.center).minCoeff() > 0);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
