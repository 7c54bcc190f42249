#include "widgets/panels/summary_panel.h"

#include "core/io/read_summary.h"
#include "widgets/panels/parts.h"
#include "widgets/panels/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace rpd {

namespace {

/// Makes a link of each numeric column that the line lists as left out.
QString withLinks(const QString& line, const Dataset& dataset) {
    QString html = line.toHtmlEscaped();
    for (int index = 0; index < std::ssize(dataset.leftOut) && line.contains(u'('); ++index) {
        const LeftOutColumn& column = dataset.leftOut[index];
        const QString name = toQString(column.name).toHtmlEscaped();
        const QString reason = " (" + toQString(column.reason).toHtmlEscaped() + ")";
        for (const QString before : {": ", ", "}) {
            if (column.numeric) {
                html.replace(before + name + reason,
                             before + "<a href='" + QString::number(index) + "'>" + name + "</a>" + reason);
            }
        }
    }
    return html;
}

} // namespace

SummaryPanel::SummaryPanel(QWidget* underName, QWidget* parent)
    : QWidget(parent), name_(plainLabel("dataName", this)), summary_(quietLabel("dataSummary", this)),
      columns_(button("chooseColumns", tr("Columns…"),
                      tr("Preview the data and choose its coordinate and label columns."), this)) {
    embolden(*name_);
    name_->setMinimumWidth(1);
    summary_->setMinimumWidth(1);
    summary_->setTextFormat(Qt::RichText);
    summary_->setTextInteractionFlags(summary_->textInteractionFlags() | Qt::LinksAccessibleByMouse);
    columns_->hide();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->addWidget(name_, 0, 0);
    layout->addWidget(columns_, 0, 1);
    layout->addWidget(underName, 1, 0, 1, 2);
    layout->addWidget(summary_, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    connect(columns_, &QPushButton::clicked, this, &SummaryPanel::columnsAsked);
    connect(summary_, &QLabel::linkActivated, this, [this](const QString& link) { Q_EMIT columnWanted(link.toInt()); });
}

void SummaryPanel::present(const Dataset& dataset, bool canChooseColumns) {
    name_->setText(toQString(dataset.name));
    name_->setToolTip(tooltipText(name_->text()));
    // The tooltip has the long lines in full.
    constexpr qsizetype longest = 90;
    QStringList lines;
    QStringList paragraphs;
    for (const std::string& text : readSummary(dataset)) {
        const QString line = toQString(text);
        const qsizetype room = withLinks(line, dataset).contains("<a ") ? 3 * longest : longest;
        const qsizetype cut =
            line.size() > room && std::ranges::count(dataset.notes, text) == 0 ? line.lastIndexOf(", ", room) : -1;
        lines.append(line);
        paragraphs.append("<p style='margin: 0 0 3px 0'>" +
                          withLinks(cut > 0 ? line.first(cut) + ", …" : line, dataset) + "</p>");
    }
    if (std::ranges::any_of(dataset.leftOut, &LeftOutColumn::numeric)) {
        lines.append(tr("Click a column that was left out to bring it back."));
    }
    // Generated points have no columns to account for.
    summary_->setText(canChooseColumns ? paragraphs.join(QString()) : paragraphs.front());
    summary_->setToolTip(tooltipText(lines.join(u'\n')));
    columns_->setVisible(canChooseColumns);
}

} // namespace rpd
