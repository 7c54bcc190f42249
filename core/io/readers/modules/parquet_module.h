#pragma once

#include "core/io/readers/scalar.h"

#include <vector>

namespace rpd::io {

/// Some rows of the fields that were asked for, which `field` counts from 0.
class ParquetBatch {
public:
    virtual ~ParquetBatch() = default;

    [[nodiscard]] virtual Count rows() const = 0;
    /// The items that a row has: one, unless the field holds lists.
    [[nodiscard]] virtual Count length(Count field, Count row) const = 0;
    /// Puts one item of a field's rows into places that are `step` apart, with NaN for null.
    virtual void readNumbers(Count field, Count item, double* values, Count step) const = 0;
    /// Appends text that loses nothing; none for null.
    virtual void appendText(Count field, Count item, Count row, std::string& text) const = 0;
};

/// What Arrow finds wrong is thrown as a ParquetFailure.
class ParquetFile {
public:
    struct Field {
        std::string name;
        Content content;
        bool isList;
        /// Whether its type is the one for a column without any value.
        bool isNull;
    };
    struct Group {
        Count rows;
        Count unpackedBytes;
    };

    virtual ~ParquetFile() = default;

    virtual void setBatchRows(Count rows) = 0;
    /// Gives the batches of a row group until `visit` returns false. Several threads may call it at once.
    virtual void visit(Count group, std::span<const Count> wanted,
                       const std::function<bool(const ParquetBatch&)>& visit) const = 0;

    std::vector<Field> fields;
    std::vector<Group> groups;
    /// JSON, or empty if pandas did not write the file.
    std::string pandasMetadata;
};

class ParquetFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

extern "C" void rpdOpenParquet(const std::filesystem::path& file, std::unique_ptr<ParquetFile>& opened);

} // namespace rpd::io
