#include "app/lessons/sliding_planes.h"

#include "core/analysis/evidence.h"
#include "widgets/panels/text.h"

#include <cmath>

namespace rpd {

namespace {

/// After this many planes they come twice as fast.
constexpr double slowPlanes = 3;
/// The share of its turn in which a plane slides. For the rest it stays on its point.
constexpr double slidingShare = 0.7;

/// What the planes have not cut off fills this box.
Extent planesRoom(const StagedInput& stage) {
    return padded(stage.cloud->extent(), stage.cloud->dimension() == 2 ? 0.25 : 0.1);
}

/// The part of half-space `plane`'s boundary that is to be seen in `room`, as a flat body.
Mesh planePatch(const HalfSpaces& halfSpaces, Index plane, const Vector& inside, Box room) {
    if (halfSpaces.dimension() == 2) {
        // A line can run right across the picture, where a plane would hide everything.
        const Vector sides = room.max - room.min;
        room = {room.min - 3 * sides, room.max + 3 * sides};
    }
    const Mesh cut =
        intersectionMesh({halfSpaces.normals.row(plane), halfSpaces.offsets.segment(plane, 1)}, inside, room);
    const auto facet = std::ranges::find(cut.facets, 0, &Mesh::Facet::halfSpace);
    if (facet == cut.facets.end()) {
        return {};
    }
    Mesh patch{.dimension = cut.dimension - 1, .vertices = cut.vertices(facet->corners, Eigen::placeholders::all)};
    const int corners = static_cast<int>(facet->corners.size());
    for (int corner = 0; corner < corners; ++corner) {
        patch.facets.push_back(
            {patch.dimension == 2 ? std::vector{corner, (corner + 1) % corners} : std::vector{corner}, corner});
    }
    return patch;
}

} // namespace

QString whyNoPlanes(const FitResult& result) {
    const Index dimension = result.data().dimension();
    if (dimension < 2 || dimension > 3) {
        return tr("The sliding planes need data in 2 or 3 dimensions. Choose that many columns.");
    }
    return result.hasScores() ? toQString(result.meshProblem) : toQString(explain(result.fit.descriptor));
}

Camera planesCamera(const StagedInput& stage, const Camera& camera) {
    const Extent frame = padded(planesRoom(stage), 0.02);
    return {frame, frame.center(), camera.azimuth, camera.elevation};
}

void showPlanes(Scene& scene, const FitResult& result, double moment) {
    const Descriptor& descriptor = result.fit.descriptor;
    const HalfSpaces& all = descriptor.polytope;
    if (moment >= static_cast<double>(all.size())) {
        return;
    }
    const Position center = toPosition(descriptor.center);
    const Extent extent = planesRoom(*result.stage).united({center, center});
    const Position hair = 1e-3 * extent.sides();
    const Box room{(extent.low - hair).head(all.dimension()), (extent.high + hair).head(all.dimension())};

    const int plane = static_cast<int>(moment);
    const double travelled = std::min(1.0, (moment - plane) / slidingShare);
    const Vector normal = all.normals.row(plane);
    const double start = normal.cwiseProduct(room.min).cwiseMax(normal.cwiseProduct(room.max)).sum();
    HalfSpaces cuts{all.normals.topRows(plane + 1), all.offsets.head(plane + 1)};
    // The plane slows down as it arrives, and starts a little inside the room's corner.
    cuts.offsets[plane] = std::lerp(all.offsets[plane], start, 0.98 * (1 - travelled) * (1 - travelled));

    std::erase_if(scene.bodies, [](const Body& body) { return body.role != Body::Role::Hull; });
    scene.center.reset();
    scene.data.flagged = nullptr;
    scene.highlight = {};
    scene.descriptorText.message.clear();
    scene.descriptorText.detail =
        tr("plane %1 of %2, ℓ = %3").arg(countText(plane + 1), countText(all.size()), countText(descriptor.options.l));
    try {
        scene.bodies.push_back({Body::Role::Descriptor,
                                std::make_shared<const Mesh>(intersectionMesh(cuts, descriptor.center, room)),
                                tr("Body so far")});
        scene.bodies.push_back({Body::Role::Plane,
                                std::make_shared<const Mesh>(planePatch(cuts, plane, descriptor.center, room)),
                                tr("Sliding plane")});
    } catch (const InvalidInput& error) {
        scene.descriptorText.message = QString::fromUtf8(error.what());
    }

    FacetSupport support = facetSupport(result.fit, plane);
    if (travelled < 1) {
        std::erase_if(support.cutOff, [&](Index point) {
            return result.fit.placement.points->row(point).dot(normal) < cuts.offsets[plane];
        });
    } else {
        scene.highlight.supporting = support.supporting;
    }
    if (descriptor.options.l > 1) {
        scene.highlight.cutOff = std::make_shared<const std::vector<Index>>(std::move(support.cutOff));
    }
}

double momentAt(double share, int m) {
    return share >= 1 ? m : slowPlanes * std::expm1(share * std::log1p(m / slowPlanes));
}

double shareAt(double moment, int m) {
    return std::log1p(moment / slowPlanes) / std::log1p(m / slowPlanes);
}

double showSeconds(int m) {
    constexpr double firstPlane = 2;
    return firstPlane * slowPlanes * std::log1p(m / slowPlanes);
}

double restingMoment(double moment, int planes) {
    constexpr double rest = (slidingShare + 1) / 2;
    constexpr double hair = 1e-6;
    return rest + (planes > 0 ? std::floor(moment - rest + hair) + 1 : std::ceil(moment - rest - hair) - 1);
}

} // namespace rpd
