#include "tests/app/stress/random_user.h"

#include "app/gui/shell/commands.h"
#include "widgets/plots/plot.h"
#include "widgets/scene/scene_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>

#include <format>

namespace rpd::test {

namespace {

std::string tableOf(const GeneratorOptions& options) {
    const Dataset data = generate(options);
    std::string text;
    for (const std::string& column : data.columns) {
        text += column + ',';
    }
    text += "label\n";
    for (Index point = 0; point < data.size(); ++point) {
        for (const double value : data.points.row(point)) {
            text += std::format("{},", value);
        }
        text += data.labels->names[data.labels->classes[point]] + '\n';
    }
    return text;
}

/// These end the test, wait in an event loop of their own, or take minutes under a sanitizer.
bool isAvoided(const QAction& command) {
    return QStringList{"quit", "about", "exportAnimation", "gallery", "generate", "studySamples"}.contains(
               command.objectName()) ||
           command.text().contains("million");
}

} // namespace

RandomUser::RandomUser(WindowDriver& driver, ScratchFolder& folder, std::uint64_t seed)
    : driver_(driver), folder_(folder), random_(seed),
      files_{folder.put("cluster.csv", tableOf({.size = 3000, .outlierShare = 0.02})),
             folder.put("torus.csv", tableOf({.shape = Shape::Torus, .size = 500, .outlierShare = 0.02})),
             folder.put("plane.csv", tableOf({.size = 80, .dimension = 2, .outlierShare = 0.05})),
             folder.put("wide.csv", tableOf({.size = 300, .dimension = 9, .outlierShare = 0.03})),
             folder.put("flat.csv", "x,y,z\n0,0,1\n2,0,1\n0,3,1\n2,2,1\n1,,1\n1,1,1\n"),
             folder.put("one.csv", "x,y,z\n1,2,3\n"),
             folder.put("damaged.ply", "ply\nformat ascii 1.0\nelement vertex 9\n")} {}

int RandomUser::below(qsizetype count) {
    return static_cast<int>(random_.uniform() * static_cast<double>(count));
}

QPoint RandomUser::placeIn(const QWidget& widget) {
    const int x = below(widget.width());
    return {x, below(widget.height())};
}

/// One that a user can reach; null if there is none.
template <class Widget>
Widget* RandomUser::any() {
    QList<Widget*> all = driver_.window.findChildren<Widget*>();
    all.removeIf([&](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &driver_.window;
    });
    return all.value(below(all.size()));
}

void RandomUser::act() {
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        answer(*dialog);
    } else if (const int choice = below(100); choice < 18) {
        dragSlider();
    } else if (choice < 30) {
        workView();
    } else if (choice < 36) {
        workPlot();
    } else if (choice < 58) {
        workControl();
    } else if (choice < 66) {
        trigger(driver_.find<QAction>(below(3) == 0 ? "redo" : "undo"));
    } else if (choice < 71) {
        trigger(driver_.find<QAction>("open"));
    } else if (choice < 74) {
        cancelWork();
    } else {
        giveCommand();
    }
    QTest::qWait(below(4) == 0 ? below(20) : 0);
}

void RandomUser::answer(QWidget& dialog) {
    if (const auto* question = qobject_cast<QMessageBox*>(&dialog)) {
        const QMessageBox::StandardButton choice = below(4) == 0 ? QMessageBox::Cancel : QMessageBox::Discard;
        QTest::mouseClick(question->button(below(8) == 0 ? QMessageBox::Save : choice), Qt::LeftButton);
    } else if (auto* codes = dialog.findChild<QLineEdit*>("codesTrain"); codes != nullptr && codes->text().isEmpty()) {
        codes->setText(QString::fromStdString(files_[below(std::ssize(files_))].string()));
    } else if (const auto* files = qobject_cast<QFileDialog*>(&dialog); files == nullptr) {
        QTest::keyClick(&dialog, below(2) == 0 ? Qt::Key_Return : Qt::Key_Escape);
    } else if (files->fileMode() == QFileDialog::Directory || below(8) == 0) {
        QTest::keyClick(&dialog, Qt::Key_Escape);
    } else {
        const std::filesystem::path session = folder_ / "written.rpd";
        std::filesystem::path file = exists(session) && below(6) == 0 ? session : files_[below(std::ssize(files_))];
        if (files->acceptMode() == QFileDialog::AcceptSave) {
            file = folder_ / ("written." + files->defaultSuffix());
            // Or the dialog would ask about replacing it.
            remove(file);
        }
        auto* name = files->findChild<QLineEdit*>("fileNameEdit");
        name->setText(QString::fromStdString(file.string()));
        QTest::keyClick(name, Qt::Key_Return);
    }
}

