#pragma once

#include <string>

namespace rpd::io {

/// A function of a module, which keeps a library such as Arrow from slowing every start of the programs. A module links
/// nothing of the core, and stays loaded. Throws InvalidInput if it cannot be loaded.
[[nodiscard]] void* moduleFunction(const std::string& module, const char* function);

} // namespace rpd::io
