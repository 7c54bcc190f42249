#include "app/gui/views/projection_controller.h"

#include "app/document/session_file.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/save_controller.h"
#include "app/gui/views/scene_controller.h"
#include "app/results/view_axes.h"
#include "core/io/atomic_write.h"
#include "core/io/write_points.h"
#include "widgets/panels/class_panel.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/projection_panel.h"
#include "widgets/panels/section.h"
#include "widgets/panels/text.h"

#include <QMainWindow>

namespace rpd {

ProjectionController::ProjectionController(const Context& context, ProjectionPanel& panel, Section& section,
                                           ClassPanel& classes, SceneController& scene, Lane& writer)
    : Controller(context), panel_(panel), section_(section), classes_(classes), scene_(scene), writer_(writer),
      refineLane_(jobs.addLane(tr("Refining the shadow"), Lane::Policy::Latest)),
      silhouetteFollower_(results, jobs,
                          {.title = tr("Outlining the polytopes"), .scores = false, .threshold = false, .axes = true},
                          std::bind_front(&ProjectionController::findSilhouettes, this)),
      vertexFollower_(
          results, jobs,
          {.title = tr("Sampling vertices"), .pace = Follower::Pace::AtRest, .threshold = false, .axes = true},
          std::bind_front(&ProjectionController::findVertices, this)) {
    section.hide();
    connect(&document, &Document::opened, this, &ProjectionController::followDocument);
    connect(&document, &Document::viewChanged, this, &ProjectionController::followDocument);
    connect(&panel, &ProjectionPanel::edited, this, [this](const ProjectionSettings& settings) {
        reframe_ = settings.shadow && !document.view().projection.shadow;
        document.changeView([&](ViewSettings& view) { view.projection = settings; });
    });
    connect(&panel, &ProjectionPanel::exportAsked, this, &ProjectionController::exportVertices);
    connect(&classes, &ClassPanel::shownChanged, this, &ProjectionController::chooseClasses);
    connect(&silhouetteFollower_, &Follower::expired, this, [this] { showSilhouettes(nullptr); });
    for (const Lane* lane : {&silhouetteFollower_.lane(), &std::as_const(refineLane_)}) {
        connect(lane, &Lane::failed, this, [this](const QString& message) { reportProblem("shadow", message); });
    }
    connect(&vertexFollower_, &Follower::expired, this, [this](const QString& why) {
        showVertices({}, document.view().projection.vertices > 0 ? why : QString());
    });
}

void ProjectionController::followDocument() {
    if (!document.work().input) {
        return;
    }
    const Dataset& data = *document.work().input->data;
    const ViewSettings& view = document.view();
    const ViewSettings before = std::exchange(followed_, view);
    section_.setVisible(data.dimension() > 3);
    if (data.dimension() > 3) {
        ProjectionSettings shown = view.projection;
        shown.columns.clear();
        for (const Index column : shownColumns(view.projection, data)) {
            shown.columns.push_back(toQString(data.columns[column]));
        }
        panel_.present(shown, data.columns);
    }
    classes_.tick(shownClasses(view, data));
    silhouetteFollower_.setWanted(wantsSilhouettes(view, data));
    if (view.classes != before.classes || view.projection.shadow != before.projection.shadow) {
        silhouetteFollower_.renew();
    }
    vertexFollower_.setWanted(data.dimension() > 3 && view.projection.vertices > 0);
    if (view.projection.vertices != before.projection.vertices) {
        vertexFollower_.renew();
    }
}

void ProjectionController::chooseClasses(const QStringList& classes) {
    reframe_ = !classes.empty();
    document.changeView([&](ViewSettings& view) {
        if (view.classes.empty() && view.scene.coloring == Coloring::Plain) {
            view.scene.coloring = Coloring::ByClass;
        }
        view.classes = classes;
    });
}

void ProjectionController::findSilhouettes(Lane& lane, const FitPtr& fit) {
    refineLane_.cancel();
    notices.withdraw("shadow");
    lane.submit([fit, view = document.view()](const Progress& progress) { return silhouettesOf(*fit, view, progress); },
                std::bind_front(&ProjectionController::showSilhouettes, this));
}

void ProjectionController::showSilhouettes(const SilhouettesPtr& found) {
    refineLane_.cancel();
    if (found && found->unfinished() && !silhouetteFollower_.lane().busy()) {
        refineLane_.submit([found](const Progress& progress) { return refined(*found, progress); },
                           std::bind_front(&ProjectionController::showSilhouettes, this));
    }
    scene_.setSilhouettes(found);
    if (found && std::exchange(reframe_, false)) {
        scene_.frameAll();
    }
}

void ProjectionController::findVertices(Lane& lane, const FitPtr& fit) {
    const int count = document.view().projection.vertices;
    lane.submit([fit, count](const Progress& progress) { return verticesOf(*fit, count, progress); },
                [this, count](Vertices found) {
                    const QString status = document.work().second ? tr("%1 sampled. Close the second file to see them.")
                                                                  : tr("%1 sampled.");
                    showVertices(std::move(found), status.arg(countText(count)));
                });
}

void ProjectionController::showVertices(Vertices found, const QString& status) {
    vertices_ = std::move(found);
    panel_.showVertices(status, vertices_.data != nullptr);
    scene_.setVertices(vertices_);
}

void ProjectionController::exportVertices() {
    askWhereToSave(window, tr("Export the sampled vertices"), stemOf(*document.work().input) + "-vertices",
                   {".csv", ".npy"}, [this, data = vertices_.data](const std::filesystem::path& file) {
                       writer_.submit(
                           [file, data, inputs = inputFiles(document.work())](const Progress& progress) {
                               checkOutputs({file}, inputs);
                               writePoints(file, *data, {}, progress);
                           },
                           [this, file] { mention(tr("Wrote %1").arg(pathText(file))); });
                   });
}

} // namespace rpd
