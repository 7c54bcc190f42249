#include "core/io/study/figures.h"

#include "core/analysis/distribution.h"
#include "core/analysis/number_text.h"
#include "core/io/study/svg.h"
#include "core/io/text.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>

namespace rpd {
namespace {

using namespace svg;

// Okabe and Ito's colours, as in the window.
constexpr std::string_view green = "#009e73", blue = "#0072b2", vermilion = "#d55e00";
constexpr Stroke polytopeStroke{green, 2}, neighbourStroke{blue, 1.5, "6 3"}, softmaxStroke{vermilion, 1.5, "2 3"};
constexpr Stroke boundaryStroke{"#222222", 1, "4 3"};
constexpr double margin = 24;
/// Where the panels begin, below the heading and the legend.
constexpr double top = 116;

void drawHeading(Picture& picture, std::string_view title, std::string_view subtitle) {
    picture.text({margin, 26}, title, {.size = 17, .bold = true});
    picture.text({margin, 49}, subtitle, {.colour = "#555555"});
}

void drawLegend(Picture& picture, const std::vector<std::pair<std::string_view, Stroke>>& entries) {
    double x = margin;
    for (const auto& [label, stroke] : entries) {
        picture.line({{x, 72}, {x + 22, 72}}, stroke);
        picture.text({x + 28, 72}, label);
        x += 56 + 6.2 * static_cast<double>(label.size());
    }
}

void drawAxisTitles(Picture& picture, Position last, std::string_view x, std::string_view y) {
    picture.text({(last.x + 3 * margin) / 2, last.y + 38}, x, {.anchor = Anchor::Middle});
    picture.text({margin, (top + last.y) / 2}, y, {.anchor = Anchor::Middle, .angle = 90});
}

std::string describe(const StudySettings& settings) {
    return std::format("ℓ = {}, {} directions, centre: {}, {} poison", *settingField("l").format(settings.fit),
                       name(settings.fit.directions), name(settings.fit.center), formatPercentage(settings.poison));
}

Axis countAxis(const std::vector<int>& counts) {
    const double pad = 0.1 + 0.05 * std::log(static_cast<double>(counts.back()) / counts.front());
    Axis axis{std::log(counts.front()) - pad, std::log(counts.back()) + pad};
    const std::size_t stride = (counts.size() + 3) / 4;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        axis.ticks.push_back({std::log(counts[i]), i % stride == 0 ? std::to_string(counts[i]) : ""});
    }
    return axis;
}

void drawAuc(Picture& picture, const Panel& panel, const std::vector<int>& counts, const ClassAuc& auc) {
    std::vector<Position> band;
    std::vector<Position> medians;
    for (Index i = 0; i < std::ssize(counts); ++i) {
        const Band spread = auc.overSeeds(i);
        band.insert(band.begin(), panel.at(std::log(counts[i]), spread.low));
        band.push_back(panel.at(std::log(counts[i]), spread.high));
        medians.push_back(panel.at(std::log(counts[i]), spread.median));
        picture.dot(medians.back(), green);
    }
    picture.area(band, green, 0.22);
    picture.line({panel.at(panel.x.low, auc.softmax), panel.at(panel.x.high, auc.softmax)}, softmaxStroke);
    picture.line({panel.at(panel.x.low, auc.neighbours), panel.at(panel.x.high, auc.neighbours)}, neighbourStroke);
    picture.line(medians, polytopeStroke);
}

void drawBox(Picture& picture, const Panel& panel, double x, const Spread& spread, std::string_view colour) {
    picture.line({panel.at(x, spread[0]), panel.at(x, spread[4])}, {colour, 1.5});
    picture.box(panel.at(x - 0.14, spread[1]), panel.at(x + 0.14, spread[3]), colour);
    picture.line({panel.at(x - 0.14, spread[2]), panel.at(x + 0.14, spread[2])}, {"#ffffff", 1.5});
}

using ByDimension = std::map<Index, OodSummary>;

/// In the order in which the names first come.
std::vector<std::pair<std::string, ByDimension>> groupByName(const std::vector<NamedOodSummary>& embeddings) {
    std::vector<std::pair<std::string, ByDimension>> groups;
    for (const auto& [name, summary] : embeddings) {
        auto group = std::ranges::find(groups, name, &std::pair<std::string, ByDimension>::first);
        if (group == groups.end()) {
            group = groups.emplace(groups.end(), name, ByDimension());
        }
        if (!group->second.emplace(summary.dimension, summary).second) {
            throw InvalidInput(std::format("Two studies are named \"{}\" and have dimension {}. Leave one out, or give "
                                           "it another name.",
                                           name, summary.dimension));
        }
    }
    return groups;
}

} // namespace

