#include "core/game/game.h"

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

Options Game::withPresets(Options options) const {
    for (const Option& option : info().options) {
        if (option.type == Option::Type::Ruling ||
            (option.type == Option::Type::Preset && !options[option.name].empty())) {
            options = option.expand(options);
        }
    }
    return options;
}

Start Game::blankStart(const Options& options) const {
    const Options all = info().completed(options);
    Start start{.seats = info().seating(all).seats, .setUps = std::vector<std::string>(info().seats.size())};
    for (const Option& option : info().options) {
        if (option.isInStart()) {
            start.options.set(option.name, all[option.name]);
        }
    }
    return start;
}

Start Game::randomStart(const Options& options, Random& random) const {
    Start start = blankStart(options);
    setUp().draw(start, random);
    return start;
}

std::unique_ptr<Position> Game::begin(const Start& start) const {
    for (const Option& option : info().options) {
        if (option.isInStart() && !option.offers(start.options[option.name])) {
            throw Refusal(option.unknown, {start.options[option.name]});
        }
    }
    if (const auto reason = conflict(start.options)) {
        throw Refusal(*reason);
    }
    return initialPosition(start);
}

int Game::playRandomly(const Start& start, Random& random) const {
    const std::unique_ptr<Position> position = begin(start);
    int moves = 0;
    for (; position->turn() != kNoSeat; ++moves) {
        position->play(random.pick(position->legalMoves()));
    }
    return moves;
}

int Game::moveCount(std::span<const Move> entries) const {
    return static_cast<int>(std::ranges::count_if(entries, [this](const Move& move) { return isNumbered(move); }));
}

int Game::moveCount(std::span<const Ply> entries) const {
    return static_cast<int>(std::ranges::count_if(entries, [this](const Ply& ply) { return isNumbered(ply.move); }));
}

Seat Game::parseSeat(std::string_view name) const {
    const auto& seats = info().seats;
    const auto found = std::ranges::find(seats, compactLowerCase(name));
    return found == seats.end() ? kNoSeat : static_cast<Seat>(found - seats.begin());
}

std::optional<Move> Game::parseFromTo(std::string_view word) const {
    const std::size_t dash = word.find('-');
    if (dash == std::string_view::npos) {
        return std::nullopt;
    }
    const Move move = Move::play(parsePoint(word.substr(0, dash)), parsePoint(word.substr(dash + 1)));
    return move.from != kNoPoint && move.to != kNoPoint ? std::optional(move) : std::nullopt;
}

Move Game::parseMove(std::string_view text) const {
    const std::string word = compactLowerCase(text);
    if (const auto move = parseFromTo(word)) {
        return *move;
    }
    if (const Point point = parsePoint(word); point != kNoPoint) {
        return Move::place(point);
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
    if (const auto move = parseVariant(word)) {
        return *move;
    }
    throw Refusal(Code::NotAMove);
}

std::string Game::moveText(const Move& move) const {
    switch (move.type) {
    case Move::Type::Pass: return info().passWord;
    case Move::Type::Resign: return "resign";
    case Move::Type::Leave: return std::string(kLeavePrefix) + info().seats[move.seat];
    case Move::Type::Draw: return "draw";
    case Move::Type::Abandon: return "abandon";
    case Move::Type::Play:
    case Move::Type::Choice: break;
    }
    if (move.variant != Move::kNoVariant) {
        return variantText(move);
    }
    return (move.from == kNoPoint ? "" : pointName(move.from) + '-') + pointName(move.to);
}

} // namespace zhanqi
