#include "views/panels/seat_list.h"

#include "views/board/signs.h"
#include "views/game/player_text.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

constexpr int kRowHeight = 24;
constexpr int kHeadingHeight = 16;
constexpr int kColumnWidth = 38;
constexpr int kCrownWidth = 18;
constexpr int kTrackHeight = 34;

QString roundText(const RoundTrack& track) {
    return Tr::tr("Round %1 of %2").arg(track.round).arg(track.rounds);
}

/// The round in words, over a bar with a notch for each round where there is room for them.
void paintTrack(QPainter& painter, const QRectF& rect, const RoundTrack& track) {
    const bool isMarked = track.round > track.rounds - track.marked;
    const QRectF words = rect.adjusted(4, 0, -4, -14);
    const qreal half = words.width() / 2;
    paintText(painter, words.adjusted(0, 0, -half, 0), roundText(track), 15, theme().ink, Qt::AlignLeft, QFont::Bold);
    paintText(painter, words.adjusted(half, 0, 0, 0), track.note, 12, isMarked ? theme().danger : theme().faintInk,
              Qt::AlignRight, isMarked ? QFont::Bold : QFont::Normal);
    const qreal step = words.width() / track.rounds;
    const qreal gap = step > 4 ? 1.5 : -0.3;
    for (int round = 1; round <= track.rounds; ++round) {
        const bool isPlayed = round <= track.round;
        const QColor colour = round > track.rounds - track.marked ? withAlpha(theme().danger, isPlayed ? 255 : 110)
                              : isPlayed                          ? theme().faintInk
                                                                  : theme().border;
        painter.fillRect(QRectF(words.left() + (round - 1) * step, words.bottom() + 1, step - gap,
                                round > track.rounds - track.marked ? 10 : 5),
                         colour);
    }
}

} // namespace

void SeatList::setSeats(const MatchHeader& match, const Snapshot& snapshot, bool withClocks) {
    look_ = &lookOf(*match.game);
    names_ = participantNames(match.playersBySeat(snapshot));
    for (const Seat seat : match.seats) {
        const QString label = look_->seatLabel(snapshot, seat);
        names_[seat] = names_[seat] == label ? label : label + "  " + names_[seat];
    }
    colours_ = seatColours(*match.game, match.players);
    clocks_.clear();
    for (Seat seat = 0; match.isTimed() && seat < std::ssize(snapshot.seats); ++seat) {
        clocks_ += withClocks ? clockText(match, snapshot.seats[seat].holder) : QString();
    }
    snapshot_ = snapshot;
    standings_ = look_->status().standings(snapshot);
    if (!hasTrack_ && standings_.track.rounds > 0) {
        standings_.caption = joinParts({roundText(std::exchange(standings_.track, {})), standings_.caption});
    }
    setFixedHeight(scaled(kRowHeight * static_cast<int>(std::ranges::count_if(snapshot.seats, &SeatState::present)) +
                          (standings_.headings.isEmpty() ? 0 : kHeadingHeight) +
                          (standings_.track.rounds > 0 ? kTrackHeight : 0)));
    QStringList lines;
    if (standings_.track.rounds > 0) {
        lines += roundText(standings_.track);
    }
    for (const Seat seat : match.seats) {
        lines += names_[seat].simplified() + ' ' + standing(seat);
    }
    setAccessibleName(joinParts(lines << standings_.caption, "\n"));
    update();
}

QString SeatList::standing(Seat seat) const {
    if (!clocks_.isEmpty()) {
        return clocks_[seat];
    }
    if (snapshot_.seats[seat].defeated) {
        return Tr::tr("defeated");
    }
    return hasFigures(seat) ? standings_.figures[seat].join(' ') : look_->status().seatNote(snapshot_, seat);
}

qreal SeatList::paintColumns(QPainter& painter, const QRectF& row, const QStringList& cells, int height) {
    const qreal width = kColumnWidth * static_cast<qreal>(cells.size());
    QRectF cell(row.right() - width, row.top(), kColumnWidth, row.height());
    for (const QString& text : cells) {
        paintText(painter, cell, text, height, row.height() < kRowHeight ? theme().faintInk : theme().ink);
        cell.translate(kColumnWidth, 0);
    }
    return width;
}

void SeatList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(textScale(), textScale());
    QRectF row(0, 0, width() / textScale(), kRowHeight);
    if (standings_.track.rounds > 0) {
        paintTrack(painter, QRectF(0, 0, row.width(), kTrackHeight), standings_.track);
        row.translate(0, kTrackHeight);
    }
    if (!standings_.headings.isEmpty()) {
        const QRectF heading(0, row.top(), row.width(), kHeadingHeight);
        const qreal taken = paintColumns(painter, heading, standings_.headings, 11);
        paintText(painter, heading.adjusted(4, 0, -taken, 0), standings_.caption, 13,
                  standings_.isUrgent ? theme().danger : theme().ink, Qt::AlignLeft);
        row.translate(0, kHeadingHeight);
    }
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
        paintEmblem(painter, {4, row.top() + 2, 20, 20}, look_->emblem(seat), colours_[seat]);
        const bool counted = hasFigures(seat);
        const QString status = counted ? QString() : standing(seat);
        const qreal statusWidth = counted ? paintColumns(painter, row, standings_.figures[seat], 15) + kCrownWidth
                                          : fontMetrics().horizontalAdvance(status) / textScale() + 24;
        if (seat == standings_.leader) {
            paintEmblem(painter, {row.right() - statusWidth, row.top() + 3, kCrownWidth, kCrownWidth},
                        standings_.leaderSign, kSignGold);
        }
        paintText(painter, row.adjusted(30, 0, -statusWidth, 0), names_[seat], 13, theme().ink, Qt::AlignLeft,
                  hasTurn ? QFont::Bold : QFont::Normal);
        paintText(painter, row.adjusted(0, 0, -6, 0), status, clocks_.isEmpty() ? 12 : 17,
                  clocks_.isEmpty() ? theme().faintInk : theme().ink, Qt::AlignRight);
        row.translate(0, kRowHeight);
    }
}

} // namespace zhanqi
