#pragma once

#include "core/io/readers/helpers/read_laz.h"
#include "core/io/readers/record_table.h"

namespace rpd::io {

/// The records of a LAZ file as a LAS file would hold them, unpacked by LASzip while they are read.
[[nodiscard]] Source lazRecords(const std::filesystem::path& file, Count points, Count format, Count recordSize,
                                const Progress& progress);

/// Formats from this one on have the wider fields of LAS 1.4.
inline constexpr Count firstExtendedFormat = 6;

/// Refuses a format that LAS 1.4 doesn't have.
[[nodiscard]] LasRecordLayout lasRecordLayout(Count format);

} // namespace rpd::io
