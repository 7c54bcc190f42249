#include "app/cli/embedder/embedder.h"

#include "core/io/atomic_write.h"
#include "core/io/row_shape.h"
#include "core/io/text.h"
#include "core/latent/network_file.h"
#include "core/latent/write_samples.h"

#include <format>

namespace rpd::cli {
namespace {

using namespace latent;

/// What becomes of one input.
struct Item {
    Input input;
    Samples samples = {};
    Output codesFile = {}, imagesFile = {};
    Floats decoded = {};
};

class Embedder {
public:
    Embedder(const Console& console, const Embedding& job) : console_(console), job_(job) {}

    void run() {
        if (!trains()) {
            network_ = readNetwork(job_.network);
        }
        for (std::size_t k = 0; k < job_.inputs.size(); ++k) {
            items_.push_back(readItem(job_.inputs[k], job_.names[k]));
            compute(console_, "Checking", items_.back().input, [&](const Progress&) { check(items_.back()); });
        }
        prepareFolder();
        if (trains()) {
            compute(console_, "Training", items_.front().input, [&](const Progress& progress) { learn(progress); });
        }
        for (Item& item : items_) {
            compute(console_, "Encoding", item.input, [&](const Progress& progress) { convert(item, progress); });
        }
        console_.write(job_.folder, [&](const Progress&) { save(); });
        console_.print(report());
    }

private:
    [[nodiscard]] bool trains() const { return job_.network.empty(); }
    [[nodiscard]] bool readsCodes() const { return job_.decode || job_.recode; }
    [[nodiscard]] Output networkFile() const { return trains() ? job_.folder / "network.safetensors" : Output(); }
    [[nodiscard]] Output lossFile() const { return trains() ? job_.folder / "loss.csv" : Output(); }

    [[nodiscard]] Item readItem(Input input, const std::string& name) const {
        // A pixel that is dark in all images is still a part of them.
        input.options.measurementsOnly = false;
        const auto data = read(console_, input);
        Item item{input};
        if (job_.recode || !job_.decode) {
            item.codesFile = job_.folder / (name + (job_.recode ? "-recoded.npz" : ".npz"));
        }
        if (job_.decode) {
            item.imagesFile = job_.folder / (name + "-images.npy");
        }
        const std::vector<Index> axes = readsCodes() ? std::vector<Index>() : rowShape(input.file, input.options);
        compute(console_, "Converting", input, [&](const Progress&) { item.samples = toSamples(*data, axes); });
        return item;
    }

    /// The first file that is trained on sets the shape and the range for the rest.
    void check(const Item& item) {
        const Floats& rows = item.samples.rows;
        Design& design = network_.design;
        if (trains() && items_.size() == 1) {
            design = job_.design;
            design.image = job_.shape.value_or(item.samples.shape.value_or(squareShape(rows.cols())));
            design.range = rangeOf(rows);
            checkTrainable(design);
        }
        if (readsCodes()) {
            checkCodes(design, rows.topRows(std::min(job_.first, rows.rows())));
        } else {
            checkImageSize(design, rows);
            checkShape(design, item.samples.shape);
            checkScale(rows, design.range);
        }
    }

    void prepareFolder() const {
        std::vector<std::filesystem::path> inputs{job_.network};
        std::vector<Output> outputs{networkFile(), lossFile()};
        for (const Item& item : items_) {
            std::ranges::copy(item.input.files(), std::back_inserter(inputs));
            outputs.insert(outputs.end(), {item.codesFile, item.imagesFile});
        }
        createFolder(job_.folder);
        checkFiles(outputs, inputs);
    }

    void learn(const Progress& progress) {
        TrainingOptions options = job_.training;
        options.epochFinished = [&](double loss) {
            losses_.push_back(loss);
            console_.notice(job_.jsonProgress
                                ? jsonText({{"epoch", losses_.size()}, {"epochs", options.epochs}, {"loss", loss}})
                                : std::format("Epoch {} of {}: loss {:.2f}", losses_.size(), options.epochs, loss));
        };
        const Progress asJson{.report = [&, percent = -1](double finished) mutable {
            if (const int now = static_cast<int>(100 * finished); std::exchange(percent, now) != now) {
                console_.notice(jsonText({{"finished", now / 100.0}}));
            }
        }};
        network_ = train(network_.design, items_.front().samples.rows, options, job_.jsonProgress ? asJson : progress);
    }

    void convert(Item& item, const Progress& progress) const {
        item.samples.truncate(job_.first);
        Floats& rows = item.samples.rows;
        const double halfway = readsCodes() ? 0.5 : 0;
        if (readsCodes()) {
            item.decoded = decode(network_, rows, progress.part(0, halfway));
        }
        if (!item.codesFile.empty()) {
            rows = encode(network_, readsCodes() ? item.decoded : rows, progress.part(halfway, 1));
        }
    }

    void save() const {
        if (trains()) {
            writeNetwork(networkFile(), network_);
            writeLosses(lossFile(), losses_);
        }
        for (const Item& item : items_) {
            if (!item.codesFile.empty()) {
                writeCodes(item.codesFile, item.samples);
            }
            if (job_.decode) {
                writeImages(item.imagesFile, item.decoded, network_.design.image);
            }
        }
    }

    [[nodiscard]] Report report() const {
        const Design& design = network_.design;
        Report report{.object = toJson(design)};
        report.rows.push_back(
            {"Network",
             std::format("{}, {}, from {} images to {}-d codes", nameIn(kindNames, design.kind),
                         nameIn(architectureNames, design.architecture), toString(design.image), design.dimension)});
        report.object["network"] = (trains() ? networkFile() : job_.network).string();
        if (trains()) {
            report.object["loss"] = losses_;
            report.rows.push_back({"Loss", rounded(losses_.back()) + " nats per image"});
            reportWritten(report, networkFile(), "the network");
            reportWritten(report, lossFile(), "the loss in each epoch");
        }
        for (const Item& item : items_) {
            const Index count = item.samples.rows.rows();
            Json file{{"input", item.input.file.string()}, {"count", count}};
            if (job_.decode) {
                file["images"] = item.imagesFile.string();
                reportWritten(report, item.imagesFile, io::counted(count, "image"));
            }
            if (!item.codesFile.empty()) {
                file["codes"] = item.codesFile.string();
                reportWritten(report, item.codesFile,
                              io::counted(count, "code") + (item.samples.labels ? " with labels" : ""));
            }
            report.object["files"].push_back(file);
        }
        return report;
    }

    const Console& console_;
    const Embedding& job_;
    Network network_;
    std::vector<Item> items_;
    std::vector<double> losses_;
};

} // namespace

void embed(const Console& console, const Embedding& job) {
    Embedder(console, job).run();
}

} // namespace rpd::cli
