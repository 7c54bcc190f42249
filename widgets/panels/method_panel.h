#pragma once

#include "widgets/panels/settings_panel.h"

class QComboBox;
class QLineEdit;

namespace rpd {

/// The seed, the direction scheme and the centre.
class MethodPanel : public SettingsPanel {
    Q_OBJECT
public:
    explicit MethodPanel(QWidget* parent = nullptr);

    /// Moves on to the next seed.
    void reshuffle();

private:
    void refresh() override;

    QLineEdit* seed_;
    QComboBox* directions_;
    QComboBox* offsets_;
    QComboBox* center_;
};

} // namespace rpd
