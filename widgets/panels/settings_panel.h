#pragma once

#include "core/analysis/fit_settings.h"

#include <QWidget>

namespace rpd {

/// What the settings came to in the latest fit.
struct SettingsOutcome {
    int m = 1;
    int l = 1;
    int trainingSize = 1;
    double threshold = 1;
    QString depthReason = {};
    QString thresholdReason = {};
    std::vector<std::string> columns = {};
    std::vector<std::string> straightened = {};
    /// A line on what was straightened and set aside, if anything was.
    QString preparation = {};
};

/// A panel that shows some of the fit's settings and reports the user's changes to them.
class SettingsPanel : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// Emits nothing.
    void present(const FitSettings& settings, const SettingsOutcome& outcome);

signals:
    /// `action` names the change for the undo history.
    void edited(const QString& action, const rpd::FitSettings& settings);
    /// These enclose the edits of one drag.
    void dragStarted();
    void dragFinished();

protected:
    virtual void refresh() = 0;

    /// Reports the shown settings with one of them replaced.
    template <class Value>
    void change(const QString& action, Value FitSettings::* setting, std::type_identity_t<Value> value) {
        FitSettings changed = settings_;
        changed.*setting = std::move(value);
        Q_EMIT edited(action, changed);
        // The controls go back if the edit was not taken up.
        refresh();
    }

    [[nodiscard]] const FitSettings& settings() const { return settings_; }
    [[nodiscard]] const SettingsOutcome& outcome() const { return outcome_; }
    /// The declared help of the setting of that name.
    [[nodiscard]] static QString help(std::string_view setting);

private:
    FitSettings settings_;
    SettingsOutcome outcome_;
};

} // namespace rpd
