#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace zhanqi {

/// Ends long work that the user no longer wants. It is no Refusal, since nothing is wrong with the input.
struct Cancelled : std::exception {};

/// How long work tells how far it is, and hears that it should stop. By default nobody listens.
struct Progress {
    /// Gets the share that is done, on the worker's thread.
    std::function<void(double)> report;
    std::stop_token stop;

    /// Cheap enough to call for every move. Throws Cancelled.
    template <class Count> void reach(Count done, Count total) const {
        if (report && total > 0) {
            report(static_cast<double>(done) / static_cast<double>(total));
        }
        heedStop();
    }

    /// For work that cannot tell how far it is. Throws Cancelled.
    void heedStop() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// For one of `count` equal parts of the work. It refers to this object.
    template <class Count> Progress part(Count index, Count count) const {
        return {[this, index, count](double share) {
                    reach(static_cast<double>(index) + share, static_cast<double>(count));
                },
                stop};
    }
};

} // namespace zhanqi
