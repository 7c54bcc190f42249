#pragma once

#include "app/gui/shell/controller.h"
#include "app/results/exports.h"

class QMenu;

namespace rpd {

/// Writes scores, rows, polytopes and the model.
class ExportController : public Controller {
    Q_OBJECT
public:
    /// Its entries go at the head of `menu`.
    ExportController(const Context& context, QMenu& menu, Lane& writer);

private:
    void write(Product product, const std::filesystem::path& file);
    [[nodiscard]] bool available(Product product) const;

    Lane& writer_;
};

} // namespace rpd
