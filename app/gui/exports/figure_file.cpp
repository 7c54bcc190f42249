#include "app/gui/exports/figure_file.h"

#include "app/document/restore.h"
#include "app/gui/exports/animation_file.h"
#include "app/results/compose_scene.h"
#include "core/io/atomic_write.h"
#include "core/io/read_summary.h"
#include "core/io/text.h"
#include "widgets/scene/figure.h"

#include <QBuffer>

#include <format>
#include <iostream>

namespace rpd {

namespace {

Session sessionIn(const Launch& launch) {
    if (launch.file.empty()) {
        return firstScene();
    }
    if (!isSessionFile(launch.file)) {
        return {.work = firstWork(loadInput(FileSource{launch.file, launch.readOptions}))};
    }
    const auto outcome = restore(readSession(launch.file));
    if (const auto* mismatch = std::get_if<Mismatch>(&outcome)) {
        throw InvalidInput(std::format("{}: {} Open the session in the window to locate the file.",
                                       launch.file.string(), mismatch->message()));
    }
    return std::get<Session>(outcome);
}

Session sessionFor(const Launch& launch) {
    Session session = sessionIn(launch);
    launch.adjust(session.work.settings);
    for (const std::string& line : readSummary(*session.work.input->data)) {
        std::cerr << line << '\n';
    }
    return session;
}

} // namespace

void checkFigureFile(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs) {
    if (io::lowerCase(file.extension().string()) != ".png") {
        throw InvalidInput(
            std::format("Cannot write the view to {}. Give it a name that ends in .png.", file.string()));
    }
    checkOutputs({file}, inputs);
}

void writeFigure(const std::filesystem::path& file, const QImage& image) {
    QBuffer bytes;
    if (!image.save(&bytes, "PNG")) {
        throw InvalidInput(std::format("Cannot encode {}. Choose a smaller size.", file.string()));
    }
    writeAtomically(file, std::string_view(bytes.data()));
}

void exportFigure(const Launch& launch, const std::filesystem::path& file, QSize size) {
    checkFigureFile(file, {});
    const Session session = sessionFor(launch);
    checkFigureFile(file, inputFiles(session.work));
    const Scene scene = composeScene(session, sceneParts(session));
    writeFigure(file, renderFigure(scene, session.view.scene, session.camera.value_or(framed(scene)), {.size = size}));
}

void exportAnimation(const Launch& launch, const std::filesystem::path& file, const AnimationOptions& options) {
    checkAnimationFile(file, {});
    FigureRenderer renderer;
    writeAnimation(file, sessionFor(launch), options,
                   [&](const Scene& scene, const SceneOptions& shown, const Camera& camera) {
                       return renderer.render(scene, shown, camera, {.size = options.size});
                   });
}

} // namespace rpd
