#include "views/panels/seat_list.h"

#include "views/board/signs.h"
#include "views/narration.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

constexpr int kRowHeight = 26;

} // namespace

void SeatList::setSeats(const MatchRecord& record, const Snapshot& snapshot, bool withClocks) {
    look_ = &lookOf(record.game());
    names_ = participantNames(record.playersBySeat(snapshot));
    colours_ = seatColours(record.game(), record.players);
    clocks_.clear();
    for (Seat seat = 0; record.game().info().timed && seat < std::ssize(snapshot.seats); ++seat) {
        clocks_ += withClocks ? clockText(record, snapshot.seats[seat].holder) : QString();
    }
    snapshot_ = snapshot;
    setFixedHeight(kRowHeight * static_cast<int>(std::ranges::count_if(snapshot.seats, &SeatState::present)));
    update();
}

QString SeatList::standing(Seat seat) const {
    if (!clocks_.isEmpty()) {
        return clocks_[seat];
    }
    const SeatState& state = snapshot_.seats[seat];
    if (state.defeated) {
        return Tr::tr("defeated");
    }
    const auto count = static_cast<int>(std::ranges::count_if(
        snapshot_.pieces, [&](const SeenPiece& piece) { return piece.seat == seat && piece.point != kNoPoint; }));
    const QString pieces = Tr::tr("%n piece(s)", nullptr, count);
    return state.skips == 0 ? pieces : Tr::tr("%1, skips %2/%3").arg(pieces).arg(state.skips).arg(snapshot_.skipLimit);
}

void SeatList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF row(0, 0, width(), kRowHeight);
    for (Seat seat = 0; seat < std::ssize(snapshot_.seats); ++seat) {
        if (!snapshot_.seats[seat].present) {
            continue;
        }
        painter.setOpacity(snapshot_.seats[seat].defeated ? 0.55 : 1);
        const bool hasTurn = snapshot_.seats[seat].holder == snapshot_.actor;
        if (hasTurn) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colours_[seat].hsvSaturation() < 60 ? theme().accent : colours_[seat], 55));
            painter.drawRoundedRect(row, 6, 6);
        }
        paintEmblem(painter, {4, row.top() + 3, 20, 20}, look_->emblem(seat), colours_[seat]);
        const QString status = standing(seat);
        const qreal statusWidth = fontMetrics().horizontalAdvance(status) + 24;
        paintText(painter, row.adjusted(30, 0, -statusWidth, 0), look_->seatName(seat) + "  " + names_[seat], 13,
                  theme().ink, Qt::AlignLeft, hasTurn ? QFont::Bold : QFont::Normal);
        paintText(painter, row.adjusted(0, 0, -6, 0), status, clocks_.isEmpty() ? 12 : 17,
                  clocks_.isEmpty() ? theme().faintInk : theme().ink, Qt::AlignRight);
        row.translate(0, kRowHeight);
    }
}

} // namespace zhanqi