void RandomUser::drag(QWidget& widget, const std::function<QPoint()>& place, Qt::KeyboardModifiers modifiers) {
    QPoint last = place();
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, last);
    for (int moves = below(4); moves > 0; --moves) {
        QTest::mouseMove(&widget, last = place());
        QCoreApplication::processEvents();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, last);
}

void RandomUser::dragSlider() {
    if (auto* slider = any<QSlider>()) {
        // The last quarter of m only takes longer.
        const int reach = slider->width() * (slider->objectName() == "mSlider" ? 3 : 4) / 4;
        drag(*slider, [&] { return QPoint(below(reach), slider->height() / 2); });
    }
}

void RandomUser::workView() {
    if (auto* view = any<SceneView>()) {
        const std::array modifiers = {Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier};
        const Qt::KeyboardModifier held = modifiers.at(below(4));
        const PointCloud* cloud = view->scene().data.cloud.get();
        const QPoint start = cloud != nullptr && below(2) == 0
                                 ? view->pixelOf(cloud->position(below(cloud->size()))).toPoint()
                                 : placeIn(*view);
        bool first = view->rect().contains(start);
        drag(*view, [&] { return std::exchange(first, false) ? start : placeIn(*view); }, held);
    }
}

void RandomUser::workPlot() {
    if (auto* plot = any<Plot>(); plot != nullptr && plot->canvas()->isVisible()) {
        drag(*plot->canvas(), [&] { return placeIn(*plot->canvas()); });
    }
}

void RandomUser::workControl() {
    const Qt::Key key = below(2) == 0 ? Qt::Key_Up : Qt::Key_Down;
    const int kind = below(10);
    if (auto* tabs = any<QTabBar>(); tabs != nullptr && kind < 2) {
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(below(tabs->count())).center());
    } else if (auto* choice = any<QComboBox>(); choice != nullptr && kind < 4) {
        QTest::keyClick(choice, key);
    } else if (auto* box = any<QAbstractSpinBox>(); box != nullptr && kind < 5) {
        QTest::keyClick(box, key);
    } else if (auto* table = any<QAbstractItemView>(); table != nullptr && kind < 6) {
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, placeIn(*table->viewport()));
    } else if (auto* button = any<QAbstractButton>(); button != nullptr && !button->parent()->inherits("QToolBar") &&
                                                      !button->parent()->inherits("QMenuBar")) {
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(10, button->height() / 2));
    }
}

void RandomUser::giveCommand() {
    // The lessons are listed when their menu is first shown.
    Q_EMIT driver_.find<QMenu>("lessonsMenu").aboutToShow();
    QList<QAction*> all = driver_.find<Commands>().findChildren<QAction*>();
    all.removeIf([](const QAction* command) { return isAvoided(*command); });
    trigger(*all[below(all.size())]);
}

/// By its key where it has one, and otherwise as its menu does.
void RandomUser::trigger(QAction& command) {
    if (!command.shortcut().isEmpty() && driver_.window.isActiveWindow()) {
        QTest::keySequence(&driver_.window, command.shortcut());
    } else if (command.isEnabled()) {
        command.trigger();
    }
}

void RandomUser::cancelWork() {
    auto& cancel = driver_.find<QAbstractButton>("cancelWork");
    const auto offered = [&] { return cancel.isVisible() || !driver_.window.jobs().busy(); };
    if (QTest::qWaitFor(offered, 500) && cancel.isVisible() && QApplication::activeModalWidget() == nullptr) {
        QTest::mouseClick(&cancel, Qt::LeftButton);
    }
}

void RandomUser::comeToRest() {
    const auto clickIf = [&](const char* name, bool onlyIfChecked) {
        auto* button = driver_.window.findChild<QAbstractButton*>(name);
        const bool clicks = button != nullptr && (onlyIfChecked ? button->isChecked() : button->isVisible());
        if (clicks) {
            button->click();
        }
        return clicks;
    };
    const auto resting = [&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            answer(*dialog);
            return false;
        }
        // The sliding planes hide the flags.
        driver_.find<QAction>("planes").setChecked(false);
        return !clickIf("playM", true) && !clickIf("playL", true) && !clickIf("leaveStudy", false) &&
               !clickIf("resume", false) && !driver_.window.jobs().busy();
    };
    if (!QTest::qWaitFor(resting, std::chrono::minutes(5))) {
        throw std::runtime_error("The window never came to rest");
    }
    // A notice about cancelled work may have been closed unanswered.
    const_cast<Results&>(driver_.window.results()).resume();
    if (!QTest::qWaitFor(resting, std::chrono::minutes(5))) {
        throw std::runtime_error("The window never finished its work");
    }
}

} // namespace rpd::test
