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

std::vector<std::pair<Kind, double>> oddsOf(const Insight& insight, PieceId piece) {
    std::vector<std::pair<Kind, double>> odds;
    double sum = 0;
    for (const Rank rank : kRanks) {
        if (has(insight.knowledge[piece], rank)) {
            sum += odds.emplace_back(kindOf(rank), std::max<double>(insight.beliefs[piece][rank], kLeastChance)).second;
        }
    }
    for (auto& entry : odds) {
        entry.second /= sum;
    }
    std::ranges::stable_sort(odds, std::greater(), &std::pair<Kind, double>::second);
    return odds;
}

std::vector<Clue> cluesTo(const Insight& insight, PieceId piece) {
    const Chronicle& chronicle = insight.chronicle;
    const Conduct& conduct = chronicle.conduct(piece);
    const RankSet setUp = setUpRanks(piece);
    std::vector<Clue> clues;
    if (setUp != kAnyRank) {
        clues.push_back({.type = Clue::Type::SetUp, .kinds = lettersOf(kAnyRank & ~setUp)});
    }
    if (conduct.moves > 0 && (setUp & kImmobileRanks) != 0) {
        clues.push_back({Clue::Type::Moved, conduct.firstMovePly, kNoPiece, lettersOf(setUp & kImmobileRanks)});
    }
    if (conduct.flightPly > 0) {
        clues.push_back({Clue::Type::Route, conduct.flightPly, kNoPiece, lettersOf(only(Engineer))});
    }
    RankSet unexplained = chronicle.facts()[piece] & ~insight.knowledge[piece];
    for (const Fight& fight : chronicle.fights()) {
        if (fight.attacker == piece || fight.defender == piece) {
            const bool attacked = fight.attacker == piece;
            const PieceId other = attacked ? fight.defender : fight.attacker;
            clues.push_back({attacked ? Clue::Type::Beat : Clue::Type::Repelled, fight.ply, other});
            unexplained &= ranksThatFit(chronicle.field().rules(), fight, piece, insight.knowledge[other]);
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
    const Insight insight(model, observation);
    std::vector<Deduction> found;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (insight.seen[piece] == Unknown && observation.snapshot.pieces[piece].point != kNoPoint) {
            found.push_back({piece, oddsOf(insight, piece), cluesTo(insight, piece)});
        }
    }
    return found;
}

} // namespace zhanqi::siguo
