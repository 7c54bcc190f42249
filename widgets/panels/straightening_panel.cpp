#include "widgets/panels/straightening_panel.h"

#include "widgets/panels/parts.h"
#include "widgets/panels/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace rpd {

StraighteningPanel::StraighteningPanel(QWidget* parent)
    : SettingsPanel(parent),
      automatic_(latch("straightenAuto", tr("Auto"), tr("Straighten the columns of a table that need it."), this)),
      none_(latch("straightenNone", tr("None"), tr("Use every column as it is."), this)), list_(new QListWidget(this)) {
    describe(*list_, "straightenedColumns", tr("Straightened columns"), help("straighten"));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* meaning = quietLabel("straighteningMeaning", this);
    meaning->setText(tr("A ticked column is fitted on a scale that evens out its tails, such as a logarithm. You still "
                        "see its own values."));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 2, 0, 8);
    layout->addWidget(automatic_, 0, 0);
    layout->addWidget(none_, 0, 1);
    layout->addWidget(list_, 1, 0, 1, 2);
    layout->addWidget(meaning, 2, 0, 1, 2);

    for (const QPushButton* button : {automatic_, none_}) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            change(tr("Change the straightening"), &FitSettings::straighten, {.automatic = button == automatic_});
        });
    }
    connect(list_, &QListWidget::itemChanged, this, &StraighteningPanel::takeChecks);
}

void StraighteningPanel::takeChecks() {
    StraightenRule rule;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            rule.columns.push_back(listed_[row]);
        }
    }
    change(tr("Change the straightening"), &FitSettings::straighten, std::move(rule));
}

void StraighteningPanel::refresh() {
    const QSignalBlocker blocker(list_);
    if (listed_ != outcome().columns) {
        listed_ = outcome().columns;
        list_->clear();
        for (const std::string& name : listed_) {
            list_->addItem(toQString(name));
        }
        constexpr int mostRows = 8;
        list_->setFixedHeight(std::min(list_->count(), mostRows) * (list_->sizeHintForRow(0) + 2) + 6);
    }
    const StraightenRule& rule = settings().straighten;
    const std::vector<std::string>& names = rule.automatic ? outcome().straightened : rule.columns;
    const std::set ticked(names.begin(), names.end());
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setCheckState(ticked.contains(listed_[row]) ? Qt::Checked : Qt::Unchecked);
    }
    automatic_->setChecked(rule.automatic);
    none_->setChecked(rule == StraightenRule());
}

} // namespace rpd
