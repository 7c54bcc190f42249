#include "app/gui/views/view_controller.h"

#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace rpd {

ViewController::ViewController(const Context& context, const Menus& menus) : Controller(context) {
    auto* arrangements = new QActionGroup(this);
    addChoice(arrangements->addAction(commands.sideBySide),
              [](ViewSettings& view) { view.scene.arrangement = Arrangement::SideBySide; });
    addChoice(arrangements->addAction(commands.overlay),
              [](ViewSettings& view) { view.scene.arrangement = Arrangement::Overlay; });
    addColorings(*menus.coloring);
    addAxisScalings(*menus.axisScaling);
    addSwitches(*menus.layers);
    addThemes(*menus.theme);
    for (const auto& [command, factor] : {std::pair(commands.largerPoints, 1.25), {commands.smallerPoints, 0.8}}) {
        connect(command, &QAction::triggered, this, [this, factor] {
            document.changeView([&](ViewSettings& view) {
                view.scene.pointSize = std::clamp(view.scene.pointSize * factor, smallestPointSize, largestPointSize);
            });
        });
    }
    connect(&document, &Document::viewChanged, this, &ViewController::present);
    present();
}

void ViewController::addChoice(QAction* action, const Change& change) {
    connect(action, &QAction::triggered, this, [this, change] { document.changeView(change); });
    tickers_.emplace_back([action, change](const ViewSettings& view) {
        ViewSettings changed = view;
        change(changed);
        action->setChecked(changed == view);
    });
}

void ViewController::addColorings(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& title, const QString& help, Coloring coloring,
                         bool byStability) {
        QAction* action = group->addAction(commands.addSwitch(name, title, help));
        addChoice(action, [=](ViewSettings& view) {
            view.scene.coloring = coloring;
            view.colorByStability = byStability;
        });
        return action;
    };
    add("colorPlain", tr("&Plain"), tr("Give all points one colour."), Coloring::Plain, false);
    add("colorByDistance", tr("By scaling &distance"), tr("Colour each point by its distance."), Coloring::ByValue,
        false);
    QAction* byClass =
        add("colorByClass", tr("By &class"), tr("Colour each point by its label."), Coloring::ByClass, false);
    add("colorByStability", tr("By &stability"), tr("Colour each point by the share of seeds that flag it."),
        Coloring::ByValue, true);
    menu.addActions(group->actions());
    connect(&document, &Document::opened, this, [this, byClass] {
        byClass->setEnabled(document.work().input->data->labels.has_value());
        if (byClass->isChecked() && !byClass->isEnabled()) {
            document.changeView([](ViewSettings& view) { view.scene.coloring = Coloring::Plain; });
        }
    });
}

void ViewController::addAxisScalings(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& title, const QString& help, AxisScaling scaling) {
        addChoice(group->addAction(commands.addSwitch(name, title, help)),
                  [=](ViewSettings& view) { view.scene.axisScaling = scaling; });
    };
    add("axesAutomatic", tr("&Automatic"), tr("Stretch the axes only if their ranges are very unequal."),
        AxisScaling::Automatic);
    add("axesEqual", tr("&True to scale"), tr("Give all axes one scale."), AxisScaling::Equal);
    add("axesStretched", tr("&Stretched"), tr("Give each axis its own scale."), AxisScaling::Stretched);
    menu.addActions(group->actions());
}

void ViewController::addSwitches(QMenu& menu) {
    for (const ViewSwitch& option : viewSwitches()) {
        QAction* action = commands.addSwitch(QString("show_") + option.name, tr(option.title), tr(option.help));
        menu.addAction(action);
        connect(action, &QAction::triggered, this, [this, &option](bool on) {
            document.changeView([&](ViewSettings& view) { option.value(view) = on; });
        });
        tickers_.emplace_back([action, &option](ViewSettings view) { action->setChecked(option.value(view)); });
    }
}

void ViewController::addThemes(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& title, const QString& help,
                         std::optional<ThemeKind> kind) {
        QAction* action = group->addAction(commands.addSwitch(name, title, help));
        Commands::scoped(Commands::Scope::Anywhere, action);
        connect(action, &QAction::triggered, this, [name, kind] {
            QSettings().setValue("theme", name);
            applyTheme(kind.value_or(systemTheme()));
        });
        if (QSettings().value("theme", "themeSystem").toString() == name) {
            action->setChecked(true);
            applyTheme(kind.value_or(systemTheme()));
        }
    };
    add("themeSystem", tr("As the &desktop"), tr("Take the desktop's theme."), {});
    add("themeLight", tr("&Light"), tr("Dark on light."), ThemeKind::Light);
    add("themeDark", tr("D&ark"), tr("Light on dark."), ThemeKind::Dark);
    menu.addActions(group->actions());
}

void ViewController::present() {
    for (const auto& tick : tickers_) {
        tick(document.view());
    }
}

} // namespace rpd
