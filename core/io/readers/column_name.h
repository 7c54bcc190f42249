#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace rpd::io {

/// A column's name as words in lower case, so that InvoiceNo, "Invoice No." and invoice_no are one name.
class ColumnName {
public:
    using Words = std::initializer_list<std::string_view>;

    explicit ColumnName(std::string_view name);

    [[nodiscard]] std::size_t wordCount() const { return words_.size(); }
    /// Without its last word.
    [[nodiscard]] ColumnName stem() const;
    /// Its words run together.
    [[nodiscard]] std::string joined() const;

    [[nodiscard]] bool has(Words words) const;
    [[nodiscard]] bool endsWith(Words words) const;
    /// Whether it names an amount by relating two things, as lines_of_code and sales_to_date do.
    [[nodiscard]] bool isPhrase() const;
    /// Whether it names something that is measured, or a unit.
    [[nodiscard]] bool isQuantity() const;

private:
    std::vector<std::string> words_;
};

} // namespace rpd::io
