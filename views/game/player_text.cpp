#include "views/game/player_text.h"

#include "views/game/character_look.h"

namespace zhanqi {

QString levelName(int level) {
    const std::array names{Tr::later("Novice"), Tr::later("Casual"), Tr::later("Capable"), Tr::later("Skilled"),
                           Tr::later("Expert")};
    return names[level - kLowestLevel]();
}

QString styleName(const GameLook& look, const Participant& player) {
    const auto found = look.info().styles.find(player.style.toStdString());
    return found == look.info().styles.end() ? QString() : found->second.name();
}

QStringList lastChoicesText(const GameLook& look, const GameChoices& choices) {
    QStringList facts{look.rulesName(choices.options.rules())};
    if (choices.stakes != Stakes::Matched && choices.level >= kLowestLevel && choices.level <= kHighestLevel) {
        facts += participantName({.level = choices.level, .character = choices.character});
    }
    if (choices.stakes != Stakes::Casual) {
        facts += Tr::tr("Rated game");
    }
    return facts;
}

QString participantName(const Participant& player) {
    if (!player.name.isEmpty()) {
        return player.name.left(60).simplified();
    }
    if (QString name = characterWords(player.character).name; !name.isEmpty()) {
        return name;
    }
    if (player.guest) {
        return Tr::tr("Human");
    }
    if (player.person) {
        return Tr::tr("You");
    }
    return player.level > 0 ? Tr::tr("Computer, level %1").arg(player.strength().hundredths() / 100.0) : QString();
}

QStringList participantNames(const std::vector<Participant>& players) {
    const bool severalPeople = std::ranges::count_if(players, &Participant::person) > 1;
    QStringList names;
    for (const Participant& player : players) {
        names += severalPeople && player.person && player.name.isEmpty() ? Tr::tr("Human") : participantName(player);
    }
    return names;
}

QString clockText(qint64 seconds) {
    if (seconds >= 3600) {
        return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString clockText(const MatchHeader& match, Seat player) {
    return clockText(match.timeLimit > 0 ? std::max<qint64>(0, (match.timeLeft(player) + 999) / 1000)
                                         : match.players[player].timeUsed / 1000);
}

} // namespace zhanqi
