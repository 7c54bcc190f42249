#pragma once

#include "core/geometry/mesh.h"
#include "core/io/export_formats.h"

#include <iosfwd>
#include <span>

namespace rpd {

/// Writes PLY, OBJ, OFF, STL or VTP as text with every digit, without the sides at which the mesh was clipped.
/// STL holds triangles only, so it gets nothing of a point or a segment. `comments` are a coordinateNote.
void writeMesh(std::ostream& stream, ExportFormat format, const Mesh& mesh, std::span<const std::string> comments = {});

[[nodiscard]] std::string commentLines(std::span<const std::string> comments, std::string_view before,
                                       std::string_view after = {});

} // namespace rpd
