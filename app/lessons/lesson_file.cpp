#include "app/document/view_json.h"
#include "app/lessons/lesson.h"
#include "app/lessons/quantities.h"
#include "core/base/limits.h"
#include "core/io/settings_json.h"
#include "widgets/lessons/lesson_text.h"
#include "widgets/panels/text.h"

#include <nlohmann/json.hpp>

#include <format>

namespace rpd {

namespace {

constexpr JsonFileKind lessonKind{"rpd-lesson", "lesson", 1};
constexpr Index mostAddedPoints = 1000;

[[noreturn]] void refuseWord(const QString& what, const QString& word, const QStringList& known) {
    throw InvalidInput(tr("%1 \"%2\" is unknown. Use one of: %3.").arg(what, word, known.join(", ")).toStdString());
}

/// A misspelt key would otherwise be passed over in silence.
void requireKeys(const Json& object, std::string_view what, const QStringList& known) {
    if (!object.is_object()) {
        throw InvalidInput(std::format("{} must be an object in braces.", what));
    }
    for (const auto& member : object.items()) {
        if (!known.contains(toQString(member.key()))) {
            refuseWord(tr("The key"), toQString(member.key()), known);
        }
    }
}

/// The position among `known` of the word under `key`, in any letter case.
qsizetype wordAt(const Json& object, const char* key, const QStringList& known) {
    const QString word = toQString(jsonString(object, key));
    const qsizetype position = known.indexOf(word.toLower());
    if (position < 0) {
        refuseWord(tr("The %1").arg(key), word, known);
    }
    return position;
}

double numberWithin(const Json& object, const char* key, double least, double greatest) {
    const double value = jsonNumber(object, key);
    if (value < least || value > greatest) {
        throw InvalidInput(std::format("\"{}\" must be from {} to {}.", key, least, greatest));
    }
    return value;
}

Points pointsWithin(const Json& object, const char* key, Index most) {
    Points points = jsonPoints(object, key);
    if (points.size() == 0 || points.rows() > most || points.cwiseAbs().maxCoeff() > limits::magnitude) {
        throw InvalidInput(std::format("\"{}\" must list from 1 to {} points, with coordinates within ±{}.", key, most,
                                       limits::magnitude));
    }
    return points;
}

FileSource fileBeside(const Json& object, const char* key, const std::filesystem::path& folder) {
    FileSource source{folder / jsonString(object, key)};
    if (std::error_code error; !is_regular_file(source.file, error)) {
        throw InvalidInput(std::format("\"{}\" names {}, which is not there. Give its path from the lesson's folder.",
                                       key, source.file.string()));
    }
    return source;
}

GeneratorOptions recipeIn(const Json& object) {
    QStringList titles;
    for (const ShapeInfo& info : shapes()) {
        titles.append(toQString(info.title).toLower());
    }
    return {shapes()[wordAt(object, "shape", titles)].shape, jsonInteger(object, "size", 1, limits::rows),
            jsonInteger(object, "dimension", 1, limits::dimension),
            object.contains("outliers") ? numberWithin(object, "outliers", 0, 1) : 0,
            static_cast<std::uint64_t>(
                object.contains("seed") ? jsonInteger(object, "seed", 0, std::numeric_limits<Index>::max()) : 0)};
}

LessonData dataIn(const Json& object, const std::filesystem::path& folder) {
    const auto allow = [&](const QStringList& own) {
        requireKeys(object, "\"data\"", own + QStringList{"name", "add", "second"});
    };
    LessonData data;
    if (object == "figure 1") {
        data.source = firstScene().work.input->source;
    } else if (object.contains("shape")) {
        allow({"shape", "size", "dimension", "outliers", "seed"});
        data.source = recipeIn(object);
    } else if (object.contains("points")) {
        allow({"points"});
        Dataset typed{.name = "Points", .points = pointsWithin(object, "points", limits::rows)};
        typed.columns = defaultColumnNames(typed.dimension());
        data.source = EmbeddedSource{std::make_shared<const Dataset>(std::move(typed))};
    } else if (object.contains("file")) {
        allow({"file", "columns", "label"});
        FileSource file = fileBeside(object, "file", folder);
        file.options.columns = object.contains("columns") ? jsonStrings(object, "columns") : std::vector<std::string>();
        file.options.label = object.contains("label") ? std::optional(jsonString(object, "label")) : std::nullopt;
        data.source = file;
    } else {
        throw InvalidInput(R"("data" must be "figure 1", or an object with "shape", "points" or "file".)");
    }
    data.name = object.contains("name") ? jsonString(object, "name") : "";
    data.added = object.contains("add") ? pointsWithin(object, "add", mostAddedPoints) : Points();
    data.second = object.contains("second") ? std::optional(fileBeside(object, "second", folder)) : std::nullopt;
    return data;
}

void changeSettings(FitSettings& settings, const Json& object) {
    QStringList names;
    for (const SettingField& field : settingFields()) {
        names.append(toQString(field.name));
    }
    requireKeys(object, "\"settings\"", names);
    SettingTexts given;
    for (const auto& [key, value] : object.items()) {
        given[key] = value.is_string() ? value.get<std::string>() : jsonText(value);
    }
    applySettings(settings, given);
}

void changeView(ViewSettings& view, const Json& object) {
    Json whole = viewToJson(view);
    QStringList names;
    for (const auto& member : whole.items()) {
        names.append(toQString(member.key()));
    }
    requireKeys(object, "\"view\"", names);
    whole.update(object);
    view = viewFromJson(whole);
}

StepText textIn(const Json& object) {
    StepText text{.title = toQString(jsonString(object, "title")),
                  .invitation = object.contains("try") ? toQString(jsonString(object, "try")) : QString()};
    const bool single = jsonMember(object, "text").is_string();
    for (const std::string& paragraph :
         single ? std::vector{jsonString(object, "text")} : jsonStrings(object, "text")) {
        text.paragraphs.append(toQString(paragraph));
    }
    const QStringList known = knownQuantities();
    for (const QString& name : quantityNames(text.paragraphs.join(u' ') + text.invitation)) {
        if (!known.contains(name)) {
            refuseWord(tr("The number"), name, known);
        }
    }
    return text;
}

/// The data, the settings and the view carry over from `before`, which is null for the first step.
LessonStep stepIn(const Json& object, const LessonStep* before, const std::filesystem::path& folder) {
    requireKeys(
        object, "A step",
        {"title", "text", "try", "data", "settings", "view", "page", "editing", "sphere", "planes", "probe", "margin"});
    LessonStep step{.text = textIn(object),
                    .settings = {.l = {DepthRule::Kind::Count, 1}, .directions = DirectionScheme::Uniform}};
    step.data =
        before == nullptr || object.contains("data") ? dataIn(jsonMember(object, "data"), folder) : before->data;
    if (before != nullptr) {
        step.settings = before->settings;
        step.view = before->view;
    }
    changeSettings(step.settings, object.value("settings", Json::object()));
    changeView(step.view, object.value("view", Json::object()));
    if (object.contains("page")) {
        step.page = static_cast<LessonPage>(
            wordAt(object, "page",
                   {"histogram", "sorted", "sweeps", "roc", "table", "wendel", "growth_by_d", "growth_by_n", "none"}));
    }
    step.editing = object.contains("editing") && jsonBool(object, "editing");
    step.sphere = object.contains("sphere") && jsonBool(object, "sphere");
    if (object.contains("planes")) {
        step.planes = numberWithin(object, "planes", 0, limits::halfSpaces);
    }
    if (object.contains("margin")) {
        step.margin = numberWithin(object, "margin", 0, 100);
    }
    if (object.contains("probe")) {
        const Vector place = jsonVector(object, "probe");
        if (place.size() < 1 || place.size() > 3 || place.cwiseAbs().maxCoeff() > limits::magnitude || step.planes) {
            throw InvalidInput(R"("probe" must be one to three coordinates, in a step without "planes".)");
        }
        step.probe = toPosition(place);
    }
    return step;
}

} // namespace

Lesson readLesson(const std::filesystem::path& file) {
    Lesson lesson;
    // A lesson is written by hand, so a mistake in it is no damage to be undone from a copy.
    std::string mistake;
    readJsonFile(file, lessonKind, [&](const Json& content) {
        std::string place;
        try {
            requireKeys(content, "A lesson", {"format", "version", "title", "steps"});
            lesson.title = toQString(jsonString(content, "title"));
            const Json& steps = jsonMember(content, "steps");
            if (!steps.is_array() || steps.empty()) {
                throw InvalidInput("\"steps\" must be a list of at least one step.");
            }
            for (const Json& step : steps) {
                place = std::format(", step {}", lesson.steps.size() + 1);
                lesson.steps.push_back(
                    stepIn(step, lesson.steps.empty() ? nullptr : &lesson.steps.back(), file.parent_path()));
            }
        } catch (const InvalidInput& error) {
            mistake = std::format("{}{}: {}", file.string(), place, error.what());
        }
    });
    if (!mistake.empty()) {
        throw InvalidInput(mistake);
    }
    return lesson;
}

} // namespace rpd
