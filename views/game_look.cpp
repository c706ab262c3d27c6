#include "views/game_look.h"

#include "views/gomoku/gomoku_look.h"
#include "views/sanguo/sanguo_look.h"
#include "views/siguo/siguo_look.h"
#include "views/style/army_colours.h"

#include <algorithm>

namespace zhanqi {

const std::vector<const GameLook*>& allLooks() {
    static const std::vector<const GameLook*> looks{
        &siguo::look(),
        &sanguo::look(),
        &gomoku::look(),
    };
    return looks;
}

const GameLook& lookOf(const Game& game) {
    return **std::ranges::find_if(allLooks(), [&](const GameLook* look) { return &look->game() == &game; });
}

std::vector<QColor> seatColours(const Game& game, const std::vector<Participant>& players) {
    std::vector<Participant> seated = players;
    seated.resize(game.info().seats.size());
    const QStringList fixed = lookOf(game).fixedColours();
    std::vector<QColor> colours;
    for (const QString& name : fixed.isEmpty() ? assignColours(seated) : fixed) {
        colours.push_back(armyColour(name));
    }
    return colours;
}

Framing framingOf(const MatchRecord& record, Seat bottom) {
    return {.bottom = bottom,
            .colours = seatColours(record.game(), record.players),
            .size = record.match.start.size,
            .rules = record.match.start.rules};
}

Framing framingOf(const Game& game, const Start& start) {
    return {.colours = seatColours(game), .size = start.size, .rules = start.rules};
}

Framing framingOf(const FormationRecord& record) {
    Framing framing = framingOf(*record.game, record.position);
    framing.extent = Framing::Extent::OwnArea;
    return framing;
}

} // namespace zhanqi
