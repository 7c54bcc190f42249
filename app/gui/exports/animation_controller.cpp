#include "app/gui/exports/animation_controller.h"

#include "app/gui/exports/animation_file.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/save_controller.h"
#include "widgets/lessons/animation_dialog.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/parts.h"
#include "widgets/scene/figure.h"

#include <QMainWindow>

#include <future>

namespace rpd {

AnimationController::AnimationController(const Context& context)
    : Controller(context), writer_(jobs.addLane(tr("Writing the animation"), Lane::Policy::Every)) {
    connect(&writer_, &Lane::failed, this, [this](const QString& message) { reportProblem("write", message); });
    commands.exportAnimation->setEnabled(false);
    connect(&results, &Results::fitChanged, this,
            [this] { commands.exportAnimation->setEnabled(results.fit() != nullptr); });
    connect(commands.exportAnimation, &QAction::triggered, this, [this] {
        if (commands.planes->isChecked()) {
            options_.motion = Motion::Planes;
        }
        auto* dialog = new AnimationDialog(options_, &window);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            options_ = dialog->options();
            askWhereToSave(window, dialog->windowTitle(), stemOf(*document.work().input), {".webp"},
                           std::bind_front(&AnimationController::write, this));
        });
        openDialog(*dialog);
    });
}

AnimationController::~AnimationController() {
    // The writer would otherwise wait for a frame that nobody draws.
    writer_.cancel();
}

void AnimationController::write(const std::filesystem::path& file) {
    notices.withdraw("write");
    if (!renderer_) {
        renderer_ = std::make_unique<FigureRenderer>();
    }
    const FigureOptions figure{.size = options_.size, .theme = themeOf(window.palette()).kind};
    writer_.submit(
        [lane = &writer_, renderer = renderer_.get(), file, figure, options = options_,
         session = document.session()](const Progress& progress) {
            const auto paint = [&](const Scene& scene, const SceneOptions& shown, const Camera& camera) {
                const auto task = std::make_shared<std::packaged_task<QImage()>>([=] {
                    progress.check();
                    return renderer->render(scene, shown, camera, figure);
                });
                std::future<QImage> frame = task->get_future();
                QMetaObject::invokeMethod(lane, [task] { (*task)(); }, Qt::QueuedConnection);
                while (frame.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
                    progress.check();
                }
                return frame.get();
            };
            writeAnimation(file, session, options, paint, progress);
        },
        [this, file] { mention(tr("Wrote %1").arg(pathText(file))); });
}

} // namespace rpd
