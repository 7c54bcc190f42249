#pragma once

#include "core/base/progress.h"
#include "core/descriptor/bulk.h"
#include "core/descriptor/options.h"
#include "core/geometry/half_spaces.h"

#include <memory>

namespace rpd {

/// Points to fit descriptors to, with what every fit to them shares. Each shared part is computed when first needed,
/// so keep one of these while the settings change. Safe to use from several threads.
class TrainingSet {
public:
    /// Throws InvalidInput when there are no points. The cells in `gaps` hold estimates, which say nothing about the
    /// bulk's shape.
    explicit TrainingSet(std::shared_ptr<const Points> points, std::vector<Index> gaps = {});
    explicit TrainingSet(Points points);
    TrainingSet(TrainingSet&&) noexcept;
    TrainingSet& operator=(TrainingSet&&) noexcept;
    ~TrainingSet();

    [[nodiscard]] const Points& points() const;
    [[nodiscard]] Gaps gaps() const;
    [[nodiscard]] const Bulk& bulk(Grain grain) const;
    /// The bulk that these directions go by, and its centre.
    [[nodiscard]] const Bulk& bulk(DirectionScheme scheme) const;
    [[nodiscard]] const Vector& robustMean(DirectionScheme scheme = DirectionScheme::Uniform) const;

    /// The half-spaces of RPD(m, ℓ). Throws InvalidInput unless m ≥ 1 and 1 ≤ ℓ ≤ n.
    [[nodiscard]] HalfSpaces halfSpaces(const DescriptorOptions& options, const Progress& progress = {}) const;

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
};

} // namespace rpd
