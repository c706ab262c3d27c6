#include "views/narration.h"

#include "views/count_text.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

QString bareName(const GameLook& look, const SeenPiece& piece) {
    return piece.kind == kHiddenKind ? Tr::tr("hidden piece") : look.pieceName(piece.kind);
}

QString battleSentence(const GameLook& look, const Battle& battle, Gait gait, const Snapshot& seen) {
    QString sentence = battle.attackerFell ? Tr::tr("%1 attacked %2 and fell.") : Tr::tr("%1 took %2.");
    if (battle.attackerFell && battle.defenderFell) {
        sentence = Tr::tr("%1 attacked %2, and both fell.");
    } else if (battle.isStandOff()) {
        sentence = Tr::tr("%1 attacked %2: a stand-off, and both stay.");
    } else if (gait == Gait::Shot) {
        sentence = Tr::tr("%1 shot %2 over a carrier.");
    }
    return sentence.arg(ownedName(look, seen.pieces[battle.attacker]), ownedName(look, seen.pieces[battle.defender]));
}

QString revealSentence(const GameLook& look, const Revealed& reveal, const Snapshot& seen) {
    const QString seat = look.seatName(seen.pieces[reveal.piece].seat);
    return reveal.cause == Revealed::Cause::Scouted
               ? Tr::tr("An Engineer uncovered %1's %2.").arg(seat, look.pieceName(reveal.kind))
               : Tr::tr("%1's Marshal has fallen, so its Flag is shown.").arg(seat);
}

QString defeatWording(Defeated::Cause cause) {
    switch (cause) {
    case Defeated::Cause::FlagLost: return Tr::tr("%1 lost its Flag and is defeated.");
    case Defeated::Cause::NoMove: return Tr::tr("%1 has no move left and is defeated.");
    case Defeated::Cause::TooManySkips: return Tr::tr("%1 skipped a fifth time and is defeated.");
    case Defeated::Cause::Resigned: return Tr::tr("%1 resigned.");
    case Defeated::Cause::StateLost: return Tr::tr("%1 lost its State and is out.");
    case Defeated::Cause::Left: break;
    }
    return Tr::tr("%1 left the game.");
}

QString defeatSentence(const GameLook& look, const Defeated& defeat) {
    return defeatWording(defeat.cause).arg(look.seatName(defeat.seat));
}

QString moveSentence(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    const std::vector<Moved> moved = ply.all<Moved>();
    const QString move = QString::fromStdString(look.game().moveText(ply.move));
    const SeenPiece& piece = seen.pieces[moved.front().piece];
    switch (moved.front().gait) {
    case Gait::Carry:
        return Tr::tr("%1 rode with a %2: %3.")
            .arg(ownedName(look, piece), bareName(look, seen.pieces[moved.back().piece]), move);
    case Gait::Hop: return Tr::tr("%1 hopped %2.").arg(ownedName(look, piece), move);
    default: return Tr::tr("%1 played %2.").arg(look.seatName(ply.seat), move);
    }
}

/// Puts each kind of event into words, or into none.
struct Narrator {
    const GameLook& look;
    const Ply& ply;
    const Snapshot& seen;

    QStringList operator()(const Moved& moved) const {
        const bool isNews = ply.find<Battle>() == nullptr && &moved == ply.find<Moved>();
        return isNews ? QStringList{moveSentence(look, ply, seen)} : QStringList();
    }
    QStringList operator()(const Battle& battle) const {
        return {battleSentence(look, battle, ply.find<Moved>()->gait, seen)};
    }
    QStringList operator()(const Revealed& reveal) const { return {revealSentence(look, reveal, seen)}; }
    QStringList operator()(const Passed& pass) const { return {look.passSentence(pass.seat)}; }
    QStringList operator()(const Defeated& defeat) const { return {defeatSentence(look, defeat)}; }
    QStringList operator()(const Surrounded& surrounded) const {
        return {Tr::tr("It surrounded and took %n piece(s).", nullptr, static_cast<int>(surrounded.pieces.size()))};
    }
    QStringList operator()(const Check& check) const {
        return {
            Tr::tr("Check! %1 threatens the State of %2.").arg(look.seatName(check.by), look.seatName(check.target))};
    }
    QStringList operator()(const Cornered& cornered) const {
        return {Tr::tr("The State of %1 is one move from being surrounded.").arg(look.seatName(cornered.seat))};
    }
    QStringList operator()(const Finished& finished) const {
        return {Tr::tr("%1 has brought its whole army home.").arg(look.seatName(finished.seat))};
    }
    QStringList operator()(const Outcome& outcome) const {
        QStringList sentences;
        if (outcome.ending != Ending::EnemiesDefeated) {
            sentences += endingText(look, ply, seen);
        }
        if (!outcome.winners.empty()) {
            sentences += Tr::tr("%1.", "a result").arg(resultText(look, outcome));
        }
        return sentences;
    }
};

QString battleSummary(const GameLook& look, const Battle& battle, Gait gait, const Snapshot& seen) {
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
    const QString won = gait == Gait::Shot ? Tr::tr("%1 shoots %2") : Tr::tr("%1 takes %2");
    return (battle.attackerFell ? fallen : won).arg(name(battle.attacker), name(battle.defender));
}

QString joinSentences(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        text = text.isEmpty() ? sentence : Tr::tr("%1 %2", "two sentences").arg(text, sentence);
    }
    return text;
}

} // namespace

QString ownedName(const GameLook& look, const SeenPiece& piece) {
    return Tr::tr("%1's %2").arg(look.seatName(piece.seat), bareName(look, piece));
}

