#include "core/io/write_mesh.h"

#include "core/io/csv_cell.h"
#include "core/io/write_rows.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <format>
#include <limits>
#include <numeric>
#include <optional>
#include <ostream>

namespace rpd {
namespace {

using Cell = std::vector<int>;
using Cells = std::vector<Cell>;
constexpr std::size_t anyNumber = std::numeric_limits<int>::max();

/// Without the sides at which a solid was clipped, and the corners that only they have.
Mesh realSides(const Mesh& mesh) {
    const auto isOpen = [](const Mesh::Facet& facet) { return facet.halfSpace == Mesh::openSide; };
    if (mesh.dimension < 3 || std::ranges::none_of(mesh.facets, isOpen)) {
        return mesh;
    }
    Mesh real{.dimension = 3, .facets = mesh.facets};
    std::erase_if(real.facets, isOpen);
    std::vector<int> used;
    std::vector<int> renumbered(mesh.vertices.rows(), -1);
    for (Mesh::Facet& facet : real.facets) {
        for (int& corner : facet.corners) {
            if (renumbered[corner] < 0) {
                renumbered[corner] = static_cast<int>(used.size());
                used.push_back(corner);
            }
            corner = renumbered[corner];
        }
    }
    real.vertices = mesh.vertices(used, Eigen::placeholders::all);
    return real;
}

/// The faces, those with more than `mostCorners` cut into a fan of smaller ones.
Cells faces(const Mesh& mesh, std::size_t mostCorners = anyNumber) {
    Cells cells;
    for (const Mesh::Facet& facet : polygons(mesh)) {
        const Cell& corners = facet.corners;
        for (std::size_t first = 1; first + 1 < corners.size(); first += mostCorners - 2) {
            const std::size_t end = std::min(corners.size(), first + mostCorners - 1);
            Cell& cell = cells.emplace_back(1, corners.front());
            cell.insert(cell.end(), corners.begin() + first, corners.begin() + end);
        }
    }
    return cells;
}

/// The faces; or the one cell that is a segment or a point.
Cells facesOrWhole(const Mesh& mesh, std::size_t mostCorners = anyNumber) {
    if (mesh.dimension >= 2) {
        return faces(mesh, mostCorners);
    }
    Cell whole(mesh.vertices.rows());
    std::iota(whole.begin(), whole.end(), 0);
    return {whole};
}

void appendTriple(std::string& text, std::string_view keyword, const Eigen::Vector3d& triple) {
    text += keyword;
    for (Index k = 0; k < 3; ++k) {
        appendNumber(text, triple[k]);
        text += k < 2 ? ' ' : '\n';
    }
}

void writeVertices(std::ostream& stream, const Mesh& mesh, std::string_view keyword = "") {
    writeRows(stream, mesh.vertices.rows(), 3, [&](Index begin, Index end, std::string& text) {
        for (Index row = begin; row < end; ++row) {
            appendTriple(text, keyword, mesh.vertices.row(row));
        }
    });
}

/// A line for each cell: `keyword`, or its number of corners when there is none, and the corners counted from `base`.
void writeCells(std::ostream& stream, const Cells& cells, std::optional<std::string_view> keyword = {}, int base = 0) {
    writeRows(stream, std::ssize(cells), 4, [&](Index begin, Index end, std::string& text) {
        for (Index row = begin; row < end; ++row) {
            if (keyword) {
                text += *keyword;
            } else {
                appendInteger(text, std::ssize(cells[row]));
            }
            for (const int corner : cells[row]) {
                text += ' ';
                appendInteger(text, corner + base);
            }
            text += '\n';
        }
    });
}

using Comments = std::span<const std::string>;

void writePly(std::ostream& stream, const Mesh& mesh, Comments comments) {
    // Readers expect a face's number of corners in one byte.
    const Cells cells = faces(mesh, std::numeric_limits<unsigned char>::max());
    const bool segment = mesh.dimension == 1;
    stream << "ply\nformat ascii 1.0\n"
           << commentLines(comments, "comment ") << "element vertex " << mesh.vertices.rows()
           << "\nproperty double x\nproperty double y\nproperty double z\nelement face " << cells.size()
           << "\nproperty list uchar int vertex_indices\n"
           << (segment ? "element edge 1\nproperty int vertex1\nproperty int vertex2\n" : "") << "end_header\n";
    writeVertices(stream, mesh);
    writeCells(stream, cells);
    stream << (segment ? "0 1\n" : "");
}

void writeObj(std::ostream& stream, const Mesh& mesh, Comments comments) {
    constexpr std::array keywords{"p", "l", "f", "f"};
    stream << commentLines(comments, "# ");
    writeVertices(stream, mesh, "v ");
    writeCells(stream, facesOrWhole(mesh), keywords.at(mesh.dimension), 1);
}

void writeOff(std::ostream& stream, const Mesh& mesh, Comments comments) {
    // VTK's reader, and so ParaView, refuses larger faces.
    constexpr std::size_t mostCorners = 100;
    const Cells cells = facesOrWhole(mesh, mostCorners);
    stream << "OFF\n" << mesh.vertices.rows() << ' ' << cells.size() << " 0\n";
    writeVertices(stream, mesh);
    writeCells(stream, cells);
    // Not every reader takes comments in the header.
    stream << commentLines(comments, "# ");
}

/// As text, since binary STL has only floats.
void writeStl(std::ostream& stream, const Mesh& mesh, Comments comments) {
    const Cells triangles = faces(mesh, 3);
    // The name is all the text that the format has.
    const char* name = comments.empty() ? "polytope" : "polytope_in_straightened_coordinates";
    stream << "solid " << name << '\n';
    writeRows(stream, std::ssize(triangles), 12, [&](Index begin, Index end, std::string& text) {
        for (Index row = begin; row < end; ++row) {
            const auto corner = [&](int k) -> Eigen::Vector3d { return mesh.vertices.row(triangles[row][k]); };
            appendTriple(text, "facet normal ",
                         (corner(1) - corner(0)).cross(corner(2) - corner(0)).stableNormalized());
            text += "outer loop\n";
            for (int k = 0; k < 3; ++k) {
                appendTriple(text, "vertex ", corner(k));
            }
            text += "endloop\nendfacet\n";
        }
    });
    stream << "endsolid " << name << '\n';
}

void writeVtp(std::ostream& stream, const Mesh& mesh, Comments comments) {
    constexpr std::array sections{"Verts", "Lines", "Polys", "Polys"};
    const char* section = sections.at(mesh.dimension);
    const Cells cells = facesOrWhole(mesh);
    stream << std::format(R"(<VTKFile type="PolyData" version="1.0" byte_order="LittleEndian">
<PolyData>
<Piece NumberOfPoints="{}" NumberOf{}="{}">
<Points>
<DataArray type="Float64" NumberOfComponents="3" format="ascii">
)",
                          mesh.vertices.rows(), section, cells.size());
    writeVertices(stream, mesh);
    stream << "</DataArray>\n</Points>\n<" << section << ">\n"
           << R"(<DataArray type="Int32" Name="connectivity" format="ascii">)" << '\n';
    writeCells(stream, cells, "");
    stream << "</DataArray>\n" << R"(<DataArray type="Int32" Name="offsets" format="ascii">)" << '\n';
    std::size_t offset = 0;
    for (const Cell& cell : cells) {
        offset += cell.size();
        stream << offset << '\n';
    }
    stream << "</DataArray>\n</" << section << ">\n</Piece>\n</PolyData>\n"
           << commentLines(comments, "<!-- ", " -->") << "</VTKFile>\n";
}

} // namespace

std::string commentLines(Comments comments, std::string_view before, std::string_view after) {
    std::string text;
    for (const std::string& line : comments) {
        text += std::format("{}{}{}\n", before, line, after);
    }
    return text;
}

void writeMesh(std::ostream& stream, ExportFormat format, const Mesh& mesh, Comments comments) {
    const Mesh real = realSides(mesh);
    switch (format) {
    case ExportFormat::Ply:
        return writePly(stream, real, comments);
    case ExportFormat::Obj:
        return writeObj(stream, real, comments);
    case ExportFormat::Off:
        return writeOff(stream, real, comments);
    case ExportFormat::Stl:
        return writeStl(stream, real, comments);
    case ExportFormat::Vtp:
        return writeVtp(stream, real, comments);
    default:
        throw std::invalid_argument("writeMesh needs a mesh format");
    }
}

} // namespace rpd
