#include "app/gui/main_window.h"

#include "app/gui/exports/animation_controller.h"
#include "app/gui/exports/export_controller.h"
#include "app/gui/exports/picture_controller.h"
#include "app/gui/files/gallery_controller.h"
#include "app/gui/files/loader.h"
#include "app/gui/files/open_controller.h"
#include "app/gui/files/recovery_controller.h"
#include "app/gui/files/reload_controller.h"
#include "app/gui/files/save_controller.h"
#include "app/gui/shell/help_controller.h"
#include "app/gui/shell/status_controller.h"
#include "app/gui/study/study_controller.h"
#include "app/gui/teaching/hands_on_controller.h"
#include "app/gui/teaching/lesson_controller.h"
#include "app/gui/teaching/planes_controller.h"
#include "app/gui/teaching/play_controller.h"
#include "app/gui/teaching/presentation_controller.h"
#include "app/gui/teaching/probe_controller.h"
#include "app/gui/tuning/comparison_controller.h"
#include "app/gui/tuning/distribution_controller.h"
#include "app/gui/tuning/ranking_controller.h"
#include "app/gui/tuning/settings_controller.h"
#include "app/gui/tuning/stability_controller.h"
#include "app/gui/tuning/sweep_controller.h"
#include "app/gui/tuning/table_controller.h"
#include "app/gui/views/projection_controller.h"
#include "app/gui/views/scene_controller.h"
#include "app/gui/views/selection_controller.h"
#include "app/gui/views/view_controller.h"
#include "widgets/panels/notice_bar.h"

#include <QCloseEvent>
#include <QLabel>
#include <QToolBar>

namespace rpd {

struct MainWindow::Parts {
    explicit Parts(QMainWindow& owner) : window(owner) {}

    QMainWindow& window;
    Commands& commands = *new Commands(&window);
    Menus menus = arrangeMenus(window, commands);
    WindowLayout widgets = layOut(window);

    Document document;
    Jobs jobs;
    /// Of lanes that are slow at once, the first made has the progress display.
    Lane& writer = jobs.addLane(tr("Writing"), Lane::Policy::Every);
    Results results{document, jobs};
    Context context{window, *widgets.notices, commands, document, jobs, results};

    SaveController saver{context, writer};
    Loader loader{context, saver};
    OpenController opener{context, menus, loader, saver};
    ReloadController reloader{context, loader};
    StatusController status{context, loader, *widgets.side.summary, *widgets.progress};
    SettingsController settings{context, widgets.side};
    ViewController view{context, menus};
    SelectionController selection{context, *widgets.view, *widgets.inspector};
    StabilityController stability{context, *widgets.pages.stability, selection};
    SceneController scene{context, *widgets.view, *widgets.thinning, selection, stability};
    DistributionController distribution{context, widgets.pages, selection};
    ComparisonController comparison{context, *widgets.side.comparison};
    SweepController sweeps{context, *widgets.pages.depthSweep, *widgets.pages.countSweep};
    RankingController ranking{context, widgets.pages};
    TableController table{context, *widgets.pages.table, selection, stability};
    HandsOnController handsOn{context, *widgets.view};
    ProbeController probe{context, *widgets.view};
    PlanesController planes{context, *widgets.view, *widgets.player};
    PlayController play{context, *widgets.side.sliders};
    LessonController lessons{context, *menus.lessons, widgets, planes, probe};
    PresentationController presentation{context, *widgets.plots, *menus.tools};
    GalleryController gallery{context, *menus.samples, opener};
    AnimationController animations{context};
    ExportController exporter{context, *menus.exports, writer};
    PictureController pictures{context, *widgets.view, *menus.plots, writer};
    ProjectionController projection{
        context, *widgets.side.projection, *widgets.side.projectionSection, *widgets.side.classes, scene, writer};
    StudyController study{context, *menus.samples, pictures, {widgets.explorer, menus.tools, widgets.pages.tally}};
    HelpController help{context};
    RecoveryController recovery{context, loader, saver};
};

MainWindow::MainWindow(const Launch& launch) : parts_(std::make_unique<Parts>(*this)) {
    setWindowIcon(QIcon(":/rpd-explorer.svg"));
    connect(parts_->commands.quit, &QAction::triggered, this, &QWidget::close);
    parts_->loader.open(launch);
}

MainWindow::~MainWindow() = default;

Document& MainWindow::document() {
    return parts_->document;
}

const Results& MainWindow::results() const {
    return parts_->results;
}

const Jobs& MainWindow::jobs() const {
    return parts_->jobs;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (parts_->writer.busy() || parts_->animations.busy()) {
        event->ignore();
        parts_->widgets.notices->post(
            {"write", Notice::Tone::Information, tr("A file was still being written, so the window stayed open.")});
    } else if (parts_->study.training()) {
        event->ignore();
        parts_->widgets.notices->post(
            {"write", Notice::Tone::Information,
             tr("A network is being trained, so the window stayed open. Cancel the training to close it.")});
    } else if (parts_->document.ownWorkModified() && !mayClose_) {
        event->ignore();
        parts_->saver.beforeClosing([this] {
            mayClose_ = true;
            close();
            mayClose_ = false;
        });
    } else {
        parts_->commands.present->setChecked(false);
        parts_->document.takeBack();
        rememberLayout(*this);
        parts_->recovery.finish();
    }
}

} // namespace rpd
