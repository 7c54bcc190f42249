// The product's side of compare.py: times one kind of work on a file, and leaves its results as raw doubles.
#include "core/analysis/distribution.h"
#include "core/analysis/fitter.h"
#include "core/descriptor/directions.h"
#include "core/descriptor/outline.h"
#include "core/geometry/boundedness.h"
#include "core/geometry/convex_hull.h"
#include "core/io/read_points.h"
#include "core/kernels/order_statistics.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>

using namespace rpd;

namespace {

struct Task {
    std::filesystem::path file;
    std::filesystem::path folder;
    DescriptorOptions options;

    void save(const std::string& name, const double* values, Index count) const {
        std::ofstream(folder / name, std::ios::binary)
            .write(reinterpret_cast<const char*>(values), static_cast<std::streamsize>(count * sizeof(double)));
    }

    template <class Matrix>
    void save(const std::string& name, const Matrix& values) const {
        save(name, values.data(), values.size());
    }

    void save(const Descriptor& descriptor) const {
        save("normals", descriptor.polytope.normals);
        save("offsets", descriptor.polytope.offsets);
        save("center", descriptor.center);
    }
};

/// Prints the least time of as many runs as fit into a second, and at least two: the rule that the peers get.
void printTime(const std::function<void()>& work, Index steps = 1) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> seconds;
    for (const auto begin = Clock::now(); seconds.size() < 2 || Clock::now() - begin < std::chrono::seconds(1);) {
        const auto start = Clock::now();
        work();
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    std::cout << std::ranges::min(seconds) / static_cast<double>(steps) << '\n';
}

/// The mean step of a drag of ℓ: up to about twice its value, down to half, and back.
void timeSliderStep(const Task& task, const std::shared_ptr<const Dataset>& data) {
    const Fitter fitter(data);
    const ViewFrame frame = viewFrame(data->points);
    const Box extent = boundingBox(project(frame, data->points));
    Fit fit;
    Mesh mesh;
    Histogram counts;
    const auto stepTo = [&](Index l) {
        fit = fitter.fit({.m = task.options.m,
                          .l = {DepthRule::Kind::Count, static_cast<double>(l)},
                          .directions = task.options.directions});
        mesh = outline(fit.descriptor, frame, extent);
        counts = histogram(fit.scores.distances, binsFor(fit.scores.distances, fit.threshold));
    };
    std::vector<Index> drag;
    for (int step = 1; step <= 56; ++step) {
        const int height = step <= 14 ? step : std::max(28 - step, step - 56);
        const double factor = std::pow(task.options.l > data->size() / 10 ? 1.02 : 1.05, height);
        const Index l = std::llround(static_cast<double>(task.options.l) * factor);
        drag.push_back(task.options.l < 20 ? task.options.l + std::abs(height) : l);
    }
    stepTo(task.options.l);
    printTime([&] { std::ranges::for_each(drag, stepTo); }, std::ssize(drag));
    task.save(fit.descriptor);
    task.save("scores", fit.scores.distances);
}

/// The offsets of a pair of opposite directions along each column.
void timeColumns(const Task& task, const Points& points) {
    const Index dimension = points.cols();
    HalfSpaces box{Points::Zero(2 * dimension, dimension)};
    for (Index j = 0; j < box.size(); ++j) {
        box.normals(j, j / 2) = j % 2 == 0 ? 1 : -1;
    }
    const kernels::Frame frame{Vector::Zero(dimension), Vector::Ones(dimension)};
    const kernels::Ranks ranks{task.options.l, task.options.l};
    printTime([&] { box.offsets = kernels::OrderStatistics(points, frame).largest(box.normals, ranks); });
    task.save({.polytope = box, .center = frame.origin});
}

void timeBoundedness(const Task& task, Index dimension) {
    const Points normals = uniformDirections(dimension, task.options.m, task.options.seed);
    double bounded = 0;
    printTime([&] { bounded = enclose(normals) ? 1 : 0; });
    task.save("normals", normals);
    task.save("bounded", &bounded, 1);
}

void run(const std::string& work, Task task) {
    const auto data = std::make_shared<Dataset>(readPoints(task.file));
    const std::shared_ptr<const Points> points(data, &data->points);
    Descriptor descriptor;
    if (work == "read") {
        printTime([&] { *data = readPoints(task.file); });
    } else if (work == "fit") {
        printTime([&] { descriptor = fitDescriptor(TrainingSet(points), task.options); });
        task.save(descriptor);
    } else if (work == "score") {
        descriptor = fitDescriptor(TrainingSet(points), task.options);
        Scores scores;
        printTime([&] { scores = scalingDistances(descriptor.polytope, descriptor.center, *points); });
        task.save(descriptor);
        task.save("scores", scores.distances);
    } else if (work == "step") {
        timeSliderStep(task, data);
    } else if (work == "columns") {
        timeColumns(task, *points);
    } else if (work == "bounded") {
        timeBoundedness(task, points->cols());
    } else if (work == "hull") {
        ConvexHull hull;
        printTime([&] { hull = convexHull(*points); });
        task.save("volume", &hull.volume, 1);
    } else if (work == "barycenter") {
        const TrainingSet training(points);
        task.options.center = CenterKind::Barycenter;
        printTime([&] { descriptor = fitDescriptor(training, task.options); });
        task.save(descriptor);
        task.save("objectives", barycenterObjectives(points->cols(), task.options.seed));
    } else if (work != "load") {
        throw InvalidInput("Unknown work: " + work);
    }
    if (work == "load" || work == "read") {
        task.save("points", *points);
    }
}

} // namespace

int main(int count, char** values) try {
    const std::vector<std::string> arguments(values + 1, values + count);
    if (arguments.size() != 6) {
        std::cerr
            << "rpd_bench load|read|fit|score|step|columns|bounded|hull|barycenter FILE FOLDER M L uniform|adapted\n";
        return 2;
    }
    const DirectionScheme scheme = arguments[5] == "adapted" ? DirectionScheme::Adapted : DirectionScheme::Uniform;
    run(arguments[0], {arguments[1],
                       arguments[2],
                       {.m = std::stoi(arguments[3]), .l = std::stol(arguments[4]), .directions = scheme}});
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
