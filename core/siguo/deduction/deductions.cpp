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

/// Traces what is known of a piece back to what everyone saw.
class ClueFinder {
public:
    ClueFinder(const BeliefState& belief, const Snapshot& snapshot) : belief_(belief), snapshot_(snapshot) {}

    /// `chain` has the pieces that this one is to explain, whose own clues must not be used for it.
    std::vector<Clue> cluesTo(PieceId piece, std::vector<PieceId> chain = {}) const {
        const PublicHistory& history = belief_.history;
        std::vector<Clue> clues = chain.empty() ? cluesFromMoves(piece) : std::vector<Clue>();
        const bool goesDeeper = chain.size() < kLongestChain;
        chain.push_back(piece);
        RankSet unexplained = history.facts()[piece] & ~belief_.knowledge[piece];
        for (const Fight& fight : history.fights()) {
            const PieceId other = fight.attacker == piece ? fight.defender : fight.attacker;
            if (fight.attacker != piece && fight.defender != piece) {
                continue;
            }
            unexplained &= ranksThatFit(history.field().rules(), fight, piece, belief_.knowledge[other]);
            if (std::ranges::count(chain, other) == 0) {
                Clue& clue = clues.emplace_back(Clue{typeOf(fight, piece), fight.ply, other});
                if (belief_.seen[other] == Unknown && goesDeeper) {
                    clue.kinds = lettersOf(belief_.knowledge[other]);
                    clue.because = cluesTo(other, chain);
                }
            }
        }
        std::ranges::stable_sort(clues, {}, &Clue::ply);
        if (unexplained != 0 && chain.size() == 1) {
            clues.push_back({Clue::Type::Counted, 0, kNoPiece, lettersOf(unexplained), takers(piece, unexplained)});
        }
        return clues;
    }

private:
    static constexpr std::size_t kLongestChain = 3;

    static Clue::Type typeOf(const Fight& fight, PieceId piece) {
        if (fight.result == Clash::BothFall) {
            return Clue::Type::Traded;
        }
        if ((fight.result == Clash::AttackerWins) != (fight.attacker == piece)) {
            return Clue::Type::Fell;
        }
        return fight.attacker == piece ? Clue::Type::Beat : Clue::Type::Repelled;
    }

    std::vector<Clue> cluesFromMoves(PieceId piece) const {
        const PieceHistory& history = belief_.history.pieceHistory(piece);
        const RankSet setUp = setUpRanks(snapshot_, piece);
        std::vector<Clue> clues;
        if (setUp != kAnyRank) {
            clues.push_back({.type = Clue::Type::SetUp, .kinds = lettersOf(kAnyRank & ~setUp)});
        }
        if (history.moves > 0 && (setUp & kImmobileRanks) != 0) {
            clues.push_back({Clue::Type::Moved, history.firstMovePly, kNoPiece, lettersOf(setUp & kImmobileRanks)});
        }
        if (history.engineerMovePly > 0) {
            clues.push_back({Clue::Type::Route, history.engineerMovePly, kNoPiece, lettersOf(only(Engineer))});
        }
        return clues;
    }

    /// The other pieces of its army that can only be among those ranks.
    std::vector<Clue> takers(PieceId piece, RankSet ranks) const {
        std::vector<Clue> clues;
        for (PieceId other = seatOf(piece) * kArmySize; other < (seatOf(piece) + 1) * kArmySize; ++other) {
            if (other != piece && (belief_.knowledge[other] & ~ranks) == 0) {
                clues.push_back(
                    {Clue::Type::TakenBy, 0, other, lettersOf(belief_.knowledge[other]), cluesTo(other, {piece})});
            }
        }
        return clues;
    }

    const BeliefState& belief_;
    const Snapshot& snapshot_;
};

} // namespace

std::vector<Deduction> deductions(const Model& model, const Observation& observation) {
    const BeliefState belief(model, observation);
    std::vector<Deduction> found;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (belief.seen[piece] == Unknown && observation.snapshot.pieces[piece].point != kNoPoint) {
            found.push_back({piece, oddsOf(belief, piece), ClueFinder(belief, observation.snapshot).cluesTo(piece)});
        }
    }
    return found;
}

} // namespace zhanqi::siguo
