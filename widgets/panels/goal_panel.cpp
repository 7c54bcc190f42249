#include "widgets/panels/goal_panel.h"

#include "widgets/panels/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace rpd {

GoalPanel::GoalPanel(QWidget* parent)
    : SettingsPanel(parent),
      goal_(choice("goal", tr("Goal"),
                   tr("What you want to do. It fills in the settings below, and you can change each of them. Choose it "
                      "again to get them back."),
                   {tr("See the shape"), tr("Find mistakes"), tr("Rank unusual rows")}, this)),
      preparation_(quietLabel("preparation", this)) {
    const QStringList helps{tr("The data's outline beside its hull, in the columns as they are."),
                            tr("Flag slips and fill values, and keep the long tails that real columns have."),
                            tr("Order the rows by how unusual they are.")};
    for (int index = 0; index < goal_->count(); ++index) {
        goal_->setItemData(index, helps[index], Qt::ToolTipRole);
    }
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(0, 3, 0, 4);
    layout->addRow(tr("Goal"), goal_);
    layout->addRow(preparation_);
    layout->setVerticalSpacing(3);
    connect(goal_, &QComboBox::activated, this, [this](int index) {
        FitSettings chosen = withGoal(static_cast<Goal>(index), settings());
        // A distance that was set for another polytope means nothing for this one.
        if (chosen.threshold.kind == ThresholdRule::Kind::Fixed) {
            chosen.threshold = {};
        }
        Q_EMIT edited(tr("Choose a goal"), chosen);
        refresh();
    });
}

void GoalPanel::refresh() {
    goal_->setCurrentIndex(static_cast<int>(settings().goal));
    showText(*preparation_, outcome().preparation);
}

} // namespace rpd
