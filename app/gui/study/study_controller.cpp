#include "app/gui/study/study_controller.h"

#include "app/gui/exports/picture_controller.h"
#include "app/study/workspace.h"
#include "widgets/plots/plot.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace rpd {

StudyController::StudyController(const Context& context, QMenu& samples, PictureController& pictures,
                                 std::vector<QWidget*> explorer)
    : Controller(context), pictures_(pictures), explorer_(std::move(explorer)) {
    samples.addSeparator();
    const auto add = [&](const QString& name, const QString& title, const QString& help,
                         void (StudyWorkspace::*act)()) {
        QAction* command = Commands::scoped(Commands::Scope::Anywhere, commands.add(name, title, help));
        samples.addAction(command);
        connect(command, &QAction::triggered, this, [this, act] { (enter().*act)(); });
    };
    add("studySamples", tr("Study: AE against VAE on Fashion-MNIST"),
        tr("The poster's study of what autoencoders learn, on ready-made codes."), &StudyWorkspace::openSamples);
    add("studyCodes", tr("Study your own embedding…"), tr("Run the poster's study on labelled codes."),
        &StudyWorkspace::askForCodes);
    add("studyImages", tr("Train an autoencoder to study…"), tr("Make an embedding from images."),
        &StudyWorkspace::showTraining);
    connect(&document, &Document::opened, this, [this] {
        const FileSource* source = document.work().input->file();
        const std::filesystem::path file = source != nullptr ? source->file : "";
        // An automatic reload is no wish to leave.
        if (std::exchange(file_, file) != file || file.empty()) {
            leave();
        }
    });
}

StudyController::~StudyController() = default;

bool StudyController::training() const {
    return workspace_ && workspace_->training();
}

StudyWorkspace& StudyController::enter() {
    if (!workspace_) {
        workspace_ = std::make_unique<StudyWorkspace>(jobs, notices);
        workspace_->hide();
        static_cast<QBoxLayout*>(window.centralWidget()->layout())->addWidget(workspace_.get(), 1);
        connect(workspace_.get(), &StudyWorkspace::leaveAsked, this, &StudyController::leave);
        for (Plot* plot : workspace_->findChildren<Plot*>()) {
            pictures_.offerExport(*plot, [this] { return Origin{"study", workspace_->model().inputFiles()}; });
        }
        for (QAction* command : commands.findChildren<QAction*>()) {
            if (Commands::scopeOf(*command) == Commands::Scope::ExplorerExport) {
                explorersExports_.push_back(command);
            } else if (Commands::scopeOf(*command) == Commands::Scope::Explorer) {
                connect(command, &QAction::triggered, this, &StudyController::leave);
            }
        }
    }
    for (QAction* command : explorersExports_) {
        command->setVisible(false);
    }
    if (workspace_->isHidden()) {
        for (QWidget* part : explorer_) {
            covers_.push_back(std::make_unique<Cover>(*part));
        }
        workspace_->show();
    }
    return *workspace_;
}

void StudyController::leave() {
    if (workspace_) {
        workspace_->hide();
    }
    for (QAction* command : explorersExports_) {
        command->setVisible(true);
    }
    covers_.clear();
}

} // namespace rpd
