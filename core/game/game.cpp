#include "core/game/game.h"

#include <algorithm>
#include <cctype>

namespace zhanqi {
namespace {

constexpr std::string_view kLeavePrefix = "leave:";

std::string compactLowerCase(std::string_view text) {
    std::string result;
    for (const unsigned char character : text) {
        if (std::isspace(character) == 0) {
            result += static_cast<char>(std::tolower(character));
        }
    }
    return result;
}

} // namespace

std::vector<Seat> Start::seats() const {
    std::vector<Seat> used;
    for (Seat seat = 0; seat < std::ssize(formations); ++seat) {
        if (!formations[seat].empty()) {
            used.push_back(seat);
        }
    }
    return used;
}

Seat Game::parseSeat(std::string_view name) const {
    const auto& seats = info().seats;
    const auto found = std::ranges::find(seats, compactLowerCase(name));
    return found == seats.end() ? kNoSeat : static_cast<Seat>(found - seats.begin());
}

Move Game::parseMove(std::string_view text) const {
    const std::string word = compactLowerCase(text);
    if (const std::size_t dash = word.find('-'); dash != std::string::npos) {
        const Move move = Move::play(parsePoint(word.substr(0, dash)), parsePoint(word.substr(dash + 1)));
        if (move.from != kNoPoint && move.to != kNoPoint) {
            return move;
        }
    }
    if (word.starts_with(kLeavePrefix)) {
        const std::string name = word.substr(kLeavePrefix.size());
        if (parseSeat(name) == kNoSeat) {
            throw Refusal(Code::UnknownSeat, {name});
        }
        return Move::leave(parseSeat(name));
    }
    for (const Move& move : {Move::pass(), Move::resign(), Move::draw(), Move::abandon()}) {
        if (word == moveText(move)) {
            return move;
        }
    }
    throw Refusal(Code::NotAMove);
}

std::string Game::moveText(const Move& move) const {
    switch (move.type) {
    case Move::Type::Play: return pointName(move.from) + '-' + pointName(move.to);
    case Move::Type::Pass: return info().passWord;
    case Move::Type::Resign: return "resign";
    case Move::Type::Leave: return std::string(kLeavePrefix) + info().seats[move.leaver];
    case Move::Type::Draw: return "draw";
    case Move::Type::Abandon: return "abandon";
    }
    return {};
}

Snapshot Game::setUpSnapshot(const Formation& formation, Seat seat, const std::vector<Seat>& seats) const {
    Snapshot snapshot;
    snapshot.seats.resize(info().seats.size());
    for (const Seat owner : seats) {
        snapshot.seats[owner].present = true;
        const std::vector<Point> places = formationRules().places(owner);
        for (std::size_t place = 0; place < places.size(); ++place) {
            const Kind kind = owner == seat ? formation[place] : kHiddenKind;
            if (kind != kEmptyPlace) {
                snapshot.pieces.push_back({owner, kind, places[place], places[place]});
            }
        }
    }
    return snapshot;
}

Start Game::randomStart(const std::string& rules, const std::string& visibility, const std::vector<Seat>& seats,
                        Random& random) const {
    Start start{rules, visibility, std::vector<std::string>(info().seats.size()), random.pick(seats)};
    const FormationRules& armies = formationRules();
    for (const Seat seat : seats) {
        start.formations[seat] = armies.text(armies.fill(armies.empty(), random));
    }
    return start;
}

} // namespace zhanqi
