#pragma once

#include <QObject>

#include <thread>

namespace zhanqi {

/// Runs one piece of work at a time off the GUI thread. The work must own what it uses and heed its stop token.
class BackgroundJob : public QObject {
public:
    /// Cancels any work in hand. `deliver` gets the result on the GUI thread, unless this request is cancelled first.
    template <class Work, class Deliver> void start(Work work, Deliver deliver) {
        cancel();
        running_ = true;
        thread_ = std::jthread([this, request = request_, work = std::move(work),
                                deliver = std::move(deliver)](const std::stop_token& stop) {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            QMetaObject::invokeMethod(this, [this, request, deliver, result] {
                if (request == request_) {
                    running_ = false;
                    deliver(std::move(*result));
                }
            });
        });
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

    /// Asks the work to wrap up. Its result is still delivered.
    void hurry() { thread_.request_stop(); }
    bool isRunning() const { return running_; }

private:
    int request_ = 0;
    bool running_ = false;
    std::jthread thread_;
};

} // namespace zhanqi
