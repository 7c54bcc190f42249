#include "core/geometry/qhull_run.h"

#include "core/base/errors.h"

extern "C" {
#include <libqhull_r/qhull_ra.h>
}

#include <csetjmp>
#include <exception>
#include <new>
#include <utility>

namespace rpd {

struct QhullRun::State {
    qhT qh = {};
    Points input = {};
    Watcher watcher = {};
    std::exception_ptr stopped = {};
    bool started = false;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { release(); }

    void release() {
        if (std::exchange(started, false)) {
            int blocks = 0;
            int bytes = 0;
            qh_freeqhull(&qh, False);
            qh_memfreeshort(&qh, &blocks, &bytes);
        }
    }

    bool run(const std::string& options) {
        release();
        qh_zero(&qh, stderr);
        started = true;
        running = this;
        // "TF" makes Qhull report every so many facets, which is when the watcher is called.
        std::string command = "qhull Pp " + options + (watcher ? " TF200" : "");
        const int status = qh_new_qhull(&qh, static_cast<int>(input.cols()), static_cast<int>(input.rows()),
                                        input.data(), False, command.data(), nullptr, stderr);
        running = nullptr;
        if (stopped) {
            std::rethrow_exception(stopped);
        }
        if (status == qh_ERRmem) {
            throw std::bad_alloc();
        }
        return status == 0;
    }

    bool mayGoOn() noexcept {
        try {
            if (watcher) {
                // Qhull counts bytes in an int, which would overflow, so they are estimated from the facets.
                const std::size_t perFacet = sizeof(facetT) + 32 + 28 * static_cast<std::size_t>(qh.hull_dim);
                const auto counted = std::size_t{static_cast<unsigned>(qh.qhmem.totbuffer)};
                watcher(qh.num_facets, std::max(counted, perFacet * static_cast<std::size_t>(qh.num_facets)));
            }
            return true;
        } catch (...) {
            stopped = std::current_exception();
            return false;
        }
    }

    /// Qhull clears its own field for a user's pointer as a run starts.
    static thread_local State* running;
};

thread_local QhullRun::State* QhullRun::State::running = nullptr;

namespace {

template <class Element, class Visit>
void forEachIn(qhT* qh, setT* set, const Visit& visit) {
    for (int i = 0, size = qh_setsize(qh, set); i < size; ++i) {
        visit(static_cast<Element*>(SETelem_(set, i)));
    }
}

/// Qhull leaves a failed call by longjmp, so `work` may own nothing that needs destroying.
template <class Work>
void guarded(qhT* qh, const Work& work) {
    switch (setjmp(qh->errexit)) { // NOLINT(modernize-avoid-setjmp-longjmp)
    case 0:
        break;
    case qh_ERRmem:
        qh->NOerrexit = True;
        throw std::bad_alloc();
    default:
        qh->NOerrexit = True;
        throw InvalidInput("The facets are too nearly degenerate to be put in order.");
    }
    qh->NOerrexit = False;
    work();
    qh->NOerrexit = True;
}

} // namespace

QhullRun::QhullRun(Points input, const std::string& options, Watcher watcher) : state_(std::make_unique<State>()) {
    state_->input = std::move(input);
    state_->watcher = std::move(watcher);
    // "Q12" and "Q14" let through the wide facets and pinched vertices that nearly coincident points give.
    if (!state_->run(options) && !state_->run(options + " Qs Q12 Q14")) {
        throw InvalidInput("The points are too nearly degenerate for an exact hull in double precision.");
    }
}

QhullRun::~QhullRun() = default;

Index QhullRun::facetCount() const {
    return state_->qh.num_facets;
}

void QhullRun::forEachFacet(const std::function<void(const Facet&)>& visit) const {
    qhT* qh = &state_->qh;
    std::vector<int> corners;
    for (facetT* facet = qh->facet_list; facet->next != nullptr; facet = facet->next) {
        const bool reorder = qh->hull_dim == 3 && facet->simplicial == 0U;
        setT* vertices = facet->vertices;
        if (reorder) {
            guarded(qh, [&] { vertices = qh_facet3vertex(qh, facet); });
        }
        corners.clear();
        forEachIn<vertexT>(qh, vertices, [&](vertexT* vertex) { corners.push_back(qh_pointid(qh, vertex->point)); });
        if (reorder) {
            qh_settempfree(qh, &vertices);
        }
        visit({{facet->normal, qh->hull_dim}, -facet->offset, facet->isarea != 0U ? facet->f.area : 0, corners});
    }
}

void QhullRun::forEachVertexStar(const std::function<void(int, const std::vector<int>&)>& visit) const {
    qhT* qh = &state_->qh;
    guarded(qh, [&] { qh_vertexneighbors(qh); });
    std::vector<int> positions(qh->facet_id);
    int position = 0;
    for (facetT* facet = qh->facet_list; facet->next != nullptr; facet = facet->next) {
        positions[facet->id] = position++;
    }
    std::vector<int> star;
    for (vertexT* vertex = qh->vertex_list; vertex->next != nullptr; vertex = vertex->next) {
        if (qh->hull_dim == 3 && qh_setsize(qh, vertex->neighbors) > 3) {
            guarded(qh, [&] { qh_order_vertexneighbors(qh, vertex); });
        }
        star.clear();
        forEachIn<facetT>(qh, vertex->neighbors, [&](facetT* facet) { star.push_back(positions[facet->id]); });
        visit(qh_pointid(qh, vertex->point), star);
    }
}

} // namespace rpd

/// Qhull lets a program replace this function, through which it prints. Here it prints nothing, and its reports of
/// progress are the moments at which a run can be stopped.
extern "C" void qh_fprintf(qhT* qh, FILE* /*file*/, int code, const char* /*format*/, ...) {
    constexpr int addingPoints = 8119;
    constexpr int mergingFacets = 8087;
    rpd::QhullRun::State* state = rpd::QhullRun::State::running;
    if ((code == addingPoints || code == mergingFacets) && state != nullptr && qh->NOerrexit == 0U &&
        !state->mayGoOn()) {
        qh->NOerrexit = True;
        std::longjmp(qh->errexit, qh_ERRother); // NOLINT(modernize-avoid-setjmp-longjmp)
    }
}
