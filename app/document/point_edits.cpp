#include "app/document/point_edits.h"

#include "core/descriptor/row_sample.h"

#include <algorithm>

namespace rpd {

namespace {

void editPoints(Work& work, const std::function<void(Dataset&)>& change) {
    const Input& before = *work.input;
    Dataset data = *before.data;
    if (!before.original) {
        data.name += " (edited)";
        data.skippedRows.clear();
    }
    change(data);
    const auto shared = std::make_shared<const Dataset>(std::move(data));
    work.input = std::make_shared<const Input>(
        Input{.source = EmbeddedSource{shared}, .data = shared, .original = originOf(work.input)});
}

} // namespace

InputPtr originOf(const InputPtr& input) {
    return input->original ? input->original : input;
}

bool editableByHand(const Dataset& data) {
    return data.dimension() <= 3 && data.size() <= mostEditablePoints;
}

void addPoint(Work& work, const Vector& place) {
    editPoints(work, [&](Dataset& data) {
        data.points.conservativeResize(data.size() + 1, Eigen::NoChange);
        data.points.row(data.size() - 1) = place;
        if (data.labels) {
            std::vector<std::string>& names = data.labels->names;
            const auto label = std::ranges::find(names, "added");
            data.labels->classes.push_back(static_cast<int>(label - names.begin()));
            if (label == names.end()) {
                names.emplace_back("added");
            }
        }
    });
}

void movePoint(Work& work, Index point, const Vector& place) {
    editPoints(work, [&](Dataset& data) {
        data.points.row(point) = place;
        std::erase_if(data.gaps, [&](Index gap) { return gap / data.dimension() == point; });
    });
}

void deletePoints(Work& work, std::span<const Index> points) {
    std::vector<Index> kept;
    std::vector<Index> leftOut;
    for (Index point = 0; point < work.input->data->size(); ++point) {
        if (std::ranges::binary_search(points, point)) {
            continue;
        }
        if (std::ranges::binary_search(pointsOf(work.leftOut), point)) {
            leftOut.push_back(std::ssize(kept));
        }
        kept.push_back(point);
    }
    if (kept.empty()) {
        throw InvalidInput("No point was deleted: at least one must stay.");
    }
    work.leftOut = makePointList(std::move(leftOut));
    editPoints(work, [&](Dataset& data) {
        data.gaps = gapsOfRows(data.gaps, data.dimension(), kept);
        data.points = Points(data.points(kept, Eigen::placeholders::all));
        if (data.labels) {
            std::vector<int> classes(kept.size());
            std::ranges::transform(kept, classes.begin(), [&](Index point) { return data.labels->classes[point]; });
            data.labels->classes = std::move(classes);
        }
    });
}

} // namespace rpd
