#pragma once

#include "core/game/player.h"

#include <QStringList>

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

namespace zhanqi::gomoku {

/// A Gomocup engine as a player. It is started on first use and kept between moves, one copy for each thread that asks
/// at the same time. A copy that fails is stopped. Our best level plays any opening rule that it does not know.
class EnginePlayer final : public Player {
public:
    /// Throws Refusal unless it is a program whose name starts with "pbrain-".
    explicit EnginePlayer(QString program);
    ~EnginePlayer() override;

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override {
        QStringList messages;
        return choose(observation, limits, stop, messages);
    }
    /// See EngineProcess::messages.
    Decision choose(const Observation& observation, const SearchLimits& limits, const std::stop_token& stop,
                    QStringList& messages) const;

private:
    struct Running;

    std::unique_ptr<Running> prepare(const Observation& observation, const std::stop_token& stop) const;

    QString program_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Running>> idle_;
    mutable bool understandsRestart_ = true;
    mutable std::atomic<bool> understandsSwap2_ = true;
    mutable std::atomic<bool> hasStoodIn_ = false;
    /// An engine gives several entries of a Swap2 opening in one reply. These are the rest, by the line before each.
    mutable std::map<std::string, Move> promised_;
};

} // namespace zhanqi::gomoku
