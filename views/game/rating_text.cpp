#include "views/game/rating_text.h"

namespace zhanqi {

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
    return Tr::tr("Ratings and titles measure you against this computer's levels only. They are not a rating against "
                  "people.");
}

} // namespace zhanqi
