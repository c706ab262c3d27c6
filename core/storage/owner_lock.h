#pragma once

#include <QLockFile>

#include <memory>

namespace zhanqi {

/// Marks files of work in progress as one running copy's, for as long as it lives. A killed copy's lock is taken over.
class OwnerLock {
public:
    enum class State {
        Held,
        /// Another running copy holds it.
        Busy,
        /// Nobody is known to hold it, but it cannot be written.
        Unwritable,
    };

    /// Tries at once, and does not wait.
    explicit OwnerLock(const QString& path);

    State state() const { return state_; }

private:
    std::unique_ptr<QLockFile> file_;
    State state_ = State::Held;
};

} // namespace zhanqi
