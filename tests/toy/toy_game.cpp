#include "tests/toy/toy_game.h"

#include <algorithm>

namespace zhanqi::toy {
namespace {

Point ahead(Point point, Seat seat) {
    return point + (seat == 0 ? 1 : -1);
}

class Formations final : public FormationRules {
    std::string_view layout() const override { return R"(???)"; }
    std::string_view army() const override { return "321"; }
    std::vector<Spelling> spellings() const override { return {}; }
    std::vector<Point> places(Seat seat, std::string_view /*rules*/) const override {
        return seat == 0 ? std::vector{2, 1, 0} : std::vector{5, 6, 7};
    }
    std::optional<Reason> objection(Kind /*kind*/, int /*place*/) const override { return std::nullopt; }
    Reason objectionToPoint(Seat /*seat*/, Point /*point*/) const override { return Code::OutsideOwnArea; }
    std::vector<Reason> advice(const Formation& /*formation*/, Seat /*seat*/,
                               std::string_view /*rules*/) const override {
        return {};
    }

    Formation fill(Formation draft, Random& random) const override {
        std::string rest = missing(draft);
        random.shuffle(rest);
        for (const Kind kind : rest) {
            draft[draft.find(kEmptyPlace)] = kind;
        }
        return draft;
    }
};

class Bridge final : public Position {
public:
    Bridge(Options options, Snapshot truth) : options_(std::move(options)), truth_(std::move(truth)) {
        truth_.seats = {{true, false, true, 0, 0}, {true, false, true, 1, 1}};
    }

    std::unique_ptr<Position> clone() const override { return std::make_unique<Bridge>(*this); }
    Seat turn() const override { return truth_.turn; }

    std::vector<Move> legalMoves() const override {
        std::vector<Move> moves;
        for (Point from = 0; from < kLength; ++from) {
            moves.push_back(Move::play(from, ahead(from, turn())));
        }
        moves.push_back(Move::choice(0));
        std::erase_if(moves, [this](const Move& move) { return objection(move).has_value(); });
        return moves;
    }

    std::optional<Reason> objection(const Move& move) const override {
        if (truth_.outcome) {
            return Code::GameOver;
        }
        if (move.isChoice() && detail_.hasBoasted[turn()]) {
            return ToyCode::AlreadyBoasted;
        }
        const bool isStep =
            seatAt(move.from) == turn() && move.to == ahead(move.from, turn()) && seatAt(move.to) != turn();
        const bool isOnBoard = move.type == Move::Type::Play || move.type == Move::Type::Pass;
        return isOnBoard && !isStep ? std::optional<Reason>(ToyCode::NotOneStep) : std::nullopt;
    }

    std::vector<Event> play(const Move& move) override {
        std::vector<Event> events;
        const Seat mover = std::exchange(truth_.turn, 1 - turn());
        switch (move.type) {
        case Move::Type::Choice: boast(mover, events); break;
        case Move::Type::Resign: defeat(mover, Defeat::Resigned, events); break;
        case Move::Type::Leave: defeat(move.seat, Defeat::Left, events); break;
        case Move::Type::Draw: end({Ending::Agreed}, events); break;
        case Move::Type::Abandon: end({Ending::Abandoned}, events); break;
        default: step(move, events);
        }
        return events;
    }

    Snapshot snapshot(Viewpoint viewpoint) const override {
        Snapshot seen = truth_;
        seen.actor = seen.turn;
        seen.detail = AnyValue::of(detail_);
        for (PieceId id = 0; id < std::ssize(seen.pieces); ++id) {
            const bool isKnown =
                viewpoint == kReferee || viewpoint == seen.pieces[id].seat || isShown_[id] || seen.outcome;
            seen.pieces[id].kind = isKnown ? seen.pieces[id].kind : kHiddenKind;
        }
        return seen;
    }

private:
    Seat seatAt(Point point) const {
        const PieceId piece = truth_.pieceAt(point);
        return point == kNoPoint || piece == kNoPiece ? kNoSeat : truth_.pieces[piece].seat;
    }

    /// No piece can pass another, so it is the first that is left. kNoPiece if there is none.
    PieceId front(Seat seat) const {
        const auto found = std::ranges::find_if(
            truth_.pieces, [&](const SeenPiece& piece) { return piece.seat == seat && piece.point != kNoPoint; });
        return found == truth_.pieces.end() ? kNoPiece : static_cast<PieceId>(found - truth_.pieces.begin());
    }

    void boast(Seat seat, std::vector<Event>& events) {
        detail_.hasBoasted[seat] = isShown_[front(seat)] = true;
        events = {Chose{seat, 0}, makeEvent(Boasted{seat}),
                  Revealed{front(seat), truth_.pieces[front(seat)].kind, Cause::Boast}};
    }

