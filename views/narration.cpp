#include "views/narration.h"

#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

QString bareName(const GameLook& look, const SeenPiece& piece) {
    return piece.kind == kHiddenKind ? Tr::tr("hidden piece") : look.pieceName(piece.kind);
}

QString ownedName(const GameLook& look, const SeenPiece& piece) {
    return Tr::tr("%1's %2").arg(look.seatName(piece.seat), bareName(look, piece));
}

QString battleSentence(const GameLook& look, const Battle& battle, const Snapshot& seen) {
    QString sentence = battle.attackerFell ? Tr::tr("%1 attacked %2 and fell.") : Tr::tr("%1 took %2.");
    if (battle.attackerFell && battle.defenderFell) {
        sentence = Tr::tr("%1 attacked %2, and both fell.");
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
    case Defeated::Cause::Left: break;
    }
    return Tr::tr("%1 left the game.");
}

QString defeatSentence(const GameLook& look, const Defeated& defeat) {
    return defeatWording(defeat.cause).arg(look.seatName(defeat.seat));
}

QString joinSentences(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        text = text.isEmpty() ? sentence : Tr::tr("%1 %2", "two sentences").arg(text, sentence);
    }
    return text;
}

} // namespace

QString narrate(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    QStringList sentences;
    if (ply.move.isChoice()) {
        const QString chooser = openerName(ply.actor);
        return ply.move == Move::addTwo() ? Tr::tr("%1 adds two stones.").arg(chooser)
                                          : Tr::tr("%1 takes %2.").arg(chooser, look.seatName(ply.move.seat));
    }
    for (const Event& event : ply.events) {
        if (std::holds_alternative<Moved>(event) && ply.find<Battle>() == nullptr) {
            const QString move = QString::fromStdString(look.game().moveText(ply.move));
            sentences += Tr::tr("%1 played %2.").arg(look.seatName(ply.seat), move);
        } else if (const auto* battle = std::get_if<Battle>(&event)) {
            sentences += battleSentence(look, *battle, seen);
        } else if (const auto* reveal = std::get_if<Revealed>(&event)) {
            sentences += revealSentence(look, *reveal, seen);
        } else if (const auto* pass = std::get_if<Passed>(&event)) {
            sentences += Tr::tr("%1 skipped a turn.").arg(look.seatName(pass->seat));
        } else if (const auto* defeat = std::get_if<Defeated>(&event)) {
            sentences += defeatSentence(look, *defeat);
        } else if (const auto* outcome = std::get_if<Outcome>(&event)) {
            if (outcome->ending != Ending::EnemiesDefeated) {
                sentences += endingText(look, ply, seen);
            }
            if (!outcome->winners.empty()) {
                sentences += Tr::tr("%1.", "a result").arg(resultText(look, *outcome));
            }
        }
    }
    return joinSentences(sentences);
}

QString summarise(const GameLook& look, const Ply& ply, const Snapshot& seen) {
    if (ply.move.type != Move::Type::Play) {
        return narrate(look, ply, seen);
    }
    QString text = QString::fromStdString(look.game().moveText(ply.move));
    if (const auto* battle = ply.find<Battle>()) {
        QString wording = battle->attackerFell ? Tr::tr("%1 falls to %2") : Tr::tr("%1 takes %2");
        if (battle->attackerFell && battle->defenderFell) {
            wording = Tr::tr("%1 trades with %2");
        }
        const auto name = [&](PieceId piece) {
            return seen.pieces[piece].kind == kHiddenKind ? Tr::tr("?", "a hidden piece")
                                                          : bareName(look, seen.pieces[piece]);
        };
        if (seen.pieces[battle->attacker].kind == kHiddenKind && seen.pieces[battle->defender].kind == kHiddenKind) {
            const QString fallen = battle->defenderFell ? Tr::tr("both fall") : Tr::tr("attacker falls");
            return text + "  " + (battle->attackerFell ? fallen : Tr::tr("attacker wins"));
        }
        text += "  " + wording.arg(name(battle->attacker), name(battle->defender));
    }
    return text;
}

QString resultText(const GameLook& look, const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return Tr::tr("Unfinished");
    }
    const std::vector<Seat>& winners = outcome->winners;
    if (winners.empty()) {
        return outcome->ending == Ending::Abandoned ? Tr::tr("Abandoned") : Tr::tr("Draw");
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
    case Ending::NoBattles: return Tr::tr("71 moves in a row without a battle draw the game.");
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
