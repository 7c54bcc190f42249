#pragma once

#include "widgets/panels/settings_panel.h"

class QListWidget;
class QPushButton;

namespace rpd {

/// Which columns are straightened, with a switch for each.
class StraighteningPanel : public SettingsPanel {
    Q_OBJECT
public:
    explicit StraighteningPanel(QWidget* parent = nullptr);

private:
    void refresh() override;
    void takeChecks();

    QPushButton* automatic_;
    QPushButton* none_;
    QListWidget* list_;
    std::vector<std::string> listed_;
};

} // namespace rpd
