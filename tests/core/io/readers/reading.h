#pragma once

#include "core/io/copy_rows.h"
#include "core/io/read_summary.h"
#include "tests/core/io/readers/sample_files.h"
#include "tests/support/programs.h"

namespace rpd::test {

using Names = std::vector<std::string>;
using Values = std::vector<double>;

inline Values valuesOf(const Dataset& data) {
    return {data.points.data(), data.points.data() + data.points.size()};
}

/// Each point's label.
inline Names labelsOf(const Dataset& data) {
    Names labels;
    for (const int label : data.labels.value().classes) {
        labels.push_back(data.labels->names[label]);
    }
    return labels;
}

inline QString summaryOf(const Dataset& data) {
    QStringList lines;
    for (const std::string& line : readSummary(data)) {
        lines << QString::fromStdString(line);
    }
    return lines.join('\n');
}

inline void copyRowsOf(const std::filesystem::path& input, const ReadOptions& options, std::span<const Index> rows,
                       const std::filesystem::path& output) {
    copyRows({{input, options}, Snapshot::Purpose::Copying}, rows, output);
}

/// The message with which some work is refused; empty if it is not.
template <class Work>
QString refusalOf(const Work& work) {
    try {
        std::ignore = work();
    } catch (const InvalidInput& error) {
        return error.what();
    }
    return {};
}

/// Writes files and reads them back.
class ReadingFolder : public WorkFolder {
public:
    std::filesystem::path put(const std::string& name, const std::string& bytes) const {
        write(QString::fromStdString(name), QByteArray::fromStdString(bytes));
        return *this / QString::fromStdString(name);
    }

    [[nodiscard]] Dataset points(const std::string& name, const std::string& bytes,
                                 const ReadOptions& options = {}) const {
        return readPoints(put(name, bytes), options);
    }

    [[nodiscard]] QString refusal(const std::string& name, const std::string& bytes,
                                  const ReadOptions& options = {}) const {
        return refusalOf([&] { return points(name, bytes, options); });
    }
};

} // namespace rpd::test

#define RPD_VERIFY_SAYS(message, part)                                                                                 \
    do {                                                                                                               \
        const QString said = message;                                                                                  \
        QVERIFY2(said.contains(part), qPrintable("The message is: " + said));                                          \
    } while (false)
