#include "core/io/readers/formats.h"
#include "core/io/readers/helper_process.h"
#include "core/io/readers/record_table.h"
#include "core/io/readers/refuse.h"

namespace rpd::io {
namespace {

bool isLegacy(std::string_view start) {
    return lowerCase(start).starts_with("# vtk datafile");
}

/// VTK allocates whatever a header asks for, so the count of points is looked at first.
void checkStatedCount(const ByteSource& source, std::string_view head, bool xml) {
    const std::string_view key = xml ? "NumberOfPoints=" : "\nPOINTS ";
    const std::size_t found = head.find(key);
    if (found == std::string_view::npos) {
        return;
    }
    std::string_view digits = head.substr(found + key.size());
    digits.remove_prefix(std::min(digits.size(), digits.find_first_not_of("\"' ")));
    const Count points = parseCount(digits.substr(0, digits.find_first_not_of("0123456789"))).value_or(0);
    if (head.find("compressor=") == std::string_view::npos) {
        checkPromise(points, 3, source.size());
    }
    checkShape(points, 3);
    checkExpansion(source.size(), points * 3 * Count{sizeof(float)});
}

std::unique_ptr<Table> receivePoints(const Channel& channel) {
    auto table = std::make_unique<RecordTable>(channel.receiveValue<Count>());
    for (Count k = 0, arrays = channel.receiveValue<Count>(); k < arrays; ++k) {
        const std::string name = channel.receive();
        const auto type = channel.receiveValue<Scalar>();
        const auto width = channel.receiveValue<Count>();
        table->add(name, {{ownedSource(channel.receive()), 0, width * type.size}, 0, type}, width);
        if (k == 0) {
            table->nameAsMatrix();
        }
    }
    return table;
}

} // namespace

bool isVtk(std::string_view start) {
    return isLegacy(start) || (trimmed(start).starts_with('<') && start.find("<VTKFile") != std::string_view::npos);
}

std::unique_ptr<Table> openVtk(const Input& input, const Progress& progress) {
    const std::string head = input.source->peek(0, 1 << 16);
    const bool xml = !isLegacy(head);
    if (xml && head.find("<VTKFile") == std::string::npos) {
        refuse("it does not start as a VTK file does. Give it the extension of its format.");
    }
    checkStatedCount(*input.source, head, xml);
    const std::filesystem::path& file = fileOnDisk(input);
    const HelperProcess helper("rpd-read-vtk", progress);
    helper.channel().send(file.native());
    helper.channel().sendValue(xml);
    auto table = receivePoints(helper.channel());
    table->named = true;
    table->convention = Convention::Scan;
    return table;
}

} // namespace rpd::io
