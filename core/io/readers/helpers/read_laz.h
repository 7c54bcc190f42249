#pragma once

#include "core/io/readers/byte_source.h"

// The program rpd-read-laz is sent a file's name and a LazRecordFormat. It then answers each LazRequest with records.
namespace rpd::io {

/// Where the optional parts of a LAS record are, or 0.
struct LasRecordLayout {
    Count time = 0;
    Count colour = 0;
    Count infrared = 0;
    /// Where the extra bytes start.
    Count size = 0;
};

struct LazRecordFormat {
    LasRecordLayout layout;
    /// Whether it has the wider fields of LAS 1.4.
    bool extended;
    /// With the extra bytes.
    Count size;
};

struct LazRequest {
    Count row;
    Count count;
};

} // namespace rpd::io
