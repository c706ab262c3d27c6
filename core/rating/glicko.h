#pragma once

/// Mark Glickman's Glicko-2, with each game as a rating period of its own.
namespace zhanqi {

/// The formulas work in log-odds, of which one is this many rating points: 400 / ln 10. Qt 6.4's moc cannot read
/// <numbers>, so no header may include it.
inline constexpr double kPointsPerLogit = 173.71779276130073;

struct Rating {
    static constexpr double kInitialValue = 1500;
    static constexpr double kInitialDeviation = 450;
    /// Above this, a rating is little more than a guess.
    static constexpr double kProvisionalDeviation = 150;

    double value = kInitialValue;
    /// One standard deviation of the doubt about it.
    double deviation = kInitialDeviation;
    double volatility = 0.06;

    bool isProvisional() const { return deviation > kProvisionalDeviation; }
};

/// One game, or one attempt at a puzzle.
struct RatedResult {
    /// The rating of a player for whom it would have been an even game, and the doubt about that.
    double opposition = Rating::kInitialValue;
    double deviation = 0;
    /// From 0 for a loss to 1 for a win.
    double score = 0;
};

/// Of a player who is rated so many points above the opposition.
double expectedScore(double advantage);
/// The inverse. Requires a score between 0 and 1.
double advantageFor(double score);

Rating afterResult(const Rating& before, const RatedResult& result);
/// The doubt grows while a player is away, but never beyond that about a newcomer.
Rating afterAbsence(const Rating& before, double days);

} // namespace zhanqi
