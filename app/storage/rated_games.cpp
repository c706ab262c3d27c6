#include "app/storage/rated_games.h"

#include "core/formats/bytes.h"
#include "core/formats/ladder_json.h"
#include "core/registry.h"

#include <QFile>

namespace zhanqi {

const Ladder* ladderOf(const Game& game) {
    static const auto kLadders = [] {
        std::map<const Game*, Ladder> ladders;
        for (const Game* any : allGames()) {
            const QString path = QString(":/ladders/%1.json").arg(QString::fromStdString(any->info().id));
            if (QFile::exists(path)) {
                ladders[any] = parseLadder(*any, readBytes(path));
            }
        }
        return ladders;
    }();
    return kLadders.contains(&game) ? &kLadders.at(&game) : nullptr;
}

bool canBeRated(const MatchRecord& record) {
    const Game& game = record.game();
    const Start& start = record.match.start;
    const auto isKnown = [&](Seat seat) {
        const Participant& player = record.players[seat];
        return player.person || (player.level > 0 && !player.engine);
    };
    return ladderOf(game) != nullptr && record.people().size() == 1 && !game.setUp().isComposed(start) &&
           start.seats == game.info().seatings.front().seats && std::ranges::all_of(start.seats, isKnown);
}

RatedResult oppositionIn(const MatchRecord& record) {
    const std::vector<SeatState> seats = Referee(record.game(), record.match.start).snapshot(kReferee).seats;
    const Seat person = record.personSeat();
    std::vector<BlendedLevel> enemies;
    std::vector<BlendedLevel> partners;
    for (const Seat seat : record.match.start.seats) {
        if (seat != person) {
            (seats[seat].side == seats[person].side ? partners : enemies).push_back(record.players[seat].strength());
        }
    }
    return ladderOf(record.game())->opposition(enemies, partners);
}

RatedResult ratedResultOf(const MatchRecord& record) {
    const Referee referee = record.match.refereeAtEnd();
    const Snapshot end = referee.snapshot(kReferee);
    const Seat person = record.personSeat();
    const bool hasLeft = std::ranges::any_of(referee.history(), [&](const Ply& ply) {
        return ply.move == Move::abandon() || ply.move == Move::leave(end.seatHeldBy(person)) ||
               (ply.move == Move::resign() && ply.actor == person);
    });
    RatedResult result = oppositionIn(record);
    result.score = hasLeft || record.assisted ? 0 : ratedScore(record.game(), end, person);
    return result;
}

} // namespace zhanqi