QString alarmText(const GameLook& look, const Snapshot& snapshot, Seat seat) {
    const auto check = std::ranges::find(snapshot.checks, seat, &Check::target);
    if (check != snapshot.checks.end()) {
        return Tr::tr("Check by %1!").arg(look.seatName(check->by));
    }
    return snapshot.isInDanger(seat) ? Tr::tr("Cornered!") : QString();
}

QString narrate(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    QStringList sentences;
    if (ply.move.isChoice()) {
        const QString chooser = openerName(ply.actor);
        return ply.move == Move::addTwo() ? Tr::tr("%1 adds two stones.").arg(chooser)
                                          : Tr::tr("%1 takes %2.").arg(chooser, look.seatName(ply.move.seat));
    }
    for (const Event& event : ply.events) {
        sentences += std::visit(Narrator{look, ply, seen}, event);
    }
    return joinSentences(sentences);
}

QString summarise(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    if (ply.move.type != Move::Type::Play) {
        return narrate(look, ply, seen);
    }
    QStringList words{QString::fromStdString(look.game().moveText(ply.move))};
    if (const auto* battle = ply.find<Battle>()) {
        words += battleSummary(look, *battle, ply.find<Moved>()->gait, seen);
    }
    if (const auto* surrounded = ply.find<Surrounded>()) {
        words += Tr::tr("surrounds %1").arg(surrounded->pieces.size());
    }
    if (ply.find<Check>() != nullptr) {
        words += Tr::tr("check");
    }
    for (const Defeated& defeat : ply.all<Defeated>()) {
        words += Tr::tr("%1 is out").arg(look.seatName(defeat.seat));
    }
    return words.join("  ");
}

QString resultText(const GameLook& look, const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return Tr::tr("Unfinished");
    }
    const std::vector<Seat>& winners = outcome->winners;
    if (winners.empty()) {
        return outcome->ending == Ending::Abandoned ? Tr::tr("Abandoned") : Tr::tr("Draw");
    }
    if (outcome->isShared()) {
        return winners.size() > 2
                   ? Tr::tr("All share first place")
                   : Tr::tr("%1 and %2 share first place").arg(look.seatName(winners[0]), look.seatName(winners[1]));
    }
    return winners.size() == 1 ? Tr::tr("%1 won").arg(look.seatName(winners[0]))
                               : Tr::tr("%1 and %2 won").arg(look.seatName(winners[0]), look.seatName(winners[1]));
}

QString moveName(const GameLook& look, const Move& move) {
    if (!move.isChoice()) {
        return QString::fromStdString(look.game().moveText(move));
    }
    return move == Move::addTwo() ? Tr::tr("Add two") : Tr::tr("Take %1").arg(look.seatName(move.seat));
}

QString clockText(const MatchRecord& record, Seat player) {
    const qint64 used = record.players[player].timeUsed / 1000;
    const qint64 seconds = record.timeLimit > 0 ? std::max<qint64>(0, record.timeLimit - used) : used;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

bool isLossOnTime(const MatchRecord& record, const Ply& ply, const Snapshot& after) {
    return ply.move.type == Move::Type::Leave && record.isOutOfTime(after.seats[ply.move.seat].holder);
}

QString lossOnTimeText(const GameLook& look, const Ply& ply) {
    return Tr::tr("%1 ran out of time.").arg(look.seatName(ply.move.seat));
}

QString endingText(const MatchRecord& record, const Ply& ply, const Snapshot& end) {
    const GameLook& look = lookOf(record.game());
    return isLossOnTime(record, ply, end) ? lossOnTimeText(look, ply) : endingText(look, ply, end);
}

QString endingText(const GameLook& look, const Ply& ply, const Snapshot& end) {
    switch (ply.find<Outcome>()->ending) {
    case Ending::EnemiesDefeated: return defeatSentence(look, ply.all<Defeated>().back());
    case Ending::Row: return Tr::tr("%1 made five in a row.").arg(look.seatName(ply.seat));
    case Ending::Foul: return reasonText(end.fouls.at(0).code);
    case Ending::NoRoom: return Tr::tr("There is no point left to play on.");
    case Ending::TwoPasses: return Tr::tr("Two passes in a row draw the game.");
    case Ending::NoBattles: return Tr::tr("71 moves in a row without a battle draw the game.");
    case Ending::Counted: return joinSentences({Tr::tr("A quiet spell brought the count."), rankingReason(look, end)});
    case Ending::AllHome: return joinSentences({Tr::tr("Every army is home."), rankingReason(look, end)});
    case Ending::Agreed: return Tr::tr("The players agreed to a draw.");
    case Ending::Abandoned: break;
    }
    return Tr::tr("The game was abandoned.");
}

QString openerName(Seat player) {
    return player == 0 ? Tr::tr("The first player") : Tr::tr("The second player");
}

QString levelName(int level) {
    const std::array names{Tr::later("Novice"), Tr::later("Casual"), Tr::later("Steady"), Tr::later("Skilled"),
                           Tr::later("Expert")};
    return names[level - kLowestLevel]();
}

QString participantName(const Participant& player) {
    if (!player.name.isEmpty()) {
        return player.name.left(60).simplified();
    }
    if (player.person) {
        return Tr::tr("You");
    }
    return player.level > 0 ? Tr::tr("Computer, level %1").arg(player.level) : QString();
}

QStringList participantNames(const std::vector<Participant>& players) {
    const bool severalPeople = std::ranges::count_if(players, &Participant::person) > 1;
    QStringList names;
    for (const Participant& player : players) {
        names += severalPeople && player.person && player.name.isEmpty() ? Tr::tr("A person") : participantName(player);
    }
    return names;
}

} // namespace zhanqi
