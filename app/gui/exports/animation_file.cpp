#include "app/gui/exports/animation_file.h"

#include "app/document/session_file.h"
#include "app/lessons/sliding_planes.h"
#include "app/lessons/sweep_values.h"
#include "app/lessons/webp_animation.h"
#include "app/results/compose_scene.h"
#include "core/io/atomic_write.h"
#include "core/io/text.h"

#include <format>

namespace rpd {

namespace {

constexpr int framesPerSecond = 20;

struct Film {
    int frames = 0;
    std::function<std::pair<Scene, Camera>(int frame)> shot;
};

Film turntableFilm(const Scene& scene, const Camera& camera, int frames) {
    if (scene.dimension() < 3) {
        throw InvalidInput("A turntable needs data in 3 or more dimensions. Choose a sweep or the sliding planes.");
    }
    return {frames, [=](int frame) {
                Camera turned = camera;
                turned.azimuth += 360.0 * frame / frames;
                return std::pair(scene, turned);
            }};
}

Film planesFilm(const Scene& scene, const Camera& camera, const FitPtr& fit, int frames) {
    if (const QString problem = whyNoPlanes(*fit); !problem.isEmpty()) {
        throw InvalidInput(problem.toStdString());
    }
    return {frames, [=](int frame) {
                // The finished body stays for the last eighth.
                const double share = frame / (0.875 * frames);
                Scene shown = scene;
                showPlanes(shown, *fit, momentAt(share, fit->fit.descriptor.options.m));
                return std::pair(shown, planesCamera(*fit->stage, camera));
            }};
}

Film sweepFilm(const Session& session, const SceneParts& parts, const Camera& camera, Swept swept, int frames,
               const Progress& progress) {
    const std::vector<int> values = sweepValues(swept, *parts.fit, frames / 2);
    return {static_cast<int>(values.size()), [=, computer = std::make_shared<FitComputer>()](int frame) {
                FitRequest request = parts.fit->request;
                setSwept(request.work.settings, swept, values[frame]);
                const FitPtr fit = computer->compute(request, progress.silent());
                return std::pair(composeScene(session, {.stage = parts.stage, .fit = fit, .hull = parts.hull}), camera);
            }};
}

} // namespace

void checkAnimationFile(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs) {
    if (io::lowerCase(file.extension().string()) != ".webp") {
        throw InvalidInput(
            std::format("Cannot write an animation to {}. Give it a name that ends in .webp.", file.string()));
    }
    checkOutputs({file}, inputs);
}

void writeAnimation(const std::filesystem::path& file, Session session, const AnimationOptions& options,
                    const FramePainter& paint, const Progress& progress) {
    checkAnimationFile(file, inputFiles(session.work));
    if (options.size.isEmpty() ||
        std::max(options.size.width(), options.size.height()) > AnimationOptions::largestSide) {
        throw InvalidInput(
            std::format("An animation's width and height must be from 1 to {} pixels.", AnimationOptions::largestSide));
    }
    const bool sweep = options.motion == Motion::SweepCount || options.motion == Motion::SweepDepth;
    // These would have to be found again for every frame.
    if (sweep) {
        session.view.showNestedShells = false;
        session.view.colorByStability = false;
        session.view.classes.clear();
        session.view.projection.shadow = false;
    }
    const SceneParts parts = sceneParts(session, progress.silent());
    const Scene scene = composeScene(session, parts);
    const Camera camera = session.camera.value_or(framed(scene));
    const int frames = options.seconds * framesPerSecond;
    const Swept swept = options.motion == Motion::SweepCount ? Swept::Count : Swept::Depth;
    const Film film = sweep                              ? sweepFilm(session, parts, camera, swept, frames, progress)
                      : options.motion == Motion::Planes ? planesFilm(scene, camera, parts.fit, frames)
                                                         : turntableFilm(scene, camera, frames);
    WebpAnimation animation(options.size, options.quality);
    for (int frame = 0; frame < film.frames; ++frame) {
        progress.advance(static_cast<double>(frame) / film.frames);
        const auto [shown, from] = film.shot(frame);
        animation.add(paint(shown, session.view.scene, from), 1000 * options.seconds * (frame + 1) / film.frames);
    }
    animation.save(file);
}

} // namespace rpd
