#pragma once

#include <QStringList>

class QBoxLayout;
class QComboBox;
class QDialog;
class QDialogButtonBox;
class QLabel;
class QPushButton;
class QTableView;
class QToolButton;
class QWidget;

/// Small pieces that keep the panels alike.
namespace rpd {

/// Gives a control its object name, its accessible name and its tooltip.
void describe(QWidget& control, const QString& name, const QString& title, const QString& help);

void embolden(QWidget& widget);

/// A wrapping label that never takes its text for markup.
[[nodiscard]] QLabel* plainLabel(const QString& name, QWidget* parent);
/// The same in a muted colour, for explanations.
[[nodiscard]] QLabel* quietLabel(const QString& name, QWidget* parent);
/// Sets the text, and hides a label that has none.
void showText(QLabel& label, const QString& text);

[[nodiscard]] QPushButton* button(const QString& name, const QString& title, const QString& help, QWidget* parent);
/// A button that stays lit while what it chose holds.
[[nodiscard]] QPushButton* latch(const QString& name, const QString& title, const QString& help, QWidget* parent);
/// A small cross.
[[nodiscard]] QToolButton* closeButton(const QString& name, const QString& title, QWidget* parent);
[[nodiscard]] QComboBox* choice(const QString& name, const QString& title, const QString& help,
                                const QStringList& items, QWidget* parent);

/// Leaves to the window what is meant for it: its commands' keys, and the wheel unless `control` has the focus.
void deferToWindow(QWidget& control);

/// Low rows of fixed height, no grid, no row header, no editing.
void makeCompact(QTableView& table);

/// Ends a dialog's layout with OK and Cancel.
QDialogButtonBox* addDialogButtons(QDialog& dialog, QBoxLayout& layout);

/// Shows a dialog made with `new` and returns at once. It deletes itself when it closes.
void openDialog(QDialog& dialog);

} // namespace rpd
