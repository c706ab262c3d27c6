#include "views/game/piece_text.h"

#include "views/game/narration.h"

namespace zhanqi {
namespace {

/// Of a longer way only the end is told, so that the text fits beside the piece.
constexpr qsizetype kMostStops = 6;

} // namespace

QString pieceHistoryText(const GameLook& look, const Snapshot& seen, std::span<const Ply> history, PieceId piece) {
    const auto name = [&](Point point) { return QString::fromStdString(look.game().pointName(point)); };
    QStringList stops;
    QStringList battles;
    for (int number = 1; number <= std::ssize(history); ++number) {
        const Ply& ply = history[number - 1];
        for (const Moved& moved : ply.all<Moved>()) {
            if (moved.piece == piece) {
                stops += name(moved.path.back());
            }
        }
        const auto* battle = ply.find<Battle>();
        if (battle != nullptr && (battle->attacker == piece || battle->defender == piece)) {
            battles += Tr::tr("Move %1: %2").arg(number).arg(narrateBattle(look, ply, seen));
        }
    }
    QString way = Tr::tr("It has not moved.");
    if (!stops.isEmpty()) {
        const QStringList told = stops.size() > kMostStops ? QStringList{"…"} + stops.last(kMostStops) : stops;
        way = Tr::tr("It started on %1 and made %n move(s): %2", nullptr, static_cast<int>(stops.size()))
                  .arg(name(seen.pieces[piece].origin), told.join(" → "));
    }
    return (QStringList{way} + battles).join('\n');
}

QString markName(const GameLook& look, Kind mark) {
    switch (mark) {
    case kBigMark: return Tr::tr("Big", "a mark");
    case kSmallMark: return Tr::tr("Small", "a mark");
    case '?': return Tr::tr("Unsure", "a mark");
    case '!': return Tr::tr("Beware", "a mark");
    default: return look.pieceName(mark);
    }
}

QString markSign(const BoardArt& art, Kind mark) {
    switch (mark) {
    case kBigMark: return Tr::tr("Hi", "the sign of the mark Big");
    case kSmallMark: return Tr::tr("Lo", "the sign of the mark Small");
    case '?':
    case '!': return QChar(mark);
    default: return art.shortName(mark) + '?';
    }
}

} // namespace zhanqi
