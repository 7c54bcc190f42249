#pragma once

#include "widgets/panels/settings_panel.h"

class QLabel;
class QPushButton;

namespace rpd {

class LogSlider;
class NumberBox;

/// The sliders for m and ℓ.
class SliderPanel : public SettingsPanel {
    Q_OBJECT
public:
    explicit SliderPanel(QWidget* parent = nullptr);

    /// Puts a small button at the end of each track.
    void addBesideSliders(QWidget* forM, QWidget* forL);

private:
    void refresh() override;
    void connectControls();

    LogSlider* count_;
    QPushButton* automatic_;
    LogSlider* depth_;
    NumberBox* percent_;
    QLabel* reason_;
};

} // namespace rpd
