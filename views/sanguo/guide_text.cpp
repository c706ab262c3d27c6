#include "views/sanguo/guide_text.h"

#include "views/sanguo/sanguo_look.h"
#include "views/sanguo/text/deed_text.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

constexpr int kMostThreatsTold = 3;

QString movesText(Rank rank, Mode mode) {
    if (rank == TheState && !mode.mobile) {
        return Tr::tr("Never moves.");
    }
    if (slides(rank)) {
        return isCarrier(rank) && !mode.hidden ? Tr::tr("Slides any distance, and carries a person next to it.")
                                               : Tr::tr("Slides any distance.");
    }
    return mode.hidden ? Tr::tr("Steps one point, or runs within the Plain.")
                       : Tr::tr("Steps one point; hops over a Horse or Chariot, or rides it.");
}

QString personsText(const std::function<bool(Rank)>& test) {
    std::vector<Rank> persons;
    std::ranges::copy_if(kRanks, std::back_inserter(persons), [&](Rank rank) { return isPerson(rank) && test(rank); });
    if (persons.size() <= 1 || persons.back() - persons.front() >= std::ssize(persons)) {
        QStringList names;
        std::ranges::transform(persons, std::back_inserter(names),
                               [](Rank rank) { return look().pieceName(kindOf(rank)); });
        return listText(names);
    }
    if (persons.front() == Soldier && persons.back() == Emperor) {
        return Tr::tr("any person");
    }
    return Tr::tr("persons of rank %1 to %2").arg(persons.front() + 1).arg(persons.back() + 1);
}

QString threatWording(Threat::Way way) {
    switch (way) {
    case Threat::Way::Shot: return Tr::tr("%1 can shoot %2.");
    case Threat::Way::Trade: return Tr::tr("%1 can trade itself for %2.");
    case Threat::Way::Surrounding: return Tr::tr("%1 can surround %2.");
    case Threat::Way::Attack: break;
    }
    return Tr::tr("%1 can take %2.");
}

} // namespace

QString rankList(const QString& wording, const std::function<bool(Rank)>& test) {
    QStringList names{personsText(test)};
    for (const Rank rank : {Horse, Chariot, Crossbow, TheState}) {
        names += test(rank) ? look().pieceName(kindOf(rank)) : QString();
    }
    names.removeAll(QString());
    return names.isEmpty() ? QString() : wording.arg(listText(names));
}

QStringList pieceGuide(Rank rank, Mode mode) {
    if (rank == TheState) {
        return {movesText(rank, mode), Tr::tr("Never attacks. Any person takes it after check."),
                Tr::tr("A kingdom that loses it is out.")};
    }
    const auto ends = [&](Rank attacker, Rank defender, Clash result) {
        return attacker != TheState && clash(attacker, defender, mode.hidden) == result;
    };
    QStringList lines{
        movesText(rank, mode),
        rankList(Tr::tr("Beats: %1"), [&](Rank other) { return ends(rank, other, Clash::AttackerWins); }),
        rankList(Tr::tr("Trades with: %1"), [&](Rank other) { return ends(rank, other, Clash::BothFall); }),
        rankList(Tr::tr("Beaten by: %1"), [&](Rank other) { return ends(other, rank, Clash::AttackerWins); })};
    if (!mode.hidden) {
        lines += isPerson(rank) ? Tr::tr("A shot over a carrier takes any piece, whatever its rank.")
                                : Tr::tr("It can be shot too.");
    }
    lines.removeAll(QString());
    return lines;
}

QStringList threatLines(const Snapshot& seen, const std::vector<Threat>& threats) {
    QStringList lines;
    for (const Threat& threat : threats) {
        const auto name = [&](PieceId piece) {
            return seen.viewpoint == seatOf(piece) ? Tr::tr("your %1").arg(look().pieceName(seen.pieces[piece].kind))
                                                   : pieceTitle(seen, piece);
        };
        QString line =
            (threat.chance < 0.995 ? Tr::tr("%1 may fell %2: a chance of %3%.")
                                         .arg(name(threat.attacker), name(threat.victim),
                                              QString::number(std::min(19, qRound(20 * threat.chance)) * 5))
                                   : threatWording(threat.way).arg(name(threat.attacker), name(threat.victim)));
        line.front() = line.front().toUpper();
        lines += seen.viewpoint == seatOf(threat.victim) ? kWarningSign + line : line;
    }
    return lines.mid(0, kMostThreatsTold);
}

QStringList outlookLines(const Snapshot& seen, const State& state, Step step, const Outlook& outlook) {
    QStringList lines;
    const Field& field = state.field();
    if (!field.mode().mobile) {
        const QString change = QString::asprintf("%+d", outlook.landChange());
        const bool isGamble = field.mode().hidden && !field.isEmpty(step.to);
        lines += (isGamble ? Tr::tr("Land %1 if it wins") : Tr::tr("Land %1")).arg(change);
    }
    if (outlook.isTrade) {
        lines += kWarningSign + Tr::tr("Both pieces fall.");
    }
    return lines + threatLines(seen, outlook.threats);
}

} // namespace zhanqi::sanguo
