#pragma once

#include "core/siguo/siguo_position.h"

#include <QStringList>

namespace zhanqi::test {

/// A small Siguo position, south to move.
class Scenario {
public:
    struct Options {
        /// Initials of the seats in play.
        std::string seats = "senw";
        /// Seats that get no spare piece.
        std::string bare;
        siguo::Visibility visibility = siguo::Visibility::Hidden;
        int movesToDraw = siguo::kQuietMovesToDraw;
    };

    /// `pieces` is like "s9:g6 eM:l7". Each seat also gets a Flag in its left headquarters (h1, q8, j17, a10), and a
    /// spare Lieutenant in its middle camp (i4, n9, i14, d9) so that it can move.
    Scenario(const std::string& rules, const QString& pieces, const Options& options);
    Scenario(const std::string& rules, const QString& pieces) : Scenario(rules, pieces, Options()) {}

    std::optional<AnyEnum> objection(const std::string& move) const;
    bool allows(const std::string& move) const { return !objection(move); }
    /// Moves parted by spaces; "wait" moves the mover's spare piece to or fro. Returns the last ply, and throws
    /// Refusal.
    Ply play(const QString& moves);

    /// Such as "s9", "e?" or "".
    std::string at(const std::string& point, Viewpoint viewpoint = kReferee) const;
    Snapshot snapshot() const { return position_.snapshot(kReferee); }
    Snapshot view(Viewpoint viewpoint) const;
    const std::vector<Ply>& history() const { return history_; }
    const Position& position() const { return position_; }
    Observation observe() const;

private:
    zhanqi::Options options_;
    siguo::SiguoPosition position_;
    std::vector<Ply> history_;
};

} // namespace zhanqi::test
