#include "views/game/rating_text.h"

namespace zhanqi {

QString ratingText(const Character& character) {
    // A plain one thinks for longer than its level did when that was rated.
    return QString::number(10 * qRound(character.rating / 10)) + (character.isPlain() ? "+" : "");
}

QString ratingText(const Rating& rating) {
    return QString::number(qRound(rating.value)) + (rating.isProvisional() ? "?" : "");
}

QString changeText(double points) {
    return (points < 0 ? QString("−") : QString("+")) + QString::number(std::abs(qRound(points)));
}

QString titleText(const GameLook& look, const Ladder& ladder, const Rating& rating) {
    const QStringList titles = look.playerTitles();
    return titles.value(ladder.titleOf(rating.value, static_cast<int>(titles.size())));
}

QString ratingDisclaimer() {
    return Tr::tr("Your rating and title compare you with Zhanqi's levels, not with other people.");
}

} // namespace zhanqi
