#pragma once

#include "core/analysis/straightening.h"
#include "core/geometry/half_spaces.h"
#include "core/geometry/mesh.h"

#include <filesystem>

namespace rpd {

/// For use before long work. Throws InvalidInput unless the extension names a format that can hold a polytope of
/// that dimension: above 3-d only .ine can.
void checkPolytopeFormat(const std::filesystem::path& file, Index dimension);

/// Writes `mesh` as .ply, .obj, .off, .stl or .vtp, without the sides at which it was clipped; or, as cdd's .ine,
/// `facets` and the `equations` of a flat hull. Numbers keep every digit. The file says when its coordinates are
/// straightened. Throws InvalidInput, as above and when the format needs a mesh and that is empty, and then leaves an
/// old file as it was.
void writePolytope(const std::filesystem::path& file, const Mesh& mesh, const HalfSpaces& facets,
                   const HalfSpaces& equations = {}, const Straightening& straightening = {});

} // namespace rpd
