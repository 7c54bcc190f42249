#include "core/io/write_points.h"

#include "core/io/atomic_write.h"
#include "core/io/binary_output.h"
#include "core/io/csv_cell.h"
#include "core/io/export_formats.h"
#include "core/io/readers/npy_array.h"
#include "core/io/text.h"
#include "core/io/write_rows.h"

#include <algorithm>
#include <format>
#include <ostream>

namespace rpd {
namespace {

/// One value on each point.
struct Field {
    enum class Type { Real, Integer, Label };
    std::string name;
    Type type;
    std::function<double(Index point)> value;

    [[nodiscard]] bool real() const { return type == Type::Real; }
};
using Fields = std::vector<Field>;

/// Gives a field whose name an earlier one has a name of its own.
Fields distinct(Fields fields) {
    std::vector<std::string> names(fields.size());
    std::ranges::transform(fields, names.begin(), &Field::name);
    io::makeDistinct(names);
    for (std::size_t k = 0; k < fields.size(); ++k) {
        fields[k].name = names[k];
    }
    return fields;
}

Fields onlyIf(bool wanted, const Field& field) {
    return Fields(wanted ? 1 : 0, field);
}

Fields joined(std::initializer_list<Fields> parts) {
    Fields fields;
    for (const Fields& part : parts) {
        fields.insert(fields.end(), part.begin(), part.end());
    }
    return fields;
}

/// PLY headers are ASCII, with names separated by spaces.
std::string plyName(std::string name) {
    std::ranges::replace_if(name, [](unsigned char c) { return c <= ' ' || c > '~'; }, '_');
    return name;
}

std::string withoutControlCharacters(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

std::string xmlAttribute(const std::string& text) {
    std::string escaped;
    for (const char c : withoutControlCharacters(text)) {
        const bool markup = c == '&' || c == '<' || c == '>' || c == '"';
        escaped += markup ? std::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return escaped;
}

class PointWriter {
public:
    PointWriter(std::ostream& stream, const Dataset& data, const PointExport& what)
        : stream_(stream), data_(data), what_(what), count_(what.subset ? std::ssize(*what.subset) : data.size()) {}

    void writeCsv(const Progress& progress) const {
        const Fields fields = distinct(joined({index(), coordinates(0), label(), distance(), outlier()}));
        std::string header;
        for (const Field& field : fields) {
            appendCsvText(header, field.name);
            header += &field == &fields.back() ? '\n' : ',';
        }
        stream_ << header;
        const auto appendCell = [&](std::string& text, const Field& field, double value) {
            if (field.real()) {
                appendNumber(text, value);
            } else if (field.type == Field::Type::Integer) {
                appendInteger(text, static_cast<std::int64_t>(value));
            } else {
                appendCsvText(text, data_.labels->names[static_cast<std::size_t>(value)]);
            }
            text += &field == &fields.back() ? '\n' : ',';
        };
        writeValues(fields, appendCell, progress);
    }

    void writeNpy(const Progress& progress) const {
        const Fields fields = joined({coordinates(0), distance()});
        stream_ << io::npyStart("'<f8'", std::array{count_, std::ssize(fields)});
        writeBinary(fields, progress);
    }

    void writePly(const Progress& progress) const {
        Fields fields = joined({position(), attributes()});
        for (Field& field : fields) {
            field.name = plyName(field.name);
        }
        fields = distinct(std::move(fields));
        stream_ << "ply\nformat binary_little_endian 1.0\n";
        for (std::size_t k = 0; data_.labels && k < data_.labels->names.size(); ++k) {
            stream_ << "comment label " << k << ' ' << withoutControlCharacters(data_.labels->names[k]) << '\n';
        }
        stream_ << "element vertex " << count_ << '\n';
        for (const Field& field : fields) {
            stream_ << "property " << (field.real() ? "double " : "int ") << field.name << '\n';
        }
        stream_ << "end_header\n";
        writeBinary(fields, progress);
    }

    void writeVtp(const Progress& progress) const {
        std::vector<Fields> arrays;
        std::uint64_t offset = 0;
        const auto byteCount = [&](const Fields& array) -> std::uint64_t {
            return count_ * array.size() * (array.front().real() ? sizeof(double) : sizeof(std::int32_t));
        };
        const auto declare = [&](const std::string& name, const Fields& array) {
            stream_ << std::format(
                R"(<DataArray type="{}" Name="{}" NumberOfComponents="{}" format="appended" offset="{}"/>)",
                array.front().real() ? "Float64" : "Int32", xmlAttribute(name), array.size(), offset);
            stream_ << '\n';
            offset += sizeof offset + byteCount(array);
            arrays.push_back(array);
        };
        stream_ << R"(<VTKFile type="PolyData" version="1.0" byte_order="LittleEndian" header_type="UInt64">)"
                << "\n<PolyData>\n";
        writeVtpLabelNames();
        stream_ << std::format("<Piece NumberOfPoints=\"{0}\" NumberOfVerts=\"{0}\">\n<Points>\n", count_);
        declare("Points", position());
        stream_ << "</Points>\n<PointData" << (scored() ? R"( Scalars="scaling_distance")" : "") << ">\n";
        for (const Field& field : distinct(attributes())) {
            declare(field.name, {field});
        }
        // A cell for each point, without which viewers draw nothing.
        stream_ << "</PointData>\n<Verts>\n";
        const std::size_t valueArrays = arrays.size();
        for (const char* name : {"connectivity", "offsets"}) {
            declare(name, {{name, Field::Type::Integer, {}}});
        }
        stream_ << "</Verts>\n</Piece>\n</PolyData>\n<AppendedData encoding=\"raw\">\n_";

        for (std::size_t k = 0; k < arrays.size(); ++k) {
            std::string size;
            appendBytes(size, byteCount(arrays[k]));
            stream_ << size;
            const double share = 1.0 / static_cast<double>(arrays.size());
            const Progress part = progress.part(share * static_cast<double>(k), share * static_cast<double>(k + 1));
            if (k < valueArrays) {
                writeBinary(arrays[k], part);
            } else {
                writeCounting(static_cast<Index>(k - valueArrays), part);
            }
        }
        stream_ << "\n</AppendedData>\n</VTKFile>\n";
    }

private:
    [[nodiscard]] bool scored() const { return what_.distances != nullptr && what_.distances->size() > 0; }

    [[nodiscard]] Fields index() const {
        return {{"index", Field::Type::Integer, [this](Index point) { return data_.rowOf(point); }}};
    }

    /// Zero past the data's dimension.
    [[nodiscard]] Field coordinate(const std::string& name, Index column) const {
        return {name, Field::Type::Real,
                [this, column](Index point) { return column < data_.dimension() ? data_.cell(point, column) : 0; }};
    }

    [[nodiscard]] Fields coordinates(Index first) const {
        Fields fields;
        for (Index column = first; column < data_.dimension(); ++column) {
            fields.push_back(coordinate(data_.columns[column], column));
        }
        return fields;
    }

    [[nodiscard]] Fields position() const { return {coordinate("x", 0), coordinate("y", 1), coordinate("z", 2)}; }

    [[nodiscard]] Fields label() const {
        const auto value = [this](Index point) { return data_.labels->classes[point]; };
        return onlyIf(data_.labels.has_value(), {"label", Field::Type::Label, value});
    }

    [[nodiscard]] Fields distance() const {
        const auto value = [this](Index point) { return (*what_.distances)[point]; };
        return onlyIf(scored(), {"scaling_distance", Field::Type::Real, value});
    }

    [[nodiscard]] Fields outlier() const {
        const auto value = [this](Index point) { return (*what_.distances)[point] > what_.threshold ? 1 : 0; };
        return onlyIf(scored(), {"outlier", Field::Type::Integer, value});
    }

    /// All but the position.
    [[nodiscard]] Fields attributes() const {
        return joined({index(), distance(), outlier(), label(), coordinates(3)});
    }

    template <class Append>
    void writeValues(const Fields& fields, Append append, const Progress& progress) const {
        const auto format = [&](Index begin, Index end, std::string& bytes) {
            for (Index row = begin; row < end; ++row) {
                const Index point = what_.subset ? (*what_.subset)[row] : row;
                for (const Field& field : fields) {
                    append(bytes, field, field.value(point));
                }
            }
        };
        writeRows(stream_, count_, std::ssize(fields), format, progress);
    }

    void writeBinary(const Fields& fields, const Progress& progress) const {
        const auto append = [](std::string& bytes, const Field& field, double value) {
            if (field.real()) {
                appendBytes(bytes, value);
            } else {
                appendBytes(bytes, static_cast<std::int32_t>(value));
            }
        };
        writeValues(fields, append, progress);
    }

    /// `first`, `first` + 1, ..., one number for each point.
    void writeCounting(Index first, const Progress& progress) const {
        const auto format = [&](Index begin, Index end, std::string& bytes) {
            for (Index row = begin; row < end; ++row) {
                appendBytes(bytes, static_cast<std::int32_t>(first + row));
            }
        };
        writeRows(stream_, count_, 1, format, progress);
    }

    /// VTK writes a string as its character codes and a zero.
    void writeVtpLabelNames() const {
        if (!data_.labels) {
            return;
        }
        stream_ << "<FieldData>\n"
                << std::format(R"(<Array type="String" Name="label_names" NumberOfTuples="{}" format="ascii">)",
                               data_.labels->names.size());
        for (const std::string& name : data_.labels->names) {
            for (const char c : withoutControlCharacters(name)) {
                stream_ << static_cast<int>(c) << ' ';
            }
            stream_ << "0\n";
        }
        stream_ << "</Array>\n</FieldData>\n";
    }

    std::ostream& stream_;
    const Dataset& data_;
    const PointExport& what_;
    Index count_;
};

} // namespace

void writePoints(const std::filesystem::path& file, const Dataset& data, const PointExport& what,
                 const Progress& progress) {
    const ExportFormat format = exportFormat(file, ExportKind::ForPoints);
    writeAtomically(file, [&](std::ostream& stream) {
        const PointWriter writer(stream, data, what);
        if (format == ExportFormat::Csv) {
            writer.writeCsv(progress);
        } else if (format == ExportFormat::Npy) {
            writer.writeNpy(progress);
        } else if (format == ExportFormat::Ply) {
            writer.writePly(progress);
        } else {
            writer.writeVtp(progress);
        }
    });
}

} // namespace rpd
