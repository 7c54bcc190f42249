#include "app/document/session_file.h"

#include "app/document/source_json.h"
#include "app/document/view_json.h"
#include "core/base/limits.h"
#include "core/io/atomic_write.h"
#include "core/io/settings_json.h"
#include "core/io/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>

namespace rpd {

namespace {

constexpr JsonFileKind sessionKind{"rpd-session", "session", 2};

/// With links resolved, so that a path relative to it means the same however the session file is reached.
std::filesystem::path folderOf(const std::filesystem::path& file) {
    return weakly_canonical(absolute(file)).parent_path();
}

std::vector<Index> rowsFrom(const Json& object, std::string_view key) {
    const Json& rows = jsonMember(object, key);
    if (!rows.is_array() || !std::ranges::all_of(rows, &Json::is_number_unsigned)) {
        throw InvalidInput(std::format("\"{}\" must be a list of row indices.", key));
    }
    return rows.get<std::vector<Index>>();
}

SavedSession sessionFrom(const Json& content, const std::filesystem::path& folder) {
    SavedSession saved{.data = dataFromJson(jsonMember(content, "data"), folder),
                       .settings = fitSettingsFromJson(jsonMember(content, "settings")),
                       .leftOutRows = rowsFrom(content, "left_out"),
                       .selectedRows = rowsFrom(content, "selected"),
                       .view = viewFromJson(jsonMember(content, "view"))};
    if (content.contains("second")) {
        saved.second = dataFromJson(content["second"], folder);
        if (!std::holds_alternative<FileSource>(saved.second->source)) {
            throw InvalidInput("\"second\" must be a file.");
        }
    }
    if (content.contains("normal_class")) {
        saved.normalClass = jsonString(content, "normal_class");
    }
    if (content.contains("selected_facet")) {
        saved.selectedFacet = static_cast<int>(jsonInteger(content, "selected_facet", 0, limits::halfSpaces));
    }
    if (content.contains("camera")) {
        saved.camera = cameraFromJson(content["camera"]);
    }
    if (const ReadOptions* options = readOptions(saved.data.source); options != nullptr && content["version"] == 1) {
        // Its default coordinates included times, codes and constants.
        ReadOptions migrated = *options;
        migrated.measurementsOnly = !options->columns.empty();
        saved.data.source = withReadOptions(saved.data.source, migrated);
    }
    return saved;
}

} // namespace

bool isSessionFile(const std::filesystem::path& file) {
    return io::lowerCase(file.extension().string()) == sessionExtension;
}

void writeSession(const std::filesystem::path& file, const Session& session, GeneratedAs form) {
    const Work& work = session.work;
    checkOutputs({file}, inputFiles(work));
    const std::filesystem::path folder = folderOf(file);
    const Dataset& data = *work.input->data;

    Json content = {{"settings", toJson(work.settings)}, {"view", viewToJson(session.view)}};
    if (session.camera) {
        content["camera"] = cameraToJson(*session.camera);
    }
    if (work.normalClass) {
        content["normal_class"] = *work.normalClass;
    }
    content["left_out"] = rowsOfPoints(data, pointsOf(work.leftOut));
    content["selected"] = rowsOfPoints(data, pointsOf(session.selection.points));
    if (session.selection.facet) {
        content["selected_facet"] = *session.selection.facet;
    }
    if (work.second) {
        content["second"] = inputToJson(*work.second, folder, form);
    }
    content["data"] = inputToJson(*work.input, folder, form);
    writeJsonFile(file, sessionKind, content);
}

SavedSession readSession(const std::filesystem::path& file) {
    SavedSession saved;
    readJsonFile(file, sessionKind, [&](const Json& content) { saved = sessionFrom(content, folderOf(file)); });
    return saved;
}

std::vector<std::filesystem::path> inputFiles(const Work& work) {
    std::vector<std::filesystem::path> files;
    for (const InputPtr& input : {work.input, work.second, work.input ? work.input->original : nullptr}) {
        if (input && input->file() != nullptr) {
            std::ranges::copy(input->file()->files(), std::back_inserter(files));
        }
    }
    return files;
}

} // namespace rpd