std::string aucFigure(const Study& study) {
    std::vector<std::pair<std::string, ClassAuc>> panels;
    double lowest = 0.9;
    for (const StudiedClass& studied : study.classes) {
        if (const auto& auc = studied.auc) {
            panels.emplace_back("Class " + shortened(studied.name, 16), *auc);
            lowest = std::min({lowest, auc->polytope.minCoeff(), auc->softmax, auc->neighbours});
        }
    }
    panels.emplace_back("Mean", study.meanAuc());
    constexpr std::size_t columns = 4;
    constexpr Position pitch{226, 196};
    Panel panel{.x = countAxis(study.settings.counts), .y = roundAxis(lowest, 1)};
    const auto place = [&](std::size_t column, std::size_t row) {
        panel.topLeft = {3 * margin + pitch.x * static_cast<double>(column), top + pitch.y * static_cast<double>(row)};
        panel.bottomRight = {panel.topLeft.x + pitch.x - 46, panel.topLeft.y + pitch.y - 56};
    };
    place(std::min(columns, panels.size()) - 1, (panels.size() - 1) / columns);
    Picture picture(std::max(panel.bottomRight.x + margin, 720.0), panel.bottomRight.y + 58);
    drawHeading(picture, "Telling each class from the rest",
                std::format("{}. Median and range of {}.", describe(study.settings),
                            io::counted(study.settings.seeds, "seed")));
    drawLegend(picture, {{"scaling distance", polytopeStroke},
                         {"5th nearest neighbour", neighbourStroke},
                         {"softmax classifier", softmaxStroke}});
    drawAxisTitles(picture, panel.bottomRight, "half-spaces m", "AUC");
    for (std::size_t i = 0; i < panels.size(); ++i) {
        place(i % columns, i / columns);
        panel.drawFrame(picture, panels[i].first);
        drawAuc(picture, panel, study.settings.counts, panels[i].second);
    }
    return picture.finished();
}

std::string entanglementFigure(const Study& study) {
    const Eigen::MatrixXd& shares = study.entanglement;
    const bool numbered = std::max(shares.rows(), shares.cols()) <= 24;
    const double cell = numbered ? 44 : 14;
    constexpr int labelLength = 20;
    const auto longest = std::ranges::max(study.testClasses, {}, &std::string::size).size();
    const double labels = 7.0 * std::clamp<int>(static_cast<int>(longest), 2, labelLength);
    const auto at = [&](Index row, Index column, double inset) {
        return Position{2 * margin + labels + cell * (static_cast<double>(column) + inset),
                        76 + cell * (static_cast<double>(row) + inset)};
    };
    const Position last = at(shares.rows(), shares.cols(), 0);
    Picture picture(std::max(last.x + margin, 720.0), last.y + labels + 44);
    drawHeading(picture, "Percentage of each class's test points inside each class",
                std::format("m = {}, {}, threshold: {}.", study.m, describe(study.settings),
                            *settingField("threshold").format(study.settings.fit)));
    for (Index row = 0; row < shares.rows(); ++row) {
        picture.text({at(row, 0, 0).x - 8, at(row, 0, 0.5).y}, shortened(study.classes[row].name, labelLength),
                     {.anchor = Anchor::End});
        for (Index column = 0; column < shares.cols(); ++column) {
            const double share = shares(row, column);
            picture.box(at(row, column, 0.02), at(row, column, 0.98), blue, 0.04 + 0.96 * share);
            if (numbered) {
                picture.text(at(row, column, 0.5), std::format("{:.0f}", 100 * share),
                             {.anchor = Anchor::Middle, .colour = share > 0.65 ? "#ffffff" : "#222222"});
            }
        }
    }
    for (Index column = 0; column < shares.cols(); ++column) {
        picture.text({at(0, column, 0.5).x, last.y + 12}, shortened(study.testClasses[column], labelLength),
                     longest <= 2 ? TextStyle{.anchor = Anchor::Middle}
                                  : TextStyle{.anchor = Anchor::End, .angle = 60});
    }
    picture.text({(at(0, 0, 0).x + last.x) / 2, last.y + labels + 24}, "test points' class",
                 {.anchor = Anchor::Middle});
    picture.text({margin, (at(0, 0, 0).y + last.y) / 2}, "polytope's class", {.anchor = Anchor::Middle, .angle = 90});
    return picture.finished();
}

