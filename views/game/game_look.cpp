#include "views/game/game_look.h"

#include "core/storage/game_choices.h"
#include "views/style/appearance.h"
#include "views/style/army_colours.h"

namespace zhanqi {

/// Generated from ZHANQI_GAMES.
std::vector<const GameLook*> listedLooks();

namespace {

std::vector<const GameLook*>& looks() {
    static std::vector<const GameLook*> all = listedLooks();
    return all;
}

} // namespace

QString GameLook::optionLabel(const std::string& option) const {
    if (option == kSeats) {
        return Tr::tr("Players", "how many");
    }
    if (option == kIncrement) {
        return Tr::tr("Increment");
    }
    return option == kTimeLimit ? Tr::tr("Time limit") : QString::fromStdString(option);
}

QString GameLook::valueName(const std::string& option, const Options& chosen) const {
    if (option != kTimeLimit && option != kMoveClock && option != kIncrement) {
        return QString::fromStdString(chosen[option]);
    }
    const int seconds = chosen.number(option);
    if (seconds == 0) {
        return option == kIncrement ? Tr::tr("None", "increment") : Tr::tr("None");
    }
    if (option == kIncrement) {
        return Tr::tr("%n second(s) more with every move", nullptr, seconds);
    }
    return option == kTimeLimit ? Tr::tr("%n minute(s) each", nullptr, seconds / 60)
                                : Tr::tr("%1 seconds a move").arg(seconds);
}

FormationWords GameLook::formationWords() const {
    return {.plural = Tr::tr("Formations"),

            .search = Tr::tr("Search formations"),
            .nameQuestion = Tr::tr("Name of the formation"),
            .saveQuestion = Tr::tr("Save the changes to this formation?"),
            .ownFileType = Tr::tr("Zhanqi formation"),
            .begin = Tr::tr("Set up my army"),
            .keep = Tr::tr("Save a formation…"),
            .kept = Tr::tr("“%1” is saved under Formations."),
            .recovered = Tr::tr("A formation that was not saved is now in the library as “%1”.")};
}

const std::vector<const GameLook*>& allLooks() {
    return looks();
}

void addLook(const GameLook& look) {
    looks().push_back(&look);
}

const GameLook& lookOf(const Game& game) {
    return **std::ranges::find_if(allLooks(), [&](const GameLook* look) { return &look->game() == &game; });
}

std::vector<QColor> seatColours(const Game& game, const std::vector<Participant>& players) {
    std::vector<Participant> seated = players;
    seated.resize(game.info().seats.size());
    QStringList fixed;
    std::ranges::transform(game.info().colours, std::back_inserter(fixed), QString::fromStdString);
    std::vector<QColor> colours;
    for (const QString& name : fixed.isEmpty() ? assignColours(seated) : fixed) {
        colours.push_back(armyColour(name));
    }
    return colours;
}

Framing framingOf(const MatchHeader& match, Seat bottom) {
    return {.bottom = bottom,
            .colours = seatColours(*match.game, match.players),
            .options = match.options.with(kSeats, std::to_string(match.seats.size()))};
}

Framing framingOf(const Game& game, const Options& options) {
    return {.colours = seatColours(game), .options = options};
}

Framing framingOf(const FormationRecord& record) {
    Framing framing = framingOf(*record.game, record.game->setUp().startOf(record.formation).value_or(Start()).options);
    framing.extent = Framing::Extent::OwnArea;
    return framing;
}

int styleIndex(const Framing& framing, const std::string& game, std::span<const char* const> ids) {
    const auto& chosen = currentBoardOptions().styles;
    const std::string id = framing.style.empty() && chosen.contains(game) ? chosen[game] : framing.style;
    const auto found = std::find(ids.begin(), ids.end(), id);
    return found == ids.end() ? 0 : static_cast<int>(found - ids.begin());
}

} // namespace zhanqi
