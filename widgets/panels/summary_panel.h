#pragma once

#include "core/base/dataset.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rpd {

/// What was read: points, columns used, columns left out and why, rows skipped.
class SummaryPanel : public QWidget {
    Q_OBJECT
public:
    /// `underName` goes between the name and the summary.
    explicit SummaryPanel(QWidget* underName, QWidget* parent = nullptr);

    void present(const Dataset& dataset, bool canChooseColumns);

signals:
    void columnsAsked();
    /// An index into the data set's `leftOut`.
    void columnWanted(int leftOut);

private:
    QLabel* name_;
    QLabel* summary_;
    QPushButton* columns_;
};

} // namespace rpd
