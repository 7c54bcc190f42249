#include "app/gui/files/gallery_controller.h"

#include "app/gui/files/open_controller.h"
#include "app/results/compose_scene.h"
#include "widgets/lessons/gallery_dialog.h"
#include "widgets/panels/parts.h"
#include "widgets/scene/figure.h"

#include <QMainWindow>
#include <QMenu>

namespace rpd {

namespace {

Scene thumbnailScene(std::optional<Source> source, const Progress& progress) {
    constexpr Index mostPoints = 30'000;
    if (auto* recipe = source ? std::get_if<GeneratorOptions>(&*source) : nullptr) {
        recipe->size = std::min(recipe->size, mostPoints);
    }
    const Session session = source ? Session{.work = {.input = loadInput(*source, progress)}} : firstScene();
    Scene scene = composeScene(session, sceneParts(session, progress));
    scene.hullText = scene.descriptorText = {};
    scene.caption.clear();
    return scene;
}

} // namespace

GalleryController::GalleryController(const Context& context, QMenu& menu, OpenController& opener)
    : Controller(context), opener_(opener), lane_(jobs.addLane(tr("Drawing the gallery"), Lane::Policy::Latest)) {
    connect(commands.gallery, &QAction::triggered, this, &GalleryController::showGallery);
    menu.addAction(commands.gallery);
    menu.addSeparator();
    for (const Sample& sample : samples_) {
        const QString name = sample.source ? QString("sample%1").arg(menu.actions().size()) : "sampleFirst";
        QAction* command = commands.add(name, sample.title, sample.description);
        connect(command, &QAction::triggered, this, [this, &sample] { openSample(sample); });
        menu.addAction(command);
    }
    connect(&lane_, &Lane::failed, this, [this](const QString& message) { reportProblem("open", message); });
}

GalleryController::~GalleryController() = default;

void GalleryController::openSample(const Sample& sample) {
    sample.source ? opener_.openSource(*sample.source) : opener_.openFile({});
}

void GalleryController::showGallery() {
    dialog_ = new GalleryDialog(&window);
    for (const Sample& sample : samples_) {
        dialog_->addSample(sample.title, sample.description);
    }
    for (int sample = 0; sample < std::ssize(thumbnails_); ++sample) {
        dialog_->setThumbnail(sample, thumbnails_[sample]);
    }
    connect(dialog_, &QDialog::finished, &lane_, &Lane::cancel);
    connect(dialog_, &QDialog::accepted, this, [this] { openSample(samples_.at(dialog_->chosen())); });
    openDialog(*dialog_);
    renderer_ = std::make_unique<FigureRenderer>();
    drawNextThumbnail();
}

void GalleryController::drawNextThumbnail() {
    if (thumbnails_.size() == samples_.size()) {
        renderer_.reset();
        return;
    }
    lane_.submit([source = samples_[thumbnails_.size()].source](
                     const Progress& progress) { return thumbnailScene(source, progress.silent()); },
                 [this](const Scene& scene) {
                     const bool classes = scene.data.labels && scene.data.labels->names.front() != "normal";
                     const SceneOptions options{.arrangement = Arrangement::Overlay,
                                                .coloring = classes ? Coloring::ByClass : Coloring::Plain,
                                                .showHull = false,
                                                .showCenter = false,
                                                .showAxes = false,
                                                .showLegend = false};
                     Camera camera = framed(scene, Framing::Descriptor);
                     camera.zoom = scene.dimension() == 3 ? 1.3 : 1;
                     const double ratio = window.devicePixelRatioF();
                     try {
                         thumbnails_.push_back(renderer_->render(
                             scene, options, camera,
                             {GalleryDialog::thumbnailSize * ratio, 0.45 * ratio, themeOf(window.palette()).kind}));
                     } catch (const InvalidInput& error) {
                         reportProblem("open", QString::fromUtf8(error.what()));
                         return;
                     }
                     thumbnails_.back().setDevicePixelRatio(ratio);
                     dialog_->setThumbnail(static_cast<int>(thumbnails_.size()) - 1, thumbnails_.back());
                     drawNextThumbnail();
                 });
}

} // namespace rpd
