#include "app/train/puzzles/forced_puzzle.h"
#include "core/siguo/deduction/certainties.h"
#include "core/siguo/deduction/knowledge.h"
#include "core/siguo/puzzle/endings.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi::siguo {
namespace {

/// A clue that has just come would answer the question by itself.
constexpr int kMovesSinceClue = 6;
/// Beyond this there is too much of a game to look through.
constexpr std::size_t kLatestQuestion = 260;
/// An answer holds for long, so not every position need be looked at. Both two and four seats take turns at these.
constexpr std::size_t kPliesBetweenQuestions = 7;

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

/// Whether the piece's clues are all old enough, and leave no more than two ranks to be counted out. A rank that one
/// move proves is no puzzle, since the list of moves names it.
bool isFairToAsk(const Observation& known, PieceId piece) {
    const auto namesIt = [&](const Ply& ply) {
        const auto* moved = ply.find<Moved>();
        const auto* battle = ply.find<Battle>();
        const bool takesPart =
            (moved != nullptr && moved->piece == piece) || (battle != nullptr && battle->defender == piece);
        return takesPart && ranksProvedBy(ply, known.snapshot)[piece] != Unknown;
    };
    if (std::ranges::any_of(known.history, namesIt)) {
        return false;
    }
    const std::vector<Deduction> deductions = game().deduce(known);
    const std::ptrdiff_t plies = std::ssize(known.history);
    return std::ranges::all_of(std::ranges::find(deductions, piece, &Deduction::piece)->clues, [&](const Clue& clue) {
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
    for (PieceId id = 0; id < kPieceCount; ++id) {
        const SeenPiece& piece = pieces[id];
        if (piece.point == kNoPoint || seen[id] != Unknown || !history.field().areEnemies(known.seat, piece.seat)) {
            continue;
        }
        if (const auto [left, right] = headquartersOf(piece.seat); piece.origin == left || piece.origin == right) {
            const Point otherPoint = piece.origin == left ? right : left;
            const PieceId other = known.snapshot.pieceAt(otherPoint);
            const bool isHidden = other != kNoPiece && seen[other] == Unknown;
            if (isHidden && !has(knowledge[id], Flag) && isWanted(kFlagTheme, Direct) && isFairToAsk(known, id)) {
                return ask(kFlagTheme, Direct, {{left, right}, kindOf(Flag), otherPoint});
            }
        } else if (knowledge[id] == only(lowest(knowledge[id]))) {
            const Inference inference = inferenceOf(history, seen, knowledge, id);
            const Kind kind = kindOf(lowest(knowledge[id]));
            if (isWanted(kRankTheme, inference) && isFairToAsk(known, id)) {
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
        return {{kRankTheme, Direct, Direct, 2},   {kRankTheme, ByCounting, ByCounting, 17},
                {kRankTheme, ByChain, ByChain, 5}, {kFlagTheme, Direct, Direct, 8},
                {kEndingTheme, 2, 2, 10},          {kEndingTheme, 3, 3, 18}};
    }

    Series series(int number, const IsWanted& isWanted) const override {
        const bool wantsEnding = isWanted(kEndingTheme, 2) || isWanted(kEndingTheme, 3);
        const bool isEnding = wantsEnding && number % 4 < 2;
        return {.game = &game(),
                .options = {{kRules, number % 2 == 0 ? "online" : "classic"},
                            {kSeats, isEnding || number % 3 == 0 ? "2" : "4"},
                            {"visibility", isEnding ? "open" : "hidden"}},
                .players = {game().makePlayer({3}), game().makePlayer({isEnding ? 4 : 2})}};
    }

    std::optional<Puzzle> puzzleAt(const Match& match, const Observation& known,
                                   const IsWanted& isWanted) const override {
        if (known.options["visibility"] == "hidden") {
            const std::size_t plies = known.history.size();
            return plies <= kLatestQuestion && plies % kPliesBetweenQuestions == 0 ? questionAt(match, known, isWanted)
                                                                                   : std::nullopt;
        }
        // An ending is looked for only where the solver has a piece in the enemy's area.
        const bool hasInvaded = std::ranges::any_of(known.snapshot.pieces, [&](const SeenPiece& piece) {
            return piece.seat == known.seat && piece.point != kNoPoint &&
                   areaOf(piece.point) == oppositeOf(known.seat) && rowOf(piece.point) >= 2 &&
                   rowOf(piece.point) < kAreaRows - 1;
        });
        const State state(rulesNamed(known.options.rules()), known.snapshot);
        return hasInvaded ? forcedPuzzle(match, WinGoal{known.seat}, state, kEndingTheme, 3, isWanted) : std::nullopt;
    }
};

} // namespace

const PuzzleSetter& puzzleSetter() {
    static const SiguoSetter setter;
    return setter;
}

} // namespace zhanqi::siguo
