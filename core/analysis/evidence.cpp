#include "core/analysis/evidence.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace rpd {

std::vector<Contribution> contributions(const Descriptor& descriptor, const Vector& point, int facet) {
    const auto normal = descriptor.polytope.normals.row(facet);
    const double slack = descriptor.polytope.offsets[facet] - normal.dot(descriptor.center);
    std::vector<Contribution> terms;
    terms.reserve(point.size());
    for (Index column = 0; column < point.size(); ++column) {
        terms.push_back({column, (point[column] - descriptor.center[column]) * normal[column] / slack});
    }
    std::ranges::stable_sort(terms, std::greater{}, &Contribution::amount);
    return terms;
}

FacetSupport facetSupport(const Fit& fit, int facet) {
    const Points& points = fit.training->points();
    const Vector along =
        (points.rowwise() - points.row(0)).lazyProduct(fit.descriptor.polytope.normals.row(facet).transpose());
    const auto fartherOut = [&](Index first, Index second) {
        return along[first] != along[second] ? along[first] > along[second] : first < second;
    };
    const Index l = fit.descriptor.options.l;
    std::vector<Index> order(points.rows());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::nth_element(order, order.begin() + l - 1, fartherOut);
    std::vector<Index> extreme(order.begin(), order.begin() + l);
    std::ranges::sort(extreme, fartherOut);
    const HalfSpaces& polytope = fit.descriptor.polytope;
    const double offset = polytope.offsets[facet] - polytope.normals.row(facet).dot(points.row(0));
    const bool rests = fit.descriptor.options.offsets == OffsetKind::Exact ||
                       offset - along[extreme.back()] <= 1e-6 * polytope.slacks(fit.descriptor.center)[facet];
    if (!rests) {
        extreme.erase(std::ranges::partition_point(extreme, [&](Index point) { return along[point] > offset; }),
                      extreme.end() - 1);
    }
    if (fit.trainingPoints) {
        for (Index& point : extreme) {
            point = (*fit.trainingPoints)[point];
        }
    }
    const Index supporting = extreme.back();
    extreme.pop_back();
    return {supporting, std::move(extreme), rests};
}

} // namespace rpd
