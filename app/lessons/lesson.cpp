#include "app/lessons/lesson.h"

#include "app/document/point_edits.h"
#include "app/document/resources.h"
#include "app/lessons/sliding_planes.h"

#include <format>

namespace rpd {

namespace {

InputPtr lessonInput(const LessonData& recipe, const Progress& progress) {
    Work work{.input = loadInput(recipe.source, progress)};
    const std::string name = recipe.name.empty() ? work.input->data->name : recipe.name;
    const Dataset& loaded = *work.input->data;
    if (recipe.added.rows() > 0 && (recipe.added.cols() != loaded.dimension() || !editableByHand(loaded))) {
        throw InvalidInput(std::format("\"add\" needs points with the data's {} coordinates, and data of at most 3 "
                                       "dimensions and {} points.",
                                       loaded.dimension(), mostEditablePoints));
    }
    for (const auto& point : recipe.added.rowwise()) {
        addPoint(work, point);
    }
    Dataset data = *work.input->data;
    data.name = name;
    return loadInput(EmbeddedSource{std::make_shared<const Dataset>(std::move(data))});
}

} // namespace

std::vector<std::filesystem::path> shippedLessons() {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(resourceFolder() / "lessons", error)) {
        if (entry.path().extension() == ".json") {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Session sessionOf(const LessonStep& step, const Progress& progress) {
    Session session{.work = {.input = lessonInput(step.data, progress), .settings = step.settings}, .view = step.view};
    if (step.data.second) {
        session.work.second = loadMatchingInput(*step.data.second, *session.work.input->data, progress);
    }
    const StagePtr stage = makeStage(session.work);
    if (step.planes) {
        session.camera = planesCamera(*stage);
        return session;
    }
    Extent frame = stage->cloud->extent();
    if (step.probe) {
        frame = frame.united({*step.probe, *step.probe});
    }
    frame = padded(frame, step.margin.value_or(stage->cloud->dimension() == 3 ? 0.02 : 0.12));
    session.camera = Camera{.frame = frame, .focus = frame.center()};
    return session;
}

} // namespace rpd
