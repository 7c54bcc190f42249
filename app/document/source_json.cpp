#include "app/document/source_json.h"

#include "core/base/limits.h"
#include "core/io/settings_json.h"

#include <QByteArray>
#include <QtEndian>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>

namespace rpd {

namespace {

template <class Value>
std::string toBase64(const Value* values, Index count) {
    QByteArray bytes(count * Index{sizeof(Value)}, Qt::Uninitialized);
    qToLittleEndian<Value>(values, count, bytes.data());
    return bytes.toBase64().toStdString();
}

/// `resize` allocates room for `count` values and returns it. It is called once the text is known to hold as many.
template <class Value, class Resize>
void fromBase64(const Json& object, std::string_view key, Index count, Resize resize) {
    const auto bytes = QByteArray::fromBase64Encoding(QByteArray::fromStdString(jsonString(object, key)),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes || bytes.decoded.size() != count * Index{sizeof(Value)}) {
        throw InvalidInput(std::format("\"{}\" must be {} numbers in Base64.", key, count));
    }
    qFromLittleEndian<Value>(bytes.decoded.constData(), count, resize());
}

Json pointsJson(const Dataset& data) {
    Json object = {{"kind", "points"},        {"name", data.name},
                   {"columns", data.columns}, {"named_columns", data.namedColumns},
                   {"size", data.size()},     {"coordinates", toBase64(data.points.data(), data.points.size())}};
    if (data.scan) {
        object["scan"] = true;
    }
    if (!data.gaps.empty()) {
        object["gaps"] = data.gaps;
    }
    if (data.labels) {
        object["labels"] = {{"source", data.labels->source},
                            {"names", data.labels->names},
                            {"classes", toBase64(data.labels->classes.data(), data.size())}};
    }
    return object;
}

Labels labelsFrom(const Json& object, Index size) {
    Labels labels{.source = jsonString(object, "source"), .names = jsonStrings(object, "names")};
    fromBase64<int>(object, "classes", size, [&] {
        labels.classes.resize(size);
        return labels.classes.data();
    });
    if (std::ranges::any_of(labels.classes,
                            [&](int index) { return index < 0 || index >= std::ssize(labels.names); })) {
        throw InvalidInput(R"("classes" must be positions in "names".)");
    }
    return labels;
}

EmbeddedSource pointsFrom(const Json& object) {
    Dataset data{.name = jsonString(object, "name"), .columns = jsonStrings(object, "columns")};
    data.namedColumns = object.contains("named_columns") && jsonBool(object, "named_columns");
    const Index size = jsonInteger(object, "size", 1, limits::rows);
    const Index dimension = std::ssize(data.columns);
    if (dimension < 1 || dimension > limits::dimension) {
        throw InvalidInput(std::format("\"columns\" must have from 1 to {} names.", limits::dimension));
    }
    fromBase64<double>(object, "coordinates", size * dimension, [&] {
        data.points.resize(size, dimension);
        return data.points.data();
    });
    if (!(data.points.array().abs() <= limits::magnitude).all()) {
        throw InvalidInput(std::format("\"coordinates\" must lie within ±{}.", limits::magnitude));
    }
    data.scan = object.contains("scan") && jsonBool(object, "scan");
    data.gaps = object.value("gaps", std::vector<Index>());
    if (std::ranges::adjacent_find(data.gaps, std::greater_equal()) != data.gaps.end() ||
        (!data.gaps.empty() && (data.gaps.front() < 0 || data.gaps.back() >= data.points.size()))) {
        throw InvalidInput(R"("gaps" must be ascending positions in "coordinates".)");
    }
    if (object.contains("labels")) {
        data.labels = labelsFrom(object["labels"], size);
    }
    return {std::make_shared<const Dataset>(std::move(data))};
}

Json recipeJson(const GeneratorOptions& recipe) {
    return {{"kind", "generator"},           {"shape", static_cast<int>(recipe.shape)}, {"size", recipe.size},
            {"dimension", recipe.dimension}, {"outlier_share", recipe.outlierShare},    {"seed", recipe.seed}};
}

GeneratorOptions recipeFrom(const Json& object) {
    return {static_cast<Shape>(jsonInteger(object, "shape", 0, std::ssize(shapes()) - 1)),
            jsonInteger(object, "size", 1, limits::rows), jsonInteger(object, "dimension", 1, limits::dimension),
            jsonNumber(object, "outlier_share"),
            static_cast<std::uint64_t>(jsonInteger(object, "seed", 0, std::numeric_limits<Index>::max()))};
}

} // namespace

Json inputToJson(const Input& input, const std::filesystem::path& folder, GeneratedAs form) {
    if (const FileSource* source = input.file()) {
        return {{"kind", "file"},
                {"path", proximate(source->file, folder).generic_string()},
                {"blake2b", input.checksum},
                {"read", toJson(source->options, folder)}};
    }
    if (const auto* pasted = std::get_if<PastedSource>(&input.source)) {
        return {{"kind", "pasted"}, {"read", toJson(pasted->options, folder)}, {"text", *pasted->text}};
    }
    const auto* recipe = std::get_if<GeneratorOptions>(&input.source);
    return recipe != nullptr && form == GeneratedAs::Recipe ? recipeJson(*recipe) : pointsJson(*input.data);
}

SavedSession::Data dataFromJson(const Json& object, const std::filesystem::path& folder) {
    const std::string kind = jsonString(object, "kind");
    const auto options = [&] { return readOptionsFromJson(jsonMember(object, "read"), folder); };
    if (kind == "file") {
        return {FileSource{(folder / jsonString(object, "path")).lexically_normal(), options()},
                jsonString(object, "blake2b")};
    }
    if (kind == "pasted") {
        return {PastedSource{std::make_shared<const std::string>(jsonString(object, "text")), options()}};
    }
    if (kind == "points") {
        return {pointsFrom(object)};
    }
    if (kind == "generator") {
        return {recipeFrom(object)};
    }
    throw InvalidInput(R"("kind" must be file, pasted, points or generator.)");
}

} // namespace rpd
