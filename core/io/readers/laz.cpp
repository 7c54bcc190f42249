#include "core/io/readers/laz.h"

#include "core/io/readers/helper_process.h"

#include <tbb/task_arena.h>

#include <mutex>

namespace rpd::io {
namespace {

class LazSource final : public ByteSource {
public:
    LazSource(std::filesystem::path file, Count points, Count format, Count recordSize, Progress progress)
        : ByteSource(points * recordSize), file_(std::move(file)), format_(format), recordSize_(recordSize),
          progress_(std::move(progress)) {}

    /// Decoding can start anew at each chunk, and this is the usual size of those.
    [[nodiscard]] Count grain() const override { return 50'000 * recordSize_; }

private:
    struct Worker {
        std::unique_ptr<HelperProcess> process;
        Count offset = 0;
    };

    void fetch(Count offset, std::span<char> bytes) const override {
        Worker worker = takeWorker(offset);
        worker.process->channel().sendValue(LazRequest{offset / recordSize_, std::ssize(bytes) / recordSize_});
        worker.process->channel().receive().copy(bytes.data(), bytes.size());
        worker.offset = offset + std::ssize(bytes);
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(worker));
    }

    /// One that stands at `offset`, or else at the end of a stretch, where no thread will miss it.
    Worker takeWorker(Count offset) const {
        const std::scoped_lock lock(mutex_);
        auto found = std::ranges::find(idle_, offset, &Worker::offset);
        if (found == idle_.end()) {
            found = std::ranges::find_if(
                idle_, [&](const Worker& w) { return w.offset % grain() == 0 || w.offset == size(); });
        }
        if (found == idle_.end() && std::ssize(idle_) < tbb::this_task_arena::max_concurrency()) {
            return startWorker();
        }
        found = found == idle_.end() ? idle_.end() - 1 : found;
        Worker worker = std::move(*found);
        idle_.erase(found);
        return worker;
    }

    [[nodiscard]] Worker startWorker() const {
        auto process = std::make_unique<HelperProcess>("rpd-read-laz", progress_);
        process->channel().send(file_.native());
        process->channel().sendValue(
            LazRecordFormat{lasRecordLayout(format_), format_ >= firstExtendedFormat, recordSize_});
        return {std::move(process)};
    }

    std::filesystem::path file_;
    Count format_;
    Count recordSize_;
    Progress progress_;
    mutable std::mutex mutex_;
    mutable std::vector<Worker> idle_;
};

} // namespace

Source lazRecords(const std::filesystem::path& file, Count points, Count format, Count recordSize,
                  const Progress& progress) {
    Source source = std::make_shared<LazSource>(file, points, format, recordSize, progress);
    // A file that is cut short or has a false count fails here, before there is memory for its points.
    std::ignore = source->peek(std::max<Count>(0, points - 1) * recordSize, recordSize);
    return source;
}

} // namespace rpd::io
