#include "core/io/settings_json.h"

#include <nlohmann/json.hpp>

namespace rpd {
namespace {

void requireObject(const Json& value) {
    if (!value.is_object()) {
        throw InvalidInput("settings must be an object of names and values.");
    }
}

} // namespace

Json toJson(const FitSettings& settings) {
    Json object = Json::object();
    for (const SettingField& field : settingFields()) {
        if (const auto text = field.format(settings)) {
            object[field.name] = *text;
        }
    }
    return object;
}

FitSettings fitSettingsFromJson(const Json& object) {
    requireObject(object);
    SettingTexts given;
    for (const SettingField& field : settingFields()) {
        if (object.contains(field.name)) {
            given.emplace(field.name, jsonString(object, field.name));
        }
    }
    FitSettings settings;
    applySettings(settings, given);
    return settings;
}

Json toJson(const ReadOptions& options, const std::filesystem::path& folder) {
    Json object = Json::object();
    if (!options.columns.empty()) {
        object["columns"] = options.columns;
    }
    if (options.label) {
        object["label"] = *options.label;
    }
    if (options.labelFile) {
        object["labels"] = proximate(absolute(*options.labelFile), absolute(folder / ".")).generic_string();
    }
    if (!options.measurementsOnly) {
        object["measurements_only"] = false;
    }
    return object;
}

ReadOptions readOptionsFromJson(const Json& object, const std::filesystem::path& folder) {
    requireObject(object);
    ReadOptions options;
    if (object.contains("columns")) {
        options.columns = jsonStrings(object, "columns");
    }
    if (object.contains("label")) {
        options.label = jsonString(object, "label");
    }
    if (object.contains("labels")) {
        const std::filesystem::path file = folder / jsonString(object, "labels");
        std::error_code error;
        const std::filesystem::path resolved = weakly_canonical(file, error);
        options.labelFile = error ? file : resolved;
    }
    if (object.contains("measurements_only")) {
        options.measurementsOnly = jsonBool(object, "measurements_only");
    }
    return options;
}

} // namespace rpd
