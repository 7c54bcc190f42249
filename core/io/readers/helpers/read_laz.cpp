#include "core/io/readers/helpers/read_laz.h"

#include "core/io/readers/helpers/channel.h"
#include "core/io/readers/refuse.h"

#include <laszip/laszip_api.h>

#include <cstring>

namespace rpd::io {
namespace {

/// One place in the compressed stream. It lives as long as its process, so it is never closed.
class Decoder {
public:
    explicit Decoder(const std::filesystem::path& file) {
        if (laszip_create(&handle_) != 0) {
            throw std::bad_alloc();
        }
        laszip_BOOL compressed = 0;
        check(laszip_open_reader(handle_, file.c_str(), &compressed));
        check(laszip_get_point_pointer(handle_, &point_));
    }

    const laszip_point& read(Count row) {
        if (row != nextRow_) {
            check(laszip_seek_point(handle_, row));
        }
        check(laszip_read_point(handle_));
        nextRow_ = row + 1;
        return *point_;
    }

private:
    void check(laszip_I32 status) const {
        if (status != 0) {
            laszip_CHAR* error = nullptr;
            laszip_get_error(handle_, &error);
            refuseDamaged("its compressed points cannot be unpacked ({})", error != nullptr ? error : "");
        }
    }

    laszip_POINTER handle_ = nullptr;
    laszip_point* point_ = nullptr;
    Count nextRow_ = 0;
};

void pack(const laszip_point& point, bool extended, const LasRecordLayout& layout, std::span<char> record) {
    const auto put = [&](Count offset, const auto& value) { std::memcpy(&record[offset], &value, sizeof value); };
    const auto putByte = [&](Count offset, int value) { record[offset] = static_cast<char>(value); };
    put(0, point.X);
    put(4, point.Y);
    put(8, point.Z);
    put(12, point.intensity);
    put(17, point.user_data);
    const int scanFlags = point.scan_direction_flag << 6 | point.edge_of_flight_line << 7;
    if (extended) {
        putByte(14, point.extended_return_number | point.extended_number_of_returns << 4);
        putByte(15, point.extended_classification_flags | point.extended_scanner_channel << 4 | scanFlags);
        put(16, point.extended_classification);
        put(18, point.extended_scan_angle);
        put(20, point.point_source_ID);
    } else {
        putByte(14, point.return_number | point.number_of_returns << 3 | scanFlags);
        putByte(15,
                point.classification | point.synthetic_flag << 5 | point.keypoint_flag << 6 | point.withheld_flag << 7);
        put(16, point.scan_angle_rank);
        put(18, point.point_source_ID);
    }
    if (layout.time != 0) {
        put(layout.time, point.gps_time);
    }
    if (layout.colour != 0) {
        std::memcpy(&record[layout.colour], point.rgb, layout.infrared != 0 ? 8 : 6);
    }
    std::copy_n(point.extra_bytes, std::min<Count>(point.num_extra_bytes, std::ssize(record) - layout.size),
                record.begin() + layout.size);
}

void serveRecords(const Channel& channel) {
    const std::filesystem::path file = channel.receive();
    const auto format = channel.receiveValue<LazRecordFormat>();
    // A refusal must wait for the first request, or the parent would find nobody to send that to.
    auto request = channel.receiveValue<LazRequest>();
    Decoder decoder(file);
    for (std::string bytes;; request = channel.receiveValue<LazRequest>()) {
        bytes.resize(request.count * format.size);
        for (Count k = 0; k < request.count; ++k) {
            pack(decoder.read(request.row + k), format.extended, format.layout,
                 std::span(bytes).subspan(k * format.size, format.size));
        }
        channel.send(bytes);
    }
}

} // namespace
} // namespace rpd::io

int main() {
    return rpd::io::serveParent(rpd::io::serveRecords);
}
