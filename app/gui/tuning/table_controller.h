#pragma once

#include "app/gui/shell/controller.h"
#include "widgets/panels/point_table.h"

namespace rpd {

class SelectionController;
class StabilityController;

/// The table of points, which is sorted in the background while it is on show.
class TableController : public Controller {
    Q_OBJECT
public:
    TableController(const Context& context, PointTable& table, SelectionController& selection,
                    StabilityController& stability);

private:
    void pickRows(int first, int last, PointTable::Pick pick);
    void followSelection();
    void revealSelection();
    void refresh();

    PointTable& table_;
    SelectionController& selection_;
    StabilityController& stability_;
    Lane& lane_;
    Lane& searchLane_;
    /// Whether the table has missed a change while it was hidden.
    bool stale_ = true;
};

} // namespace rpd
