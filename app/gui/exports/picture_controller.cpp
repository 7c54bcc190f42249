#include "app/gui/exports/picture_controller.h"

#include "app/document/session_file.h"
#include "app/gui/exports/figure_file.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/save_controller.h"
#include "core/io/atomic_write.h"
#include "widgets/panels/image_size_dialog.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/parts.h"
#include "widgets/plots/plot.h"
#include "widgets/scene/figure.h"
#include "widgets/scene/scene_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace rpd {

namespace {

/// Sharp on a slide, and in the view's proportions.
QSize usualSize(const QWidget& view) {
    return view.size().scaled(2400, 2400, Qt::KeepAspectRatio);
}

} // namespace

PictureController::PictureController(const Context& context, SceneView& view, QMenu& plotMenu, Lane& writer)
    : Controller(context), view_(view), plotMenu_(plotMenu), writer_(writer) {
    connect(commands.exportView, &QAction::triggered, this, &PictureController::askForViewSize);
    connect(commands.copyView, &QAction::triggered, this, [this] {
        attempt([&] {
            QGuiApplication::clipboard()->setImage(view_.figure(usualSize(view_)));
            mention(tr("The view is on the clipboard."));
        });
    });
    for (QAction* command : {commands.exportView, commands.copyView}) {
        command->setEnabled(false);
        connect(&results, &Results::stageChanged, this,
                [this, command] { command->setEnabled(results.stage() != nullptr); });
    }

    for (Plot* plot : window.findChildren<Plot*>()) {
        offerExport(*plot, [this] { return Origin{stemOf(*document.work().input), {}}; });
    }
}

void PictureController::offerExport(Plot& plot, const std::function<Origin()>& origin) {
    QAction* command = commands.add("export_" + plot.objectName(), plot.accessibleName() + u'…',
                                    tr("Save this plot as SVG, PDF, PNG or CSV. It must be on show."));
    plotMenu_.addAction(Commands::scoped(Commands::Scope::Anywhere, command));
    connect(command, &QAction::triggered, &plot, [this, &plot, origin] { askWhereToSavePlot(plot, origin()); });
    connect(&plotMenu_, &QMenu::aboutToShow, &plot,
            [command, &plot] { command->setEnabled(plot.isVisible() && plot.hasData()); });
    addContextMenu(plot, origin);
}

void PictureController::askForViewSize() {
    auto* dialog = new ImageSizeDialog(usualSize(view_), largestFigureSide, &window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        askWhereToSave(window, tr("Export the view"), stemOf(*document.work().input), {".png"},
                       [this, size = dialog->imageSize()](const std::filesystem::path& file) { saveView(file, size); });
    });
    openDialog(*dialog);
}

void PictureController::saveView(const std::filesystem::path& file, QSize size) {
    attempt([&] {
        checkFigureFile(file, inputFiles(document.work()));
        writer_.submit([file, image = view_.figure(size)](const Progress&) { writeFigure(file, image); },
                       [this, file] { mention(tr("Wrote %1").arg(pathText(file))); });
    });
}

void PictureController::askWhereToSavePlot(Plot& plot, const Origin& origin) {
    const std::string stem = origin.stem + "-" + plot.objectName().toStdString();
    askWhereToSave(window, tr("Export: %1").arg(plot.accessibleName()), stem, {".svg", ".pdf", ".png", ".csv"},
                   [this, &plot, origin](const std::filesystem::path& file) {
                       attempt([&] {
                           checkOutputs({file}, inputFiles(document.work()));
                           checkOutputs({file}, origin.files);
                           plot.save(file);
                           mention(tr("Wrote %1").arg(pathText(file)));
                       });
                   });
}

void PictureController::addContextMenu(Plot& plot, const std::function<Origin()>& origin) {
    plot.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&plot, &QWidget::customContextMenuRequested, this, [this, &plot, origin](const QPoint& place) {
        if (!plot.hasData()) {
            return;
        }
        auto* menu = new QMenu(&window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("&Export…"), this, [this, &plot, origin] { askWhereToSavePlot(plot, origin()); });
        menu->addAction(tr("&Copy"), this,
                        [this, &plot] { attempt([&] { QGuiApplication::clipboard()->setImage(plot.image()); }); });
        menu->popup(plot.mapToGlobal(place));
    });
}

void PictureController::attempt(const std::function<void()>& draw) {
    notices.withdraw("write");
    try {
        draw();
    } catch (const std::exception& error) {
        reportProblem("write", QString::fromUtf8(error.what()));
    }
}

} // namespace rpd
