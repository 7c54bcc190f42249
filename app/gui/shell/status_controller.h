#pragma once

#include "app/gui/shell/controller.h"

namespace rpd {

class Loader;
class ProgressStrip;
class SummaryPanel;

/// The window's title, the summary of what was read, and the progress of long work.
class StatusController : public Controller {
    Q_OBJECT
public:
    StatusController(const Context& context, Loader& loader, SummaryPanel& summary, ProgressStrip& progress);

private:
    void showTitle();
};

} // namespace rpd
