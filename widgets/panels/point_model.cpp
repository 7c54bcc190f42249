#include "widgets/panels/point_model.h"

#include "widgets/panels/text.h"

#include <algorithm>

namespace rpd {

namespace {

QVariant columnAlignment(int column) {
    const bool isText = column == PointModel::VerdictColumn || column == PointModel::LabelColumn;
    return QVariant::fromValue(isText ? Qt::Alignment(Qt::AlignCenter) : Qt::AlignVCenter | Qt::AlignRight);
}

} // namespace

QString verdictText(double distance, double threshold) {
    if (distance > threshold) {
        return PointModel::tr("flagged");
    }
    return distance > 1 ? PointModel::tr("outside") : PointModel::tr("inside");
}

void PointModel::replace(PointRows rows) {
    // A reset would lose the scroll position, and the rows in view should stay there while a slider moves.
    if (rows.data == rows_.data && rowCount() > 0 && std::ssize(*rows.order) == rowCount()) {
        rows_ = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

int PointModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !rows_.data ? 0 : static_cast<int>(rows_.order->size());
}

int PointModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !rows_.data ? 0 : FirstCoordinate + static_cast<int>(rows_.data->dimension());
}

QVariant PointModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Index point = (*rows_.order)[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return cell(point, index.column());
    case Qt::ToolTipRole:
        return tooltipText(index.column() < FirstCoordinate
                               ? cell(point, index.column())
                               : exactText(rows_.data->cell(point, index.column() - FirstCoordinate)));
    case Qt::TextAlignmentRole:
        return columnAlignment(index.column());
    default:
        return {};
    }
}

QString PointModel::cell(Index point, int column) const {
    const Dataset& points = *rows_.data;
    switch (column) {
    case RowColumn:
        return QString::number(points.rowOf(point));
    case DistanceColumn:
        return rows_.distances ? QString::number((*rows_.distances)[point], 'f', 4) : QString();
    case VerdictColumn: {
        QStringList words;
        if (rows_.distances) {
            words.append(verdictText((*rows_.distances)[point], rows_.threshold));
        }
        if (rows_.leftOut && std::ranges::binary_search(*rows_.leftOut, point)) {
            words.append(tr("left out"));
        }
        return words.join(", ");
    }
    case StabilityColumn:
        return rows_.stability ? shareText((*rows_.stability)[point]) : QString();
    case LabelColumn:
        return points.labels ? toQString(points.labels->names[points.labels->classes[point]]) : QString();
    default:
        return coordinateText(points.cell(point, column - FirstCoordinate));
    }
}

QVariant PointModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount() ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    if (section >= FirstCoordinate) {
        const QString name = toQString(rows_.data->columns[section - FirstCoordinate]);
        return role == Qt::DisplayRole ? name : tooltipText(name);
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Index"), tr("Distance"), tr("Verdict"), tr("Stability"), tr("Label")}.at(section);
    }
    return QStringList{tr("The input's data row, counted from 0."), tr("The scaling distance."),
                       tr("Flagged: beyond the threshold. Outside: beyond the polytope only."),
                       tr("The share of seeds under which the point is flagged."), tr("The point's class.")}
        .at(section);
}

} // namespace rpd
