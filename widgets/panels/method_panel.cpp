#include "widgets/panels/method_panel.h"

#include "widgets/panels/parts.h"
#include "widgets/panels/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace rpd {

namespace {

QStringList declaredChoices(std::string_view setting) {
    QStringList words = toQString(settingField(setting).forms).split(u'|');
    for (QString& word : words) {
        word[0] = word[0].toUpper();
    }
    return words;
}

} // namespace

MethodPanel::MethodPanel(QWidget* parent)
    : SettingsPanel(parent), seed_(new QLineEdit(this)),
      directions_(choice("directions", tr("Directions"), help("directions"), declaredChoices("directions"), this)),
      offsets_(choice("offsets", tr("Offsets"), help("offsets"), declaredChoices("offsets"), this)),
      center_(choice("center", tr("Centre"), help("center"), declaredChoices("center"), this)) {
    // A seed has 64 bits, more than a spin box holds.
    describe(*seed_, "seed", tr("Seed"), help("seed"));
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), seed_));
    deferToWindow(*seed_);
    seed_->setAlignment(Qt::AlignRight);
    QPushButton* shuffle = button("reshuffle", tr("Reshuffle"), tr("Draw other directions, with the next seed."), this);
    setTabOrder({seed_, shuffle, directions_, offsets_, center_});

    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(seed_);
    seedRow->addWidget(shuffle);
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(0, 2, 0, 8);
    layout->addRow(tr("Seed"), seedRow);
    layout->addRow(tr("Directions"), directions_);
    layout->addRow(tr("Offsets"), offsets_);
    layout->addRow(tr("Centre"), center_);

    connect(shuffle, &QPushButton::clicked, this, &MethodPanel::reshuffle);
    connect(seed_, &QLineEdit::editingFinished, this, [this] {
        bool valid = false;
        const std::uint64_t seed = seed_->text().toULongLong(&valid);
        seed_->setModified(false);
        change(tr("Change the seed"), &FitSettings::seed, valid ? seed : settings().seed);
    });
    connect(directions_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change the directions"), &FitSettings::directions, static_cast<DirectionScheme>(index));
    });
    connect(offsets_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change the offsets"), &FitSettings::offsets, static_cast<OffsetKind>(index));
    });
    connect(center_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change the centre"), &FitSettings::center, static_cast<CenterKind>(index));
    });
}

void MethodPanel::reshuffle() {
    change(tr("Reshuffle"), &FitSettings::seed, settings().seed + 1);
}

void MethodPanel::refresh() {
    if (!seed_->isModified()) {
        seed_->setText(QString::number(settings().seed));
    }
    directions_->setCurrentIndex(static_cast<int>(settings().directions));
    offsets_->setCurrentIndex(static_cast<int>(settings().offsets));
    center_->setCurrentIndex(static_cast<int>(settings().center));
}

} // namespace rpd
