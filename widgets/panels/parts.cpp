#include "widgets/panels/parts.h"

#include "widgets/panels/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QTableView>
#include <QToolButton>

namespace rpd {

namespace {

class InputGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
            event->ignore();
            return true;
        }
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            // A line edit would take Ctrl+E, Ctrl+K and others for Emacs's keys.
            const bool command =
                key->modifiers().testFlag(Qt::ControlModifier) && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
            const std::array own{QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste, QKeySequence::SelectAll};
            return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                   (command && std::ranges::none_of(own, [key](auto standard) { return key->matches(standard); }));
        }
        return false;
    }
};

/// A style shows a checked button a shade darker, which in a dark theme reads as switched off.
class Latch : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        if (isChecked()) {
            option.state &= ~QStyle::State_On;
            option.palette.setColor(QPalette::Button,
                                    mix(palette().color(QPalette::Button), palette().color(QPalette::Highlight), 0.35));
        }
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

} // namespace

void describe(QWidget& control, const QString& name, const QString& title, const QString& help) {
    control.setObjectName(name);
    control.setAccessibleName(title);
    control.setAccessibleDescription(help);
    control.setToolTip(tooltipText(help));
}

void embolden(QWidget& widget) {
    QFont font = widget.font();
    font.setBold(true);
    widget.setFont(font);
}

QLabel* plainLabel(const QString& name, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* quietLabel(const QString& name, QWidget* parent) {
    QLabel* label = plainLabel(name, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void showText(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

QPushButton* button(const QString& name, const QString& title, const QString& help, QWidget* parent) {
    auto* made = new QPushButton(title, parent);
    describe(*made, name, title, help);
    return made;
}

QPushButton* latch(const QString& name, const QString& title, const QString& help, QWidget* parent) {
    auto* made = new Latch(title, parent);
    describe(*made, name, title, help);
    made->setCheckable(true);
    return made;
}

QToolButton* closeButton(const QString& name, const QString& title, QWidget* parent) {
    auto* made = new QToolButton(parent);
    describe(*made, name, title, title);
    made->setText(QStringLiteral("✕"));
    made->setAutoRaise(true);
    return made;
}

QComboBox* choice(const QString& name, const QString& title, const QString& help, const QStringList& items,
                  QWidget* parent) {
    auto* box = new QComboBox(parent);
    describe(*box, name, title, help);
    box->addItems(items);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    deferToWindow(*box);
    return box;
}

void deferToWindow(QWidget& control) {
    control.setFocusPolicy(Qt::StrongFocus);
    control.installEventFilter(new InputGuard(&control));
}

void makeCompact(QTableView& table) {
    const int rowHeight = table.fontMetrics().height() + 6;
    QHeaderView* rows = table.verticalHeader();
    rows->hide();
    rows->setMinimumSectionSize(rowHeight);
    rows->setDefaultSectionSize(rowHeight);
    rows->setSectionResizeMode(QHeaderView::Fixed);
    table.horizontalHeader()->setHighlightSections(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
    table.setTabKeyNavigation(false);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
}

QDialogButtonBox* addDialogButtons(QDialog& dialog, QBoxLayout& layout) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, &dialog);
    layout.addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void openDialog(QDialog& dialog) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.open();
}

} // namespace rpd
