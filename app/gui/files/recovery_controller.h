#pragma once

#include "app/document/recovery_slot.h"
#include "app/gui/shell/controller.h"

namespace rpd {

class Loader;
class SaveController;

/// Keeps a copy of unsaved work, and offers back one that a crash left behind.
class RecoveryController : public Controller {
    Q_OBJECT
public:
    RecoveryController(const Context& context, Loader& loader, SaveController& saver);

    /// The window closes with the user's consent, so the copy goes.
    void finish();

private:
    void offerOrphan();
    void update();
    void write();
    void discard(const std::shared_ptr<RecoverySlot>& slot);

    Loader& loader_;
    SaveController& saver_;
    Lane& lane_;
    std::shared_ptr<RecoverySlot> slot_;
    QTimer delay_;
};

} // namespace rpd
