#include "views/panels/seat_list.h"

#include "views/board/signs.h"
#include "views/narration.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

constexpr int kRowHeight = 26;

} // namespace

void SeatList::setSeats(const GameLook& look, const std::vector<Participant>& players, const Snapshot& snapshot) {
    look_ = &look;
    players_ = players;
    snapshot_ = snapshot;
    setFixedHeight(kRowHeight * static_cast<int>(std::ranges::count_if(snapshot.seats, &SeatState::present)));
    update();
}

QString SeatList::standing(Seat seat) const {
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
    const std::vector<QColor> colours = seatColours(players_);
    QRectF row(0, 0, width(), kRowHeight);
    for (Seat seat = 0; seat < std::ssize(snapshot_.seats); ++seat) {
        if (!snapshot_.seats[seat].present) {
            continue;
        }
        painter.setOpacity(snapshot_.seats[seat].defeated ? 0.55 : 1);
        const bool hasTurn = seat == snapshot_.turn;
        if (hasTurn) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colours[seat], 55));
            painter.drawRoundedRect(row, 6, 6);
        }
        paintEmblem(painter, {4, row.top() + 3, 20, 20}, look_->emblem(seat), colours[seat]);
        const QString status = standing(seat);
        const qreal statusWidth = fontMetrics().horizontalAdvance(status) + 12;
        paintText(painter, row.adjusted(30, 0, -statusWidth, 0),
                  look_->seatName(seat) + "  " + participantName(players_[seat]), 13, theme().ink, Qt::AlignLeft,
                  hasTurn ? QFont::Bold : QFont::Normal);
        paintText(painter, row.adjusted(0, 0, -6, 0), status, 12, theme().faintInk, Qt::AlignRight);
        row.translate(0, kRowHeight);
    }
}

} // namespace zhanqi
