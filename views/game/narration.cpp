#include "views/game/narration.h"

namespace zhanqi {
namespace {

QString battleSentence(const GameLook& look, const Battle& battle, const Snapshot& seen) {
    QString sentence = battle.attackerFell ? Tr::tr("%1 attacked %2 and lost.") : Tr::tr("%1 took %2.");
    if (battle.attackerFell && battle.defenderFell) {
        sentence = Tr::tr("%1 attacked %2, and both fell.");
    } else if (battle.isStandOff()) {
        sentence = Tr::tr("%1 attacked %2: a stand-off, and both stay.");
    }
    return sentence.arg(ownedName(look, seen, battle.attacker), ownedName(look, seen, battle.defender));
}

QString outcomeSentences(const GameLook& look, const Outcome& outcome, const Ply& ply, const Snapshot& seen) {
    QStringList sentences;
    // A defeat has had a sentence of its own.
    if (outcome.ending != Ending::EnemiesDefeated) {
        sentences += endingText(look, ply, seen);
    }
    if (!outcome.winners.empty()) {
        sentences += Tr::tr("%1.", "a result").arg(resultText(look, seen));
    }
    return joinSentences(sentences);
}

/// Empty for an event that needs no words.
QString eventSentence(const GameLook& look, const Event& event, const Ply& ply, const Snapshot& seen) {
    // One sentence tells of a move, however many pieces make it, and a battle tells of its own.
    const auto* moved = eventAs<Moved>(event);
    if (moved != nullptr && (ply.find<Battle>() != nullptr || moved->piece != ply.find<Moved>()->piece)) {
        return {};
    }
    if (QString own = look.narrator().sentence(event, ply, seen); !own.isEmpty()) {
        return own;
    }
    if (moved != nullptr) {
        return Tr::tr("%1 played %2.").arg(look.seatLabel(seen, ply.seat), moveName(look, ply.move));
    }
    if (const auto* battle = eventAs<Battle>(event)) {
        return battleSentence(look, *battle, seen);
    }
    if (const auto* passed = eventAs<Passed>(event)) {
        return Tr::tr("%1 passed.").arg(look.seatLabel(seen, passed->seat));
    }
    if (const auto* defeat = eventAs<Defeated>(event)) {
        const QString wording =
            defeat->cause == Defeat::Resigned ? Tr::tr("%1 resigned.") : Tr::tr("%1 left the game.");
        return wording.arg(look.seatLabel(seen, defeat->seat));
    }
    const auto* outcome = eventAs<Outcome>(event);
    return outcome != nullptr ? outcomeSentences(look, *outcome, ply, seen) : QString();
}

QString battleSummary(const GameLook& look, const Battle& battle, const Snapshot& seen) {
    if (battle.isStandOff()) {
        return Tr::tr("stand-off");
    }
    if (seen.pieces[battle.attacker].kind == kHiddenKind && seen.pieces[battle.defender].kind == kHiddenKind) {
        const QString fallen = battle.defenderFell ? Tr::tr("both fall") : Tr::tr("attacker falls");
        return battle.attackerFell ? fallen : Tr::tr("attacker wins");
    }
    const auto name = [&](PieceId piece) {
        return seen.pieces[piece].kind == kHiddenKind ? Tr::tr("unknown", "a hidden piece")
                                                      : bareName(look, seen.pieces[piece]);
    };
    const QString fallen = battle.defenderFell ? Tr::tr("%1 trades with %2") : Tr::tr("%1 falls to %2");
    return (battle.attackerFell ? fallen : Tr::tr("%1 takes %2")).arg(name(battle.attacker), name(battle.defender));
}

Sound battleSound(const Battle& battle, const Snapshot& after, Seat listener) {
    if (battle.attackerFell == battle.defenderFell) {
        return Sound::Trade;
    }
    const Seat loser = after.pieces[battle.attackerFell ? battle.attacker : battle.defender].seat;
    return after.seats[loser].side == after.seats[listener].side ? Sound::Loss : Sound::Win;
}

} // namespace

QString bareName(const GameLook& look, const SeenPiece& piece) {
    return piece.kind == kHiddenKind ? Tr::tr("hidden piece") : look.pieceName(piece.kind);
}

QString ownedName(const GameLook& look, const Snapshot& seen, PieceId piece) {
    const QString owner = look.seatLabel(seen, seen.pieces[piece].seat);
    const QString name = bareName(look, seen.pieces[piece]);
    return owner == Tr::tr("You") ? Tr::tr("your %1").arg(name) : Tr::tr("%1's %2").arg(owner, name);
}

QString narrate(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    QStringList sentences;
    for (const Event& event : ply.events) {
        sentences += eventSentence(look, event, ply, seen);
    }
    return joinSentences(sentences);
}

QString narrateBattle(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    return eventSentence(look, *ply.find<Battle>(), ply, seen);
}

bool touchesViewer(const Ply& ply, const Snapshot& seen) {
    const auto* battle = ply.find<Battle>();
    return battle != nullptr && (seen.viewpoint == seen.pieces[battle->attacker].seat ||
                                 seen.viewpoint == seen.pieces[battle->defender].seat);
}

QString summarise(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    if (ply.move.type != Move::Type::Play) {
        return narrate(look, ply, seen);
    }
    if (const QString deed = look.narrator().deed(ply, seen); !deed.isEmpty()) {
        return look.narrator().namesPoints() ? deed + "  " + moveName(look, ply.move) : deed;
    }
    QStringList words{moveName(look, ply.move)};
    if (const auto* battle = ply.find<Battle>()) {
        words += battleSummary(look, *battle, seen);
    }
    for (const Defeated& defeat : ply.all<Defeated>()) {
        words += Tr::tr("%1 is out").arg(look.seatLabel(seen, defeat.seat));
    }
    return words.join("  ");
}

QString spokenMove(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    const QString deed = ply.move.type == Move::Type::Play ? look.narrator().deed(ply, seen) : QString();
    if (deed.isEmpty()) {
        return narrate(look, ply, seen);
    }
    const auto name = [&](Point point) { return QString::fromStdString(look.game().pointName(point)); };
    return deed + '\n' + Tr::tr("From %1 to %2.").arg(name(ply.move.from), name(ply.move.to));
}

std::optional<Sound> soundOf(const GameLook& look, const Ply& ply, const Snapshot& after, Seat listener) {
    if (const auto* outcome = ply.find<Outcome>()) {
        return outcome->ending == Ending::Abandoned ? std::nullopt : std::optional(Sound::GameEnd);
    }
    if (const auto own = look.narrator().sound(ply, after, listener)) {
        return own;
    }
    if (const auto* battle = ply.find<Battle>()) {
        return battleSound(*battle, after, listener);
    }
    return ply.find<Moved>() == nullptr ? std::nullopt : std::optional(Sound::Move);
}

QString turnText(const GameLook& look, const Snapshot& seen) {
    const QString mover = look.status().mover(seen);
    return Tr::tr("%1 to move").arg(mover.isEmpty() ? look.seatLabel(seen, seen.turn) : mover);
}

QString moveName(const GameLook& look, const Move& move) {
    if (!move.isChoice()) {
        return QString::fromStdString(look.game().moveText(move));
    }
    const QString name = look.narrator().choiceName(move.variant);
    return move.namesPoint() ? name + ' ' + QString::fromStdString(look.game().pointName(move.to)) : name;
}

QString movesText(const GameLook& look, std::span<const Move> line) {
    QStringList names;
    for (const Move& move : line) {
        names += moveName(look, move);
    }
    return names.join("  ");
}

QString resultText(const GameLook& look, const Result& result) {
    const std::vector<Seat>& winners = result.winners;
    if (winners.empty()) {
        return result.isAbandoned ? Tr::tr("Abandoned") : Tr::tr("Draw");
    }
    if (result.isShared) {
        return winners.size() > 2
                   ? Tr::tr("All share first place")
                   : Tr::tr("%1 and %2 share first place").arg(look.seatName(winners[0]), look.seatName(winners[1]));
    }
    return winners.size() == 1 ? Tr::tr("%1 won").arg(look.seatName(winners[0]))
                               : Tr::tr("%1 and %2 won").arg(look.seatName(winners[0]), look.seatName(winners[1]));
}

QString resultText(const GameLook& look, const Result& result, const std::vector<Participant>& players) {
    const auto user = std::ranges::find_if(players, &Participant::person);
    if (result.winners.empty() || result.isShared || std::ranges::count_if(players, &Participant::person) != 1 ||
        user->guest) {
        return resultText(look, result);
    }
    const bool won = std::ranges::count(result.winners, user - players.begin()) > 0;
    if (result.winners.size() > 1) {
        return won ? Tr::tr("Your side won") : Tr::tr("Your side lost");
    }
    return won ? Tr::tr("You won") : Tr::tr("You lost");
}

QString resultText(const GameLook& look, const std::optional<Outcome>& outcome) {
    return outcome ? resultText(look, outcome->result()) : Tr::tr("Unfinished");
}

QString resultText(const GameLook& look, const Snapshot& seen) {
    const QString own = seen.outcome ? look.narrator().result(seen) : QString();
    return own.isEmpty() ? resultText(look, seen.outcome) : own;
}

QString endingText(const GameLook& look, const Ply& ply, const Snapshot& end) {
    if (QString own = look.narrator().ending(ply, end); !own.isEmpty()) {
        return own;
    }
    const AnyEnum shared = ply.find<Outcome>()->ending;
    if (shared == Ending::EnemiesDefeated) {
        return eventSentence(look, ply.all<Defeated>().back(), ply, end);
    }
    return shared == Ending::Agreed ? Tr::tr("The players agreed to a draw.") : Tr::tr("The game was abandoned.");
}

QString lossOnTimeText(const GameLook& look, const Ply& ply) {
    return Tr::tr("%1 ran out of time.").arg(look.seatName(ply.move.seat));
}

} // namespace zhanqi
