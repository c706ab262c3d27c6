#include "core/siguo/deduction/deductions.h"

#include "core/siguo/deduction/beliefs.h"

namespace zhanqi::siguo {
namespace {

/// People do what no game has shown before, so nothing that is possible is rated below this.
constexpr double kLeastChance = 1e-4;

std::string lettersOf(RankSet ranks) {
    std::string letters;
    for (; ranks != 0; ranks &= ranks - 1) {
        letters += kindOf(lowest(ranks));
    }
    return letters;
}

std::vector<std::pair<Kind, double>> oddsOf(const BeliefState& belief, PieceId piece) {
    std::vector<std::pair<Kind, double>> odds;
    double sum = 0;
    for (const Rank rank : kRanks) {
        if (has(belief.knowledge[piece], rank)) {
            sum += odds.emplace_back(kindOf(rank), std::max<double>(belief.beliefs[piece][rank], kLeastChance)).second;
        }
    }
    for (auto& entry : odds) {
        entry.second /= sum;
    }
    std::ranges::stable_sort(odds, std::greater(), &std::pair<Kind, double>::second);
    return odds;
}

std::vector<Clue> cluesTo(const BeliefState& belief, PieceId piece, RankSet setUp) {
    const PublicHistory& history = belief.history;
    const PieceHistory& pieceHistory = history.pieceHistory(piece);
    std::vector<Clue> clues;
    if (setUp != kAnyRank) {
        clues.push_back({.type = Clue::Type::SetUp, .kinds = lettersOf(kAnyRank & ~setUp)});
    }
    if (pieceHistory.moves > 0 && (setUp & kImmobileRanks) != 0) {
        clues.push_back({Clue::Type::Moved, pieceHistory.firstMovePly, kNoPiece, lettersOf(setUp & kImmobileRanks)});
    }
    if (pieceHistory.engineerMovePly > 0) {
        clues.push_back({Clue::Type::Route, pieceHistory.engineerMovePly, kNoPiece, lettersOf(only(Engineer))});
    }
    RankSet unexplained = history.facts()[piece] & ~belief.knowledge[piece];
    for (const Fight& fight : history.fights()) {
        if (fight.attacker == piece || fight.defender == piece) {
            const bool attacked = fight.attacker == piece;
            const PieceId other = attacked ? fight.defender : fight.attacker;
            clues.push_back({attacked ? Clue::Type::Beat : Clue::Type::Repelled, fight.ply, other});
            unexplained &= ranksThatFit(history.field().rules(), fight, piece, belief.knowledge[other]);
        }
    }
    std::ranges::stable_sort(clues, {}, &Clue::ply);
    if (unexplained != 0) {
        clues.push_back({.type = Clue::Type::Counted, .kinds = lettersOf(unexplained)});
    }
    return clues;
}

} // namespace

std::vector<Deduction> deductions(const Model& model, const Observation& observation) {
    const BeliefState belief(model, observation);
    std::vector<Deduction> found;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (belief.seen[piece] == Unknown && observation.snapshot.pieces[piece].point != kNoPoint) {
            found.push_back(
                {piece, oddsOf(belief, piece), cluesTo(belief, piece, setUpRanks(observation.snapshot, piece))});
        }
    }
    return found;
}

} // namespace zhanqi::siguo
