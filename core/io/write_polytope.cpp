#include "core/io/write_polytope.h"

#include "core/base/errors.h"
#include "core/io/atomic_write.h"
#include "core/io/coordinate_note.h"
#include "core/io/csv_cell.h"
#include "core/io/write_mesh.h"
#include "core/io/write_rows.h"

#include <cmath>
#include <format>
#include <numeric>
#include <ostream>

namespace rpd {
namespace {

/// Appends an integer or a fraction that rounds to `value`. lrs and cddlib's exact programs take no decimals, and
/// cddlib's floating-point programs take no term past 2^63, so the terms stay below that wherever they can.
void appendRational(std::string& text, double value) {
    constexpr int termBits = 62;
    constexpr double leastExact = 0x1p-10;
    if (value == std::trunc(value)) {
        text += value == 0 ? "0" : std::format("{:.0f}", value);
    } else if (std::abs(value) >= leastExact) {
        int exponent = 0;
        std::frexp(value, &exponent);
        const int shift = std::numeric_limits<double>::digits - exponent;
        const auto numerator = static_cast<std::int64_t>(std::ldexp(value, shift));
        const std::int64_t common = std::gcd(numerator, std::int64_t{1} << shift);
        appendInteger(text, numerator / common);
        text += '/';
        appendInteger(text, (std::int64_t{1} << shift) / common);
    } else {
        const long double size = std::abs(value);
        const long double numerator = std::max(1.0L, std::floor(std::ldexp(size, termBits)));
        text += std::format("{}{:.0f}/{:.0f}", value < 0 ? "-" : "", numerator, numerator / size);
    }
}

/// cdd reads the row (b, −a) as b − ⟨a, v⟩ ≥ 0.
void writeCddRows(std::ostream& stream, const HalfSpaces& rows) {
    writeRows(stream, rows.size(), rows.dimension() + 1, [&](Index begin, Index end, std::string& text) {
        for (Index row = begin; row < end; ++row) {
            appendRational(text, rows.offsets[row]);
            for (const double entry : rows.normals.row(row)) {
                text += ' ';
                appendRational(text, -entry);
            }
            text += '\n';
        }
    });
}

void writeCdd(std::ostream& stream, const HalfSpaces& facets, const HalfSpaces& equations, Index dimension) {
    stream << "polytope\nH-representation\n";
    if (equations.size() > 0) {
        stream << "linearity " << equations.size();
        for (Index row = 1; row <= equations.size(); ++row) {
            stream << ' ' << facets.size() + row;
        }
        stream << '\n';
    }
    stream << "begin\n" << facets.size() + equations.size() << ' ' << dimension + 1 << " rational\n";
    writeCddRows(stream, facets);
    writeCddRows(stream, equations);
    stream << "end\n";
}

[[noreturn]] void refuse(const std::filesystem::path& file, std::string_view cause) {
    throw InvalidInput(
        std::format("Cannot write {}: {}. End the name in .ine to write its inequalities.", file.string(), cause));
}

} // namespace

void checkPolytopeFormat(const std::filesystem::path& file, Index dimension) {
    if (exportFormat(file, ExportKind::ForPolytope) != ExportFormat::Ine && dimension > 3) {
        refuse(file, std::format("a mesh has three dimensions, and the polytope has {}", dimension));
    }
}

void writePolytope(const std::filesystem::path& file, const Mesh& mesh, const HalfSpaces& facets,
                   const HalfSpaces& equations, const Straightening& straightening) {
    const std::vector<std::string> note = coordinateNote(straightening);
    const Index dimension = std::max(facets.dimension(), equations.dimension());
    checkPolytopeFormat(file, dimension);
    const ExportFormat format = exportFormat(file, ExportKind::ForPolytope);
    if (format == ExportFormat::Ine) {
        writeAtomically(file, [&](std::ostream& stream) {
            writeCdd(stream << commentLines(note, "* "), facets, equations, dimension);
        });
        return;
    }
    if (mesh.empty()) {
        refuse(file, "the polytope has no interior, so it has no mesh");
    }
    if (format == ExportFormat::Stl && mesh.dimension < 2) {
        refuse(file, "STL holds only triangles, and the polytope is a segment or a point");
    }
    writeAtomically(file, [&](std::ostream& stream) { writeMesh(stream, format, mesh, note); });
}

} // namespace rpd
