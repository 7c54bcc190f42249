#pragma once

#include "app/gui/shell/controller.h"

namespace rpd {

/// Saves the session, and stands between unsaved work and whatever would replace it.
class SaveController : public Controller {
    Q_OBJECT
public:
    using Then = std::function<void()>;

    /// `writer` is the lane that writes the user's files.
    SaveController(const Context& context, Lane& writer);

    /// Calls `then` once there is no unsaved work, or the user gives it up. It may never be called.
    void beforeClosing(const Then& then);
    /// The same, except that trying settings on a sample is no work to ask about.
    void beforeReplacing(const Then& then);

private:
    /// `then` may be empty.
    void save(const Then& then);
    void saveAs(const Then& then);
    void write(const std::filesystem::path& file, const Then& then);

    Lane& writer_;
};

/// A start for the names of files made from this data.
[[nodiscard]] std::string stemOf(const Input& input);

} // namespace rpd
