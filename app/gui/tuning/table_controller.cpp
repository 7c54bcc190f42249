#include "app/gui/tuning/table_controller.h"

#include "app/gui/tuning/stability_controller.h"
#include "app/gui/views/selection_controller.h"
#include "app/results/row_order.h"

#include <tbb/parallel_sort.h>

namespace rpd {

TableController::TableController(const Context& context, PointTable& table, SelectionController& selection,
                                 StabilityController& stability)
    : Controller(context), table_(table), selection_(selection), stability_(stability),
      lane_(jobs.addLane(tr("Sorting the table"), Lane::Policy::Flowing)),
      searchLane_(jobs.addLane(tr("Finding the row"), Lane::Policy::Latest)) {
    watchVisibility(table, [this](bool visible) {
        stability_.setListed(visible && table_.listsStability());
        if (visible && stale_) {
            refresh();
        } else if (visible) {
            revealSelection();
        }
    });
    connect(&table, &PointTable::queryChanged, this, &TableController::refresh);
    connect(&table, &PointTable::rowsPicked, this, &TableController::pickRows);
    connect(&table, &PointTable::stabilityAsked, this, [this](bool wanted) { stability_.setListed(wanted); });
    connect(&stability, &StabilityController::changed, this, &TableController::refresh);
    connect(&results, &Results::stageChanged, this, &TableController::refresh);
    connect(&results, &Results::fitChanged, this, &TableController::refresh);
    connect(&document, &Document::selectionChanged, this, &TableController::followSelection);
    connect(&lane_, &Lane::failed, this, [this](const QString& message) { reportProblem("table", message); });
}

void TableController::pickRows(int first, int last, PointTable::Pick pick) {
    using Pick = PointTable::Pick;
    selection_.pick(
        [order = table_.rows().order, first, last] {
            std::vector<Index> points(order->begin() + first, order->begin() + last + 1);
            tbb::parallel_sort(points.begin(), points.end());
            return points;
        },
        pick == Pick::Replace ? Combination::Replace : (pick == Pick::Add ? Combination::Add : Combination::Toggle));
}

void TableController::followSelection() {
    table_.setSelected(document.selection().points);
    // Rows must not move away under the user who is picking them.
    if (table_.isPicking() && document.selection().points) {
        return;
    }
    if (table_.query().filter == RowQuery::Filter::Selected) {
        refresh();
    } else {
        revealSelection();
    }
}

void TableController::revealSelection() {
    const std::span<const Index> points = pointsOf(document.selection().points);
    const PointList order = table_.rows().order;
    if (points.size() != 1 || !order || !table_.isVisible()) {
        return;
    }
    searchLane_.submit(
        [order, point = points.front()](const Progress&) { return std::ranges::find(*order, point) - order->begin(); },
        [this, order](std::ptrdiff_t row) {
            if (order == table_.rows().order && row < std::ssize(*order)) {
                table_.scrollToRow(static_cast<int>(row));
            }
        });
}

void TableController::refresh() {
    const bool wasStale = std::exchange(stale_, !table_.isVisible() || !results.stage());
    if (stale_) {
        lane_.cancel();
        if (!wasStale) {
            table_.present({});
        }
        return;
    }
    PointRows rows{
        .data = results.stage()->input->data, .stability = stability_.shares(), .leftOut = document.work().leftOut};
    if (const FitPtr& fit = results.fit(); fit && fit->hasScores()) {
        rows.distances = {fit, &fit->fit.scores.distances};
        rows.threshold = fit->fit.threshold;
    }
    lane_.submit(
        [rows, query = table_.query(), selected = document.selection().points](const Progress&) {
            PointRows ordered = rows;
            ordered.order = std::make_shared<const std::vector<Index>>(rowOrder(rows, query, pointsOf(selected)));
            return ordered;
        },
        [this](PointRows ordered) {
            const bool wasEmpty = !table_.rows().data;
            table_.present(std::move(ordered));
            if (wasEmpty) {
                revealSelection();
            }
        });
}

} // namespace rpd
