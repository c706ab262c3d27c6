#include "core/session/new_match.h"

#include "core/game/seeds.h"
#include "core/storage/rated_games.h"

namespace zhanqi {
namespace {

/// With whatever the start leaves to chance drawn afresh.
MatchRecord drawMatch(const Game& game, Start start) {
    const std::uint32_t seed = freshSeed();
    Random random(seed);
    game.setUp().draw(start, random);
    MatchRecord record(game, std::move(start));
    record.seed = seed;
    record.assisted = game.setUp().isComposed(record.match.start);
    return record;
}

/// 0 unless the game has that clock under those options.
int secondsOf(const char* clock, const Game& game, const Start& start, const Options& chosen) {
    return game.allows(start.options, clock, chosen[clock]) ? chosen.number(clock) : 0;
}

/// Keeps each seat's colour.
void seatPlayers(MatchRecord& record, Seat person, int level) {
    const bool chosen = record.game().info().colours.empty();
    const QStringList colours = chosen ? assignColours(record.players) : QStringList();
    for (const Seat seat : record.match.start.seats) {
        record.players[seat] = {
            .person = seat == person, .level = seat == person ? 0 : level, .colour = colours.value(seat)};
    }
}

bool hasStyle(const Game& game, const Participant& player, const GameChoices& choices) {
    return game.info().hasStyles(player.level) && player.character.isEmpty() && choices.stakes == Stakes::Casual;
}

/// For a game in which the person has the first seat, and computers the others.
void seatEnemiesAndPartner(MatchRecord& record, const GameChoices& choices) {
    const Seat person = record.match.start.seats.front();
    record.players[person].colour = choices.colour;
    seatPlayers(record, person, choices.level);
    const std::vector<SeatState> seats = record.match.refereeAtEnd().snapshot(kReferee).seats;
    for (const Seat seat : std::span(record.match.start.seats).subspan(1)) {
        Participant& player = record.players[seat];
        const bool isPartner = seats[seat].side == seats[person].side;
        player.level = isPartner && choices.partnerLevel > 0 ? choices.partnerLevel : player.level;
        const QString& character = isPartner ? choices.partnerCharacter : choices.character;
        if (!character.isEmpty() && choices.stakes != Stakes::Matched) {
            const QString colour = player.colour;
            player = participantFor(record.game(), character);
            player.colour = colour;
        }
        if (hasStyle(record.game(), player, choices)) {
            player.style = isPartner ? choices.partnerStyle : choices.style;
        }
    }
}

/// Requires that the players are seated.
void drawFavouriteFormations(MatchRecord& record) {
    Random random(freshSeed());
    for (const Seat seat : record.match.start.seats) {
        const Character* character = findCharacter(record.game(), record.players[seat].character);
        if (character != nullptr && !character->formations.empty() && arranges(record, seat)) {
            record.game().setUp().apply(random.pick(character->formations), seat, record.match.start);
        }
    }
}

/// For a game in which any seat may be anyone's.
void seatChosenPlayers(MatchRecord& record, const GameChoices& choices) {
    for (const Seat seat : record.match.start.seats) {
        Participant& player = record.players[seat] = participantFor(record.game(), choices.players.value(seat));
        player.settings = choices.engineSettings.value(choices.players.value(seat));
        if (hasStyle(record.game(), player, choices)) {
            player.style = choices.style;
        }
    }
    for (const Seat person : record.people().size() > 1 ? record.people() : std::vector<Seat>()) {
        record.players[person].name = choices.names.value(person).simplified();
    }
}

} // namespace

bool arranges(const MatchRecord& record, Seat seat) {
    return std::ranges::count(record.game().setUp().arrangers(record.match.start), seat) > 0;
}

MatchRecord newMatch(const Game& game, const GameChoices& choices, const std::optional<Start>& position) {
    Options options = game.withPresets(choices.options);
    for (const Option& option : game.info().options) {
        const bool tiltsOdds = option.name == kSeats || (option.isInStart() && option.type != Option::Type::Word);
        if (choices.stakes == Stakes::Matched && option.isChosen() && tiltsOdds) {
            options.set(option.name, option.defaultChoice);
        }
    }
    Start start = position.value_or(game.blankStart(options));
    start.options.set(kRules, choices.options.rules());
    MatchRecord record = drawMatch(game, start);
    if (game.info().mostPeople > 1) {
        seatChosenPlayers(record, choices);
    } else {
        seatEnemiesAndPartner(record, choices);
    }
    if (choices.stakes != Stakes::Matched) {
        drawFavouriteFormations(record);
    }
    record.rated = choices.stakes == Stakes::Rated && !position && canBeRated(record);
    record.moveClock = secondsOf(kMoveClock, game, start, choices.options);
    record.timeLimit = secondsOf(kTimeLimit, game, start, choices.options);
    record.increment = record.timeLimit > 0 ? secondsOf(kIncrement, game, start, choices.options) : 0;
    return record;
}

void matchLevels(MatchRecord& record, const RatingLog& ratings) {
    const std::vector<Seat>& seats = record.match.start.seats;
    // Where the person may take any seat, the seats take turns, since they are not all as good.
    const Seat person =
        record.game().info().mostPeople > 1 ? seats[ratings.entries().size() % seats.size()] : seats.front();
    const BlendedLevel level = ladderOf(record.game())->levelFor(ratings.current().value);
    seatPlayers(record, person, level.level);
    for (const Seat seat : seats) {
        record.players[seat].blend = seat == person ? 0 : level.blend;
    }
    record.rated = true;
    record.matched = true;
}

void drawArmies(MatchRecord& record, const ArmySources& sources) {
    Random random(freshSeed());
    for (const auto& [seat, source] : sources) {
        record.game().setUp().apply(random.pick(source.formations), seat, record.match.start);
        record.assisted = true;
    }
}

MatchRecord rematch(const MatchRecord& previous) {
    Start start = previous.match.start;
    start.options = previous.game().withPresets(start.options);
    MatchRecord record = drawMatch(previous.game(), start);
    if (const Seat person = previous.personSeat(); previous.people().size() == 1 && arranges(previous, person)) {
        record.match.start.setUps[person] = previous.match.start.setUps[person];
    }
    record.players = previous.players;
    for (Participant& player : record.players) {
        player.timeUsed = 0;
        player.timeGained = 0;
        player.request.clear();
    }
    drawFavouriteFormations(record);
    record.rated = previous.rated;
    record.moveClock = previous.moveClock;
    record.timeLimit = previous.timeLimit;
    record.increment = previous.increment;
    return record;
}

MatchRecord takenOver(const MatchRecord& original, std::span<const Move> line, Seat seat, int level) {
    MatchRecord record(original.match.withOnly(line));
    record.players = original.players;
    seatPlayers(record, record.match.refereeAtEnd().snapshot(kReferee).seats[seat].holder, level);
    record.date = MatchDate::now();
    record.seed = freshSeed();
    record.assisted = true;
    record.takenOverAt = static_cast<int>(line.size());
    return record;
}

} // namespace zhanqi
