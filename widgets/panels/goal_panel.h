#pragma once

#include "widgets/panels/settings_panel.h"

class QComboBox;
class QLabel;

namespace rpd {

/// The job that the user came for, in plain words, and what was done to the data for it.
class GoalPanel : public SettingsPanel {
    Q_OBJECT
public:
    explicit GoalPanel(QWidget* parent = nullptr);

private:
    void refresh() override;

    QComboBox* goal_;
    QLabel* preparation_;
};

} // namespace rpd
