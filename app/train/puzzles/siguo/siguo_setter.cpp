#include "app/train/puzzles/forced_puzzle.h"
#include "core/siguo/deduction/knowledge.h"
#include "core/siguo/puzzle/endings.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi::siguo {
namespace {

/// A question's length is how far its answer lies from what the solver has seen.
enum Inference {
    /// The piece's own moves, and its battles with ranks that the solver knows, are enough.
    Direct = 1,
    /// Other ranks must be counted out as well.
    ByCounting,
    /// It takes the rank of another hidden piece, which must be worked out first.
    ByChain,
};

/// A clue that has just come would answer the question by itself.
constexpr int kMovesSinceClue = 6;
/// Beyond this there is too much of a game to look through.
constexpr std::size_t kLatestQuestion = 220;

Inference inferenceOf(const PublicHistory& history, const Ranks& seen, const Knowledge& knowledge, PieceId piece) {
    RankSet direct = history.facts()[piece];
    RankSet chained = direct;
    for (const Fight& fight : history.fights()) {
        if (fight.attacker == piece || fight.defender == piece) {
            const PieceId other = fight.attacker == piece ? fight.defender : fight.attacker;
            const Rules rules = history.field().rules();
            direct &= ranksThatFit(rules, fight, piece, seen[other] == Unknown ? kAnyRank : only(seen[other]));
            chained &= ranksThatFit(rules, fight, piece, knowledge[other]);
        }
    }
    return direct == knowledge[piece] ? Direct : chained == direct ? ByCounting : ByChain;
}

/// Whether the piece's clues are all old enough, and leave no more than two ranks to be counted out.
bool isFairToAsk(const Deduction& deduction, int plies) {
    return std::ranges::all_of(deduction.clues, [&](const Clue& clue) {
        return clue.ply + kMovesSinceClue <= plies && (clue.type != Clue::Type::Counted || clue.kinds.size() <= 2);
    });
}

std::optional<Puzzle> questionAt(const Match& match, const Observation& known, const IsWanted& isWanted) {
    const PublicHistory history(rulesNamed(known.options.rules()), known.snapshot, known.history);
    const Ranks seen = ranksIn(known.snapshot);
    const Knowledge knowledge = deduceKnowledge(history, seen);
    const std::vector<SeenPiece>& pieces = known.snapshot.pieces;
    const auto ask = [&](std::string_view theme, int length, const Question& question) {
        const int rating = estimatedRating(3 * length - 1, std::log2(history.fights().size() + 1));
        return Puzzle{
            .theme = std::string(theme), .match = match, .length = length, .question = question, .rating = rating};
    };
    for (const Deduction& deduction : game().deduce(known)) {
        const SeenPiece& piece = pieces[deduction.piece];
        if (!history.field().areEnemies(known.seat, piece.seat) ||
            !isFairToAsk(deduction, static_cast<int>(known.history.size()))) {
            continue;
        }
        if (const auto [left, right] = headquartersOf(piece.seat); piece.origin == left || piece.origin == right) {
            const Point otherPoint = piece.origin == left ? right : left;
            const PieceId other = known.snapshot.pieceAt(otherPoint);
            const bool isHidden = other != kNoPiece && seen[other] == Unknown;
            if (isHidden && !has(knowledge[deduction.piece], Flag) && isWanted(kFlagTheme, Direct)) {
                return ask(kFlagTheme, Direct, {{left, right}, kindOf(Flag), otherPoint});
            }
        } else if (deduction.odds.size() == 1) {
            const Inference inference = inferenceOf(history, seen, knowledge, deduction.piece);
            const Kind kind = deduction.odds.front().first;
            // Most direct answers are an Engineer that turned a corner, so only one in four of those is taken.
            const bool isCommon = rankOf(kind) == Engineer && deduction.piece % 4 != 0;
            if (!isCommon && isWanted(kRankTheme, inference)) {
                return ask(kRankTheme, inference, {{piece.point}, kind, piece.point});
            }
        }
    }
    return std::nullopt;
}

class SiguoSetter final : public PuzzleSetter {
public:
    const Game& game() const override { return siguo::game(); }

    std::vector<Quota> quotas() const override {
        return {{kRankTheme, Direct, Direct, 8},
                {kRankTheme, ByCounting, ByCounting, 9},
                {kRankTheme, ByChain, ByChain, 11},
                {kFlagTheme, Direct, Direct, 8},
                {kEndingTheme, 2, 2, 5},
                {kEndingTheme, 3, 3, 10},
                {kEndingTheme, 4, 4, 9}};
    }

    Series series(int number, const IsWanted& isWanted) const override {
        const bool wantsEnding = isWanted(kEndingTheme, 2) || isWanted(kEndingTheme, 3) || isWanted(kEndingTheme, 4);
        const bool isEnding = wantsEnding && number % 4 < 2;
        return {.game = &game(),
                .options = {{kRules, number % 2 == 0 ? "online" : "classic"},
                            {kSeats, isEnding ? "2" : "4"},
                            {"visibility", isEnding ? "open" : "hidden"}},
                .players = {game().makePlayer(3), game().makePlayer(4)}};
    }

    std::optional<Puzzle> puzzleAt(const Match& match, const Observation& known,
                                   const IsWanted& isWanted) const override {
        if (match.start.seats.size() == kSeatCount) {
            return known.history.size() <= kLatestQuestion ? questionAt(match, known, isWanted) : std::nullopt;
        }
        // An ending is looked for only where the solver has a piece in the enemy's area.
        const bool hasInvaded = std::ranges::any_of(known.snapshot.pieces, [&](const SeenPiece& piece) {
            return piece.seat == known.seat && piece.point != kNoPoint &&
                   areaOf(piece.point) == oppositeOf(known.seat) && rowOf(piece.point) >= 2 &&
                   rowOf(piece.point) < kAreaRows - 1;
        });
        const State state(rulesNamed(known.options.rules()), known.snapshot);
        return hasInvaded ? forcedPuzzle(match, WinGoal{known.seat}, state, kEndingTheme, 4, isWanted) : std::nullopt;
    }
};

} // namespace

const PuzzleSetter& puzzleSetter() {
    static const SiguoSetter setter;
    return setter;
}

} // namespace zhanqi::siguo
