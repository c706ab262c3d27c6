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

void SeatList::setSeats(const MatchRecord& record, const Snapshot& snapshot) {
    look_ = &lookOf(record.game());
    players_ = record.playersBySeat(snapshot);
    clocks_.clear();
    for (Seat seat = 0; record.game().info().timed && seat < std::ssize(snapshot.seats); ++seat) {
        clocks_ += clockText(record, snapshot.seats[seat].holder);
        // Of several people, none is "You".
        players_[seat].person = players_[seat].person && record.people().size() == 1;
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
    const std::vector<QColor> colours = seatColours(look_->game(), players_);
    QRectF row(0, 0, width(), kRowHeight);
    for (Seat seat = 0; seat < std::ssize(snapshot_.seats); ++seat) {
        if (!snapshot_.seats[seat].present) {
            continue;
        }
        painter.setOpacity(snapshot_.seats[seat].defeated ? 0.55 : 1);
        const bool hasTurn = snapshot_.seats[seat].holder == snapshot_.actor;
        if (hasTurn) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colours[seat].hsvSaturation() < 60 ? theme().accent : colours[seat], 55));
            painter.drawRoundedRect(row, 6, 6);
        }
        paintEmblem(painter, {4, row.top() + 3, 20, 20}, look_->emblem(seat), colours[seat]);
        const QString status = standing(seat);
        const qreal statusWidth = fontMetrics().horizontalAdvance(status) + 24;
        paintText(painter, row.adjusted(30, 0, -statusWidth, 0),
                  look_->seatName(seat) + "  " + participantName(players_[seat]), 13, theme().ink, Qt::AlignLeft,
                  hasTurn ? QFont::Bold : QFont::Normal);
        paintText(painter, row.adjusted(0, 0, -6, 0), status, clocks_.isEmpty() ? 12 : 17,
                  clocks_.isEmpty() ? theme().faintInk : theme().ink, Qt::AlignRight);
        row.translate(0, kRowHeight);
    }
}

} // namespace zhanqi
