#pragma once

#include "core/game/game.h"
#include "core/session/background_job.h"

namespace zhanqi {

/// Holds a person's move back while it looks at it, knowing only what they know, and objects to a blunder.
class Coach : public QObject {
    Q_OBJECT

public:
    /// The level that the person can hold their own against, or 0. The higher, the more it lets pass.
    void setPupilsLevel(int level) { pupilsLevel_ = level; }

    void consider(const Game& game, const Observation& known, const Move& move);
    /// It is looking at one, or has objected to it.
    bool holdsMove() const { return job_.isRunning() || objection_; }
    /// Explained.
    const std::optional<ReviewedMove>& objection() const { return objection_; }
    void dropMove();

signals:
    void passed(const zhanqi::Move& move);
    void objected();

private:
    int pupilsLevel_ = 0;
    std::optional<ReviewedMove> objection_;
    BackgroundJob job_;
};

} // namespace zhanqi
