#pragma once

#include "core/io/readers/row_index.h"
#include "core/io/readers/text_columns.h"
#include "core/io/readers/text_layout.h"

namespace rpd::io {

/// Rows of cells in a text.
class TextTable final : public StoredTable {
public:
    /// Its columns are plain numbers, unless inferContent is called.
    TextTable(Source source, TextLayout layout, std::vector<Column> tableColumns, const Progress& progress);

    /// Finds the text columns, the styles of the numbers and a closing row of totals.
    void inferContent();

    [[nodiscard]] const TextLayout& layout() const { return layout_; }

    void read(const Destination& destination, const Progress& progress) const override;
    void visitCells(std::span<const Count> rows, const CellVisitor& visit, const Progress& progress) const override;
    [[nodiscard]] double number(Count column, std::string_view cell) const override;
    void visitRecords(std::span<const Count> rows, const RecordVisitor& visit, const Progress& progress) const override;

private:
    [[nodiscard]] std::vector<SampleRow> sample() const;
    void dropTotals(std::vector<SampleRow>& rows);

    TextLayout layout_;
    RowIndex rows_;
    std::vector<TextColumn> styles_;
};

} // namespace rpd::io
