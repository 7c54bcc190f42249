#include "app/study/embedding.h"

#include "app/document/resources.h"
#include "core/analysis/study/plan.h"
#include "core/analysis/study/split.h"
#include "core/io/read_matching.h"
#include "widgets/panels/text.h"

namespace rpd {
namespace {

ReadOptions labelledBy(const std::string& column, const std::filesystem::path& labels) {
    return {.label = column.empty() ? std::nullopt : std::optional(column),
            .labelFile = labels.empty() ? std::nullopt : std::optional(labels)};
}

} // namespace

QString Embedding::title() const {
    return tr("%1, d = %2").arg(toQString(files.name), QString::number(train.dimension()));
}

EmbeddingPtr readEmbedding(const StudyFiles& files, const Progress& progress) {
    Embedding read{files, withoutGaps(readPoints(files.train, labelledBy(files.labelColumn, files.trainLabels),
                                                 progress.part(0, 0.6)))};
    const auto readLike = [&](const std::filesystem::path& file, const ReadOptions& options, const Progress& part) {
        return withoutGaps(readMatching(file, read.train.columns, read.train.namedColumns, options, part));
    };
    if (files.lacksTestSet()) {
        std::vector<Index> skipped = std::move(read.train.skippedRows);
        std::tie(read.train, read.test) = splitForTesting(read.train);
        read.train.skippedRows = std::move(skipped);
    } else {
        read.test = readLike(files.test, labelledBy(files.labelColumn, files.testLabels), progress.part(0.6, 0.8));
    }
    for (Dataset* set : {&read.train, &read.test}) {
        requireLabels(*set);
        if (!files.classNames.empty()) {
            set->labels->names = files.classNames;
        }
    }
    if (!files.foreign.empty()) {
        read.foreign = readLike(files.foreign, {}, progress.part(0.8, 1));
    }
    return std::make_shared<const Embedding>(std::move(read));
}

std::vector<StudyFiles> sampleEmbeddings() {
    std::vector<StudyFiles> samples;
    for (const std::string dimension : {"16", "3"}) {
        for (const auto& [model, name] : {std::pair<std::string, std::string>("ae-", "AE"), {"vae-", "VAE"}}) {
            const auto folder = resourceFolder() / "samples" / std::string("fashion-").append(model).append(dimension);
            samples.push_back({.name = name,
                               .train = folder / "train.npz",
                               .test = folder / "test.npz",
                               .foreign = folder / "mnist.npz",
                               .network = folder / "network.safetensors",
                               .classNames = {"T-shirt", "Trouser", "Pullover", "Dress", "Coat", "Sandal", "Shirt",
                                              "Sneaker", "Bag", "Ankle boot"},
                               .foreignName = "MNIST digits"});
        }
    }
    return samples;
}

} // namespace rpd
