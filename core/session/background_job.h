#pragma once

#include "core/game/reason.h"

#include <QCoreApplication>
#include <QObject>

#include <functional>
#include <thread>

namespace zhanqi {

/// Runs one piece of work at a time off the GUI thread. The work must own what it uses and heed its stop token.
class BackgroundJob : public QObject {
public:
    using Failure = std::function<void(const Reason&)>;

    /// Cancels any work in hand. Unless this request is cancelled first, one of two is called on the GUI thread:
    /// `deliver` with the result, or `fail` with what the work threw.
    template <class Work, class Deliver> void start(Work work, Deliver deliver, const Failure& fail) {
        cancel();
        running_ = true;
        try {
            thread_ = std::jthread([this, request = request_, work = std::move(work), deliver = std::move(deliver),
                                    fail](const std::stop_token& stop) {
                try {
                    auto result = std::make_shared<decltype(work(stop))>(work(stop));
                    finish(request, [deliver, result] { deliver(std::move(*result)); });
                } catch (const std::exception& exception) {
                    finish(request, [fail, reason = reasonFor(exception)] { fail(reason); });
                }
            });
        } catch (const std::system_error& noThread) {
            finish(request_, [fail, reason = reasonFor(noThread)] { fail(reason); });
        }
    }

    /// A function for the next piece of work to call, on its own thread, whenever it has news for `hear` on the GUI
    /// thread. News from cancelled work is dropped. Cancels any work in hand.
    template <class News> std::function<void(const News&)> channel(std::function<void(const News&)> hear) {
        cancel();
        return [this, request = request_, hear = std::move(hear)](const News& news) {
            QMetaObject::invokeMethod(this, [this, request, hear, news] {
                if (request == request_) {
                    hear(news);
                }
            });
        };
    }

    /// Stops the work, waits for it, and drops its result.
    void cancel() {
        request_ += std::exchange(running_, false) ? 1 : 0;
        thread_ = {};
    }

    /// Asks the work to wrap up, waits for it, and delivers its result.
    void finishNow() {
        thread_ = {};
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
    bool isRunning() const { return running_; }

private:
    /// From any thread.
    void finish(int request, const std::function<void()>& report) {
        const auto unlessStale = [this, request, report] {
            if (request == request_) {
                running_ = false;
                report();
            }
        };
        QMetaObject::invokeMethod(this, unlessStale, Qt::QueuedConnection);
    }

    int request_ = 0;
    bool running_ = false;
    std::jthread thread_;
};

} // namespace zhanqi
