#include "widgets/panels/slider_panel.h"

#include "core/base/limits.h"
#include "widgets/panels/log_slider.h"
#include "widgets/panels/number_box.h"
#include "widgets/panels/parts.h"

#include "widgets/panels/text.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rpd {
namespace {

QString depthMeaning(int l) {
    return l == 1 ? tr("Each half-space rests on its most extreme point, so the RPD contains the hull.")
                  : tr("Each half-space cuts off the %1 farthest out in its direction.")
                        .arg(l == 2 ? tr("point") : countText(l - 1, "point"));
}

} // namespace

SliderPanel::SliderPanel(QWidget* parent)
    : SettingsPanel(parent), count_(new LogSlider("m", tr("Half-spaces m"), help("m"), this)),
      automatic_(latch("suggestM", tr("Auto"), tr("Choose m from the number of dimensions."), this)),
      depth_(new LogSlider("l", tr("Depth ℓ"), help("l"), this)), percent_(new NumberBox(this)),
      reason_(quietLabel("depthReason", this)) {
    describe(*percent_, "lPercent", tr("ℓ as a percentage"), tr("ℓ as a share of the points that are fitted to."));
    percent_->setSignificantDigits(3);
    percent_->setSuffix("%");
    percent_->setRange(1e-6, 100);
    percent_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    percent_->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("000.000000%")));
    automatic_->setFixedWidth(fontMetrics().horizontalAdvance(automatic_->text() + "MM"));
    count_->addBeside(automatic_);
    depth_->addBeside(percent_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(count_);
    layout->addWidget(depth_);
    layout->addWidget(reason_);
    connectControls();
}

void SliderPanel::addBesideSliders(QWidget* forM, QWidget* forL) {
    count_->addAfterTrack(forM);
    depth_->addAfterTrack(forL);
}

void SliderPanel::connectControls() {
    using Kind = DepthRule::Kind;
    connect(count_, &LogSlider::edited, this, [this](int m) { change(tr("Change m"), &FitSettings::m, m); });
    connect(automatic_, &QPushButton::clicked, this, [this] { change(tr("Suggest m"), &FitSettings::m, {}); });
    connect(depth_, &LogSlider::edited, this,
            [this](int l) { change(tr("Change ℓ"), &FitSettings::l, {Kind::Count, static_cast<double>(l)}); });
    connect(percent_, &NumberBox::valueChanged, this,
            [this](double percent) { change(tr("Change ℓ"), &FitSettings::l, {Kind::Share, percent / 100}); });
    for (const LogSlider* slider : {count_, depth_}) {
        connect(slider, &LogSlider::dragStarted, this, &SettingsPanel::dragStarted);
        connect(slider, &LogSlider::dragFinished, this, &SettingsPanel::dragFinished);
    }
}

void SliderPanel::refresh() {
    using Kind = DepthRule::Kind;
    constexpr int sliderEnd = 10'000;
    count_->present(settings().m.value_or(outcome().m), sliderEnd, limits::halfSpaces);
    automatic_->setChecked(!settings().m);

    const DepthRule& rule = settings().l;
    const int size = outcome().trainingSize;
    const int l = rule.kind == Kind::Count ? static_cast<int>(rule.value) : outcome().l;
    depth_->present(l, size / 2, size);
    percent_->present(rule.kind == Kind::Share ? 100 * rule.value : 100.0 * l / size);
    reason_->setText(outcome().depthReason.isEmpty() || rule.kind == Kind::Count ? depthMeaning(l)
                                                                                 : outcome().depthReason);
}

} // namespace rpd
