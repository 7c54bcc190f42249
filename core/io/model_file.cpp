#include "core/io/model_file.h"

#include "core/base/limits.h"
#include "core/io/settings_json.h"

#include <nlohmann/json.hpp>

#include <format>
#include <set>

namespace rpd {
namespace {

constexpr JsonFileKind modelFile{"rpd-model", "model", 2};

void require(bool holds, const char* damage) {
    if (!holds) {
        throw InvalidInput(damage);
    }
}

template <class Choice>
Choice readChoice(const Json& content, const char* key, std::initializer_list<Choice> choices) {
    const std::string word = jsonString(content, key);
    for (const Choice choice : choices) {
        if (name(choice) == word) {
            return choice;
        }
    }
    throw InvalidInput(std::format("\"{}\" cannot be \"{}\".", key, word));
}

HalfSpaces readPolytope(const Json& content, Index m, Index dimension) {
    HalfSpaces polytope{jsonPoints(content, "normals"), jsonVector(content, "offsets")};
    require(polytope.size() == m && polytope.offsets.size() == m, R"("normals" and "offsets" must have "m" entries.)");
    require(polytope.dimension() == dimension, R"(each normal must have one entry for each of the "columns".)");
    constexpr double tolerance = 1e-6;
    require(((polytope.normals.rowwise().norm().array() - 1).abs() < tolerance).all(),
            R"("normals" must have unit length.)");
    return polytope;
}

Json straighteningToJson(const Straightening& straightening) {
    Json object;
    for (const auto& [key, member] : columnScaleFields) {
        for (const ColumnScale& scale : straightening) {
            object[key].push_back(scale.*member);
        }
    }
    return object;
}

Straightening readStraightening(const Json& object, Index dimension) {
    Straightening straightening(dimension);
    for (const auto& [key, member] : columnScaleFields) {
        const Vector values = jsonVector(object, key);
        require(values.size() == dimension, R"("straightening" must have entries for each of the "columns".)");
        for (Index column = 0; column < dimension; ++column) {
            straightening[column].*member = values[column];
        }
    }
    for (const ColumnScale& scale : straightening) {
        require(scale.low <= scale.high &&
                    std::min({scale.unit, scale.lowSlope, scale.highSlope, 1 + scale.curvature * scale.low,
                              1 + scale.curvature * scale.high}) > 0,
                R"("straightening" must rise in each column.)");
    }
    return straightening;
}

Json relationsToJson(const Whitening& relations) {
    return {{"center", vectorToJson(relations.center)},
            {"scales", vectorToJson(relations.scales)},
            {"ridge", relations.ridge},
            {"variances", vectorToJson(relations.variances)},
            {"axes", pointsToJson(Points(relations.axes.transpose()))}};
}

Whitening readRelations(const Json& object, Index dimension) {
    Whitening relations{jsonVector(object, "center"), jsonVector(object, "scales"), Eigen::MatrixXd(dimension, 0),
                        jsonVector(object, "variances"), jsonNumber(object, "ridge")};
    const Index rank = relations.variances.size();
    if (rank > 0) {
        relations.axes = jsonPoints(object, "axes").transpose();
    }
    require(relations.center.size() == dimension && relations.scales.size() == dimension &&
                relations.axes.rows() == dimension && relations.axes.cols() == rank && rank <= dimension,
            R"("relations" must have entries for each of the "columns".)");
    require(relations.ridge > 0 && (relations.scales.array() > 0).all() && (relations.variances.array() >= 0).all() &&
                (relations.axes.transpose() * relations.axes).isIdentity(1e-6),
            R"("relations" must be a covariance.)");
    return relations;
}

/// `piece` holds the half-spaces and the centre.
Descriptor readDescriptor(const Json& content, const Json& piece, const FitSettings& settings, Index dimension) {
    Descriptor descriptor;
    descriptor.options = {static_cast<int>(jsonInteger(content, "m", 1, limits::halfSpaces)),
                          jsonInteger(content, "l", 1, limits::rows),
                          settings.seed,
                          settings.directions,
                          settings.center,
                          settings.offsets};
    descriptor.polytope = readPolytope(piece, descriptor.options.m, dimension);
    descriptor.state = readChoice(content, "state", {State::Bounded, State::Unbounded, State::Flat, State::Empty});
    descriptor.centerUsed =
        readChoice(content, "center_used", {CenterKind::Robust, CenterKind::Barycenter, CenterKind::Chebyshev});
    if (descriptor.hasInterior()) {
        descriptor.center = jsonVector(piece, "center");
        require(descriptor.center.size() == dimension, R"("center" must have one entry for each of the "columns".)");
        require((descriptor.polytope.slacks(descriptor.center).array() > 0).all(),
                R"("center" must be strictly inside every half-space.)");
    }
    return descriptor;
}

} // namespace

void writeModel(const std::filesystem::path& file, const Model& model) {
    const Descriptor& descriptor = model.descriptor;
    Json content;
    content["state"] = name(descriptor.state);
    content["m"] = descriptor.options.m;
    content["l"] = descriptor.options.l;
    content["settings"] = toJson(model.settings);
    content["columns"] = model.columns;
    content["named_columns"] = model.namedColumns;
    content["threshold"] = model.threshold;
    content["center_used"] = name(descriptor.centerUsed);
    // Where the half-spaces are not in the columns' own values, a reader that expects them so must not find them.
    Json piece;
    Json& holder = model.straightening.empty() ? content : piece;
    holder["center"] = descriptor.hasInterior() ? vectorToJson(descriptor.center) : Json();
    holder["offsets"] = vectorToJson(descriptor.polytope.offsets);
    holder["normals"] = pointsToJson(descriptor.polytope.normals);
    if (!model.straightening.empty()) {
        content["straightening"] = straighteningToJson(model.straightening);
        content["pieces"] = Json::array({std::move(piece)});
    }
    if (model.relations) {
        content["relations"] = relationsToJson(*model.relations);
    }
    writeJsonFile(file, modelFile, content);
}

Model readModel(const std::filesystem::path& file) {
    Model model;
    readJsonFile(file, modelFile, [&](const Json& content) {
        model.settings = fitSettingsFromJson(jsonMember(content, "settings"));
        model.columns = jsonStrings(content, "columns");
        require(std::set(model.columns.begin(), model.columns.end()).size() == model.columns.size(),
                R"("columns" must be distinct.)");
        model.namedColumns = jsonBool(content, "named_columns");
        model.threshold = jsonNumber(content, "threshold");
        require(model.threshold >= 0, R"("threshold" cannot be negative.)");
        const Index dimension = std::ssize(model.columns);
        const bool straightened = content.contains("straightening");
        if (straightened) {
            model.straightening = readStraightening(content["straightening"], dimension);
            require(jsonMember(content, "pieces").size() == 1, R"("pieces" must list one polytope.)");
        }
        if (content.contains("relations")) {
            model.relations = std::make_shared<const Whitening>(readRelations(content["relations"], dimension));
        }
        model.descriptor =
            readDescriptor(content, straightened ? content["pieces"].at(0) : content, model.settings, dimension);
    });
    return model;
}

} // namespace rpd
