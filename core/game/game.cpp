#include "core/game/game.h"

#include <algorithm>
#include <cctype>

namespace zhanqi {
namespace {

constexpr std::string_view kLeavePrefix = "leave:";
constexpr std::string_view kTakePrefix = "take:";

std::string compactLowerCase(std::string_view text) {
    std::string result;
    for (const unsigned char character : text) {
        if (std::isspace(character) == 0) {
            result += static_cast<char>(std::tolower(character));
        }
    }
    return result;
}

template <class T> T orDefault(const T& chosen, const std::vector<T>& choices) {
    return chosen != T() || choices.empty() ? chosen : choices.front();
}

} // namespace

std::vector<Seat> Start::seats() const {
    std::vector<Seat> used;
    for (Seat seat = 0; seat < std::max(std::ssize(formations), std::ssize(stones)); ++seat) {
        if (formations.empty() || !formations[seat].empty()) {
            used.push_back(seat);
        }
    }
    return used;
}

Start positionOf(Start start, const Snapshot& snapshot) {
    start.stones.assign(snapshot.seats.size(), {});
    for (const SeenPiece& stone : snapshot.pieces) {
        start.stones[stone.seat].push_back(stone.point);
    }
    start.first = snapshot.turn == kNoSeat ? start.first : snapshot.turn;
    return start;
}

Seat Game::parseSeat(std::string_view name) const {
    const auto& seats = info().seats;
    const auto found = std::ranges::find(seats, compactLowerCase(name));
    return found == seats.end() ? kNoSeat : static_cast<Seat>(found - seats.begin());
}

Move Game::parseMove(std::string_view text) const {
    const std::string word = compactLowerCase(text);
    if (const std::size_t dash = word.find('-'); dash != std::string::npos) {
        const std::size_t slash = word.find('/', dash);
        const Move move =
            Move::carry(parsePoint(word.substr(0, dash)), parsePoint(word.substr(dash + 1, slash - dash - 1)),
                        slash == std::string::npos ? kNoPoint : parsePoint(word.substr(slash + 1)));
        if (move.from != kNoPoint && move.to != kNoPoint && (slash == std::string::npos || move.carrier != kNoPoint)) {
            return move;
        }
    }
    if (const Point point = parsePoint(word); point != kNoPoint) {
        return Move::place(point);
    }
    if (word.starts_with(kLeavePrefix) || word.starts_with(kTakePrefix)) {
        const std::string name = word.substr(word.find(':') + 1);
        if (parseSeat(name) == kNoSeat) {
            throw Refusal(Code::UnknownSeat, {name});
        }
        return word.starts_with(kLeavePrefix) ? Move::leave(parseSeat(name)) : Move::take(parseSeat(name));
    }
    for (const Move& move : {Move::pass(), Move::resign(), Move::draw(), Move::abandon(), Move::addTwo()}) {
        if (word == moveText(move)) {
            return move;
        }
    }
    throw Refusal(Code::NotAMove);
}

std::string Game::moveText(const Move& move) const {
    switch (move.type) {
    case Move::Type::Play:
        return (move.from == kNoPoint ? "" : pointName(move.from) + '-') + pointName(move.to) +
               (move.carrier == kNoPoint ? "" : '/' + pointName(move.carrier));
    case Move::Type::Pass: return info().passWord;
    case Move::Type::Resign: return "resign";
    case Move::Type::Leave: return std::string(kLeavePrefix) + info().seats[move.seat];
    case Move::Type::Draw: return "draw";
    case Move::Type::Abandon: return "abandon";
    case Move::Type::Take: return std::string(kTakePrefix) + info().seats[move.seat];
    case Move::Type::AddTwo: return "add-two";
    }
    return {};
}

Snapshot Game::setUpSnapshot(const Formation& formation, Seat seat, const std::vector<Seat>& seats,
                             std::string_view rules) const {
    Snapshot snapshot;
    snapshot.seats.resize(info().seats.size());
    for (const Seat owner : seats) {
        snapshot.seats[owner] = {.present = true, .holder = owner};
        const std::vector<Point> places = formationRules()->places(owner, rules);
        for (std::size_t place = 0; place < places.size(); ++place) {
            const Kind kind = owner == seat ? formation[place] : kHiddenKind;
            if (kind != kEmptyPlace) {
                snapshot.pieces.push_back({owner, kind, places[place], places[place]});
            }
        }
    }
    return snapshot;
}

void Game::requireKnownRules(const Start& start) const {
    if (std::ranges::count(info().rules, start.rules) == 0) {
        throw Refusal(Code::UnknownRules, {start.rules});
    }
}

Snapshot Game::deployed(const Start& start) const {
    if (start.formations[start.first].empty()) {
        throw Refusal(Code::FirstSeatAbsent, {info().seats[start.first]});
    }
    const FormationRules& armies = *formationRules();
    Snapshot snapshot{.turn = start.first};
    snapshot.seats.resize(info().seats.size());
    snapshot.pieces.resize(info().seats.size() * armies.army().size());
    for (const Seat seat : start.seats()) {
        try {
            const Formation formation = armies.parseComplete(start.formations[seat]);
            std::ranges::copy(setUpSnapshot(formation, seat, {seat}, start.rules).pieces,
                              snapshot.pieces.begin() + seat * std::ssize(formation));
            snapshot.seats[seat].present = true;
        } catch (const Refusal& refusal) {
            throw Refusal(Reason(Code::InFormationOf, {info().seats[seat]}).because(refusal.reason()));
        }
    }
    return snapshot;
}

Snapshot Game::sketched(const std::vector<SeenPiece>& pieces) const {
    const FormationRules& armies = *formationRules();
    const auto armySize = static_cast<int>(armies.army().size());
    Snapshot snapshot{.turn = 0};
    snapshot.seats.resize(info().seats.size());
    snapshot.pieces.resize(info().seats.size() * armySize);
    for (const SeenPiece& piece : pieces) {
        int place = 0;
        while (snapshot.pieces[piece.seat * armySize + place].seat != kNoSeat || armies.objection(piece.kind, place)) {
            ++place;
        }
        snapshot.pieces[piece.seat * armySize + place] = piece;
        snapshot.seats[piece.seat].present = true;
    }
    return snapshot;
}

Start Game::randomStart(const Terms& terms, Random& random) const {
    const GameInfo& game = info();
    Start start{.rules = orDefault(terms.rules, game.rules),
                .visibility = orDefault(terms.visibility, game.visibilities),
                .size = orDefault(terms.size, game.sizes),
                .opening = orDefault(terms.opening, game.openings)};
    const FormationRules* armies = formationRules();
    if (armies == nullptr) {
        start.stones.resize(game.seats.size());
        return start;
    }
    const auto seating = std::ranges::find(game.seatings, terms.seats, std::ranges::ssize);
    const std::vector<Seat>& seats = seating == game.seatings.end() ? game.seatings.front() : *seating;
    start.first = random.pick(seats);
    start.formations.resize(game.seats.size());
    for (const Seat seat : seats) {
        start.formations[seat] = armies->text(armies->fill(armies->empty(), random));
    }
    return start;
}

} // namespace zhanqi
