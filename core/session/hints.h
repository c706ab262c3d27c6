#pragma once

#include "core/game/game.h"
#include "core/session/background_job.h"

namespace zhanqi {

/// Looks for the best move in the background, from what the mover knows.
class Hints : public QObject {
    Q_OBJECT

public:
    /// In place of any request in hand.
    void request(const Game& game, Observation known, const SearchLimits& limits) {
        job_.start(
            [&game, known = std::move(known), limits](const std::stop_token& stop) {
                return game.analyse(known, {.limits = limits}, stop).moves.front();
            },
            [this](const Appraisal& hint) { emit ready(hint); }, [this](const Reason& reason) { emit failed(reason); });
    }

    void cancel() { job_.cancel(); }
    bool isThinking() const { return job_.isRunning(); }

signals:
    void ready(const zhanqi::Appraisal& hint);
    void failed(const zhanqi::Reason& reason);

private:
    BackgroundJob job_;
};

} // namespace zhanqi