    void step(const Move& move, std::vector<Event>& events) {
        const PieceId mover = truth_.pieceAt(move.from);
        const PieceId target = truth_.pieceAt(move.to);
        events.emplace_back(Moved{mover, {move.from, move.to}});
        truth_.pieces[mover].point = move.to;
        if (target != kNoPiece) {
            const int lead = truth_.pieces[mover].kind - truth_.pieces[target].kind;
            const bool wins = lead > 0 || (lead == 0 && options_[kTies] == "attacker");
            events.emplace_back(Battle{mover, target, !wins, wins});
            SeenPiece& fallen = truth_.pieces[wins ? target : mover];
            fallen.point = kNoPoint;
            if (front(fallen.seat) == kNoPiece || (options_.rules() == "sudden" && fallen.kind == '3')) {
                defeat(fallen.seat, Cause::Routed, events);
            }
        }
    }

    void defeat(Seat seat, AnyEnum cause, std::vector<Event>& events) {
        truth_.seats[seat].defeated = true;
        events.emplace_back(Defeated{seat, cause});
        end({Ending::EnemiesDefeated, {1 - seat}}, events);
    }

    void end(const Outcome& outcome, std::vector<Event>& events) {
        truth_.outcome = outcome;
        truth_.turn = kNoSeat;
        events.emplace_back(outcome);
    }

    Options options_;
    Snapshot truth_;
    Detail detail_;
    std::array<bool, 6> isShown_{};
};

class ToyGame final : public Game {
    const GameInfo& info() const override { return info_; }
    const SetUp& setUp() const override { return toy::setUp(); }
    bool hidesPieces(const Start& /*start*/) const override { return true; }

    std::optional<Reason> conflict(const Options& options) const override {
        const bool clashes = options.rules() == "sudden" && options[kTies] == "attacker";
        return clashes ? std::optional<Reason>(ToyCode::TiesUnderSuddenRules) : std::nullopt;
    }

    std::unique_ptr<Position> initialPosition(const Start& start) const override {
        return std::make_unique<Bridge>(start.options, toy::setUp().deployed(start));
    }
    std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const override {
        return std::make_unique<Bridge>(Options{{kRules, rules}}, toy::setUp().sketched(pieces));
    }

    std::string pointName(Point point) const override { return 'p' + std::to_string(point); }
    Point parsePoint(std::string_view name) const override {
        return name.size() == 2 && name[0] == 'p' && name[1] >= '0' && name[1] < '0' + kLength ? name[1] - '0'
                                                                                               : kNoPoint;
    }
    std::optional<Move> parseVariant(const std::string& word) const override {
        return word == "boast" ? std::optional(Move::choice(0)) : std::nullopt;
    }
    std::string variantText(const Move& /*move*/) const override { return "boast"; }

    std::string diagram(const Snapshot& snapshot) const override {
        std::string row(kLength, '.');
        for (const SeenPiece& piece : snapshot.pieces) {
            if (piece.point != kNoPoint) {
                row[piece.point] = piece.kind == kHiddenKind ? '?' : piece.kind;
            }
        }
        return row + '\n';
    }

    std::unique_ptr<Player> makePlayer(const ComputerProfile& /*profile*/) const override { return makeGreedyPlayer(); }
    std::unique_ptr<Player> makeGreedyPlayer() const override { return std::make_unique<RandomPlayer>(); }
    Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                     const std::stop_token& /*stop*/) const override {
        return {{{request.played.value_or(observation.legalMoves.front())}}};
    }
    const Critic& critic() const override {
        static const Critic plain(*this, {.nodes = 1, .blunder = 0.25});
        return plain;
    }
    bool acceptsDraw(const Observation& /*observation*/) const override { return false; }
    std::vector<double> strengths(const Snapshot& /*snapshot*/) const override { return {1, 1}; }

    std::vector<Seating> seatings_{{{0, 1}, 2}};
    GameInfo info_{.id = "bridge",
                   .seats = {"left", "right"},
                   .seatings = seatings_,
                   .options = {Option::words(kRules, {"plain", "sudden"}, Code::UnknownRules), seatsOption(seatings_),
                               Option::words(kTies, {"defender", "attacker"}, ToyCode::UnknownTies)},
                   .kinds = "321"};
};

} // namespace

const ArmySetUp& setUp() {
    static const Formations formations;
    static const ArmySetUp armies(game(), formations);
    return armies;
}

const Game& game() {
    static const ToyGame bridge;
    return bridge;
}

} // namespace zhanqi::toy
