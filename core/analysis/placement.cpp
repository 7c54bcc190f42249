#include "core/analysis/placement.h"

namespace rpd {

Placement place(const std::shared_ptr<const Dataset>& data, Straightening straightening,
                std::shared_ptr<const Whitening> relations) {
    if (straightening.empty() && data->gaps.empty()) {
        return {.points = {data, &data->points}};
    }
    auto points = std::make_shared<Points>(straightened(straightening, data->points));
    if (data->gaps.empty()) {
        return {std::move(straightening), nullptr, std::move(points)};
    }
    relations->complete(*points, data->gaps);
    return {std::move(straightening), std::move(relations), std::move(points)};
}

std::vector<std::string> bentColumns(const Dataset& data, const Straightening& straightening) {
    std::vector<std::string> names;
    for (std::size_t column = 0; column < straightening.size(); ++column) {
        if (straightening[column].bends()) {
            names.push_back(data.columns[column]);
        }
    }
    return names;
}

} // namespace rpd