std::string oodFigure(const OodStudy& study) {
    constexpr int bins = 60;
    const OodSummary& summary = study.summary;
    const Vector all = study.seeds[0].distances.col(study.countColumn());
    Panel panel{{3 * margin, top - 16},
                {696, 380},
                roundAxis(0, 1.1 * std::max({1.0, summary.test.back(), summary.foreign.back()}))};
    const auto percentages = [&](const Vector& distances) -> Vector {
        const std::vector<Index> counts = histogram(distances, {panel.x.high, bins}).counts;
        return Eigen::VectorX<Index>::Map(counts.data(), bins).cast<double>() * 100 /
               static_cast<double>(distances.size());
    };
    const std::array heights{percentages(all.head(study.testSize)), percentages(all.tail(all.size() - study.testSize))};
    panel.y = roundAxis(0, std::max(heights[0].maxCoeff(), heights[1].maxCoeff()));
    Picture picture(720, 438);
    drawHeading(
        picture, "Out of distribution",
        std::format(
            "d = {}, m = {}. AUC {:.3f}. Inside some class: {:.1f}% of the test points, {:.1f}% of the foreign ones.",
            summary.dimension, summary.m, summary.auc, 100 * summary.testInside, 100 * summary.foreignInside));
    drawLegend(picture, {{"test points", {blue, 8}}, {"foreign points", {vermilion, 8}}, {"boundary", boundaryStroke}});
    drawAxisTitles(picture, panel.bottomRight, "least scaling distance", "% of the points");
    panel.drawFrame(picture, "");
    for (std::size_t set = 0; set < heights.size(); ++set) {
        std::vector<Position> outline{panel.at(0, 0)};
        for (int bin = 0; bin < bins; ++bin) {
            outline.push_back(panel.at(panel.x.high * bin / bins, heights.at(set)[bin]));
            outline.push_back(panel.at(panel.x.high * (bin + 1) / bins, heights.at(set)[bin]));
        }
        outline.push_back(panel.bottomRight);
        picture.area(outline, set == 0 ? blue : vermilion, 0.3);
        picture.line(outline, {set == 0 ? blue : vermilion, 1.2});
    }
    picture.line({panel.at(1, 0), panel.at(1, panel.y.high)}, boundaryStroke);
    return picture.finished();
}

std::string oodByDimensionFigure(const std::vector<NamedOodSummary>& embeddings) {
    const auto groups = groupByName(embeddings);
    double highest = 1;
    std::map<Index, double> places;
    for (const auto& [name, summary] : embeddings) {
        highest = std::max({highest, summary.test.back(), summary.foreign.back()});
        places[summary.dimension] = 0;
    }
    Panel panel{.x = {-0.5, static_cast<double>(places.size()) - 0.5}, .y = roundAxis(0, highest)};
    for (auto& [dimension, place] : places) {
        place = static_cast<double>(panel.x.ticks.size());
        panel.x.ticks.push_back({place, std::to_string(dimension)});
    }
    const double width = std::max(240.0, 62 * static_cast<double>(places.size()));
    constexpr double left = 4 * margin, gap = 56, bottom = 420;
    const double right = left + (width + gap) * static_cast<double>(groups.size()) - gap;
    Picture picture(std::max(right + margin, 720.0), bottom + 88);
    drawHeading(
        picture, "Out of distribution, by latent dimension",
        "Boxes span the quartiles and whiskers 5% to 95%. Below: the AUC, and the foreign points inside some class.");
    drawLegend(picture, {{"test points", {blue, 8}}, {"foreign points", {vermilion, 8}}, {"boundary", boundaryStroke}});
    picture.text({2 * margin, (top + bottom) / 2}, "least scaling distance", {.anchor = Anchor::Middle, .angle = 90});
    for (const auto& [label, drop] : {std::pair{"dimension", 14}, {"AUC", 42}, {"inside", 62}}) {
        picture.text({left - 6, bottom + drop}, label, {.anchor = Anchor::End});
    }
    panel.bottomRight = {left - gap, bottom};
    for (const auto& [name, summaries] : groups) {
        panel.topLeft = {panel.bottomRight.x + gap, top};
        panel.bottomRight.x = panel.topLeft.x + width;
        panel.drawFrame(picture, shortened(name, 30));
        picture.line({panel.at(panel.x.low, 1), panel.at(panel.x.high, 1)}, boundaryStroke);
        for (const auto& [dimension, summary] : summaries) {
            drawBox(picture, panel, places[dimension] - 0.17, summary.test, blue);
            drawBox(picture, panel, places[dimension] + 0.17, summary.foreign, vermilion);
            const double x = panel.at(places[dimension], 0).x;
            picture.text({x, bottom + 42}, std::format("{:.2f}", summary.auc), {.anchor = Anchor::Middle});
            picture.text({x, bottom + 62}, std::format("{:.0f}%", 100 * summary.foreignInside),
                         {.anchor = Anchor::Middle});
        }
    }
    return picture.finished();
}

} // namespace rpd
