#include "core/library/match_summary.h"

#include "core/formats/json_fields.h"

#include <QRegularExpression>

namespace zhanqi {
namespace {

constexpr QLatin1StringView kPersonKey{"person"};
constexpr QLatin1StringView kGuestKey{"guest"};
constexpr QLatin1StringView kNamePrefix{"name:"};
constexpr QLatin1StringView kCharacterPrefix{"character:"};
constexpr QLatin1StringView kLevelPrefix{"level:"};

} // namespace

std::optional<SeatResult> resultFor(Seat seat, const std::optional<Result>& result) {
    if (!result || result->isAbandoned) {
        return std::nullopt;
    }
    if (std::ranges::count(result->winners, seat) > 0) {
        return result->isShared ? SeatResult::Drawn : SeatResult::Won;
    }
    return result->winners.empty() ? SeatResult::Drawn : SeatResult::Lost;
}

QString resultCode(const Game& game, const std::optional<Result>& result) {
    if (!result) {
        return "unfinished";
    }
    if (result->winners.empty()) {
        return result->isAbandoned ? "abandoned" : "draw";
    }
    QStringList seats;
    for (const Seat seat : result->winners) {
        seats += seatKey(game, seat);
    }
    return seats.join(result->isShared ? '=' : '+');
}

std::optional<Result> resultOfCode(const Game& game, const QString& code) {
    static const QRegularExpression between("[+=]");
    if (code == "unfinished") {
        return std::nullopt;
    }
    Result result{.isShared = code.contains('='), .isAbandoned = code == "abandoned"};
    for (const QString& name : code.split(between)) {
        if (const Seat seat = game.parseSeat(name.toStdString()); seat != kNoSeat) {
            result.winners.push_back(seat);
        }
    }
    return result;
}

QString foldedText(const QString& text) {
    if (std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; })) {
        return text.toLower();
    }
    // By way of capitals, ß is ss and ı is i. The dot that İ leaves on its small letter goes.
    return text.normalized(QString::NormalizationForm_KC).toLower().toUpper().toCaseFolded().replace("i\u0307", "i");
}

QString playerKey(const Participant& player) {
    constexpr int kLongestKept = 100;
    if (player.person && !player.guest) {
        return kPersonKey;
    }
    if (const QString name = player.name.left(kLongestKept).simplified(); !name.isEmpty()) {
        return kNamePrefix + name;
    }
    if (player.guest) {
        return kGuestKey;
    }
    if (player.level > 0 && !player.character.isEmpty()) {
        return kCharacterPrefix +
               QString("%1:%2").arg(player.level).arg(player.character.left(kLongestKept).simplified());
    }
    return player.level > 0 ? kLevelPrefix + QString::number(player.level) : QString();
}

Participant playerOfKey(const QString& key) {
    if (key.startsWith(kNamePrefix)) {
        return {.name = key.mid(kNamePrefix.size())};
    }
    if (key.startsWith(kCharacterPrefix)) {
        return {.level = key.section(':', 1, 1).toInt(), .character = key.section(':', 2)};
    }
    return {.person = key == kPersonKey,
            .level = std::clamp(key.mid(kLevelPrefix.size()).toInt(), 0, kHighestLevel),
            .guest = key == kGuestKey};
}

std::pair<QString, QString> spellingsOf(const QString& key) {
    static const QRegularExpression twoSpellings(R"(^(.+?) ?\(([^()]*[^\x00-\x7F][^()]*)\)$)");
    const QString folded = foldedText(key);
    const QRegularExpressionMatch parts = folded.endsWith(')') ? twoSpellings.match(folded) : QRegularExpressionMatch();
    return parts.hasMatch() ? std::pair<QString, QString>(parts.captured(1), kNamePrefix + parts.captured(2))
                            : std::pair(folded, QString());
}

} // namespace zhanqi
