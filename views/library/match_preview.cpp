#include "views/library/match_preview.h"

#include "views/board/board_picture.h"
#include "views/game/player_text.h"
#include "views/library/library_text.h"
#include "views/style/artwork.h"
#include "views/style/limited_edits.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

constexpr int kCaptionHeight = 16;

/// Draws its picture smaller where there is too little room for it.
class PictureLabel final : public QLabel {
    QSize minimumSizeHint() const override { return {}; }

    void paintEvent(QPaintEvent* /*event*/) override {
        const QSizeF whole = pixmap().deviceIndependentSize();
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(QRect({}, whole.scaled(whole.boundedTo(size()), Qt::KeepAspectRatio).toSize()), pixmap());
    }
};

/// Two to a row, each under its seat's name and the way up that its owner saw it.
QPixmap formationsPicture(const MatchPreview::Content& content) {
    const QSize size(scaled(MatchPreview::kWidth / 2), scaled(98 + kCaptionHeight));
    const Game& game = *content.match.game;
    const int rows = static_cast<int>(content.shown.formations.size() + 1) / 2;
    return drawPixmap({2 * size.width(), rows * size.height()}, [&](QPainter& painter) {
        for (int at = 0; const auto& [seat, formation] : content.shown.formations) {
            const QRect cell(QPoint(at % 2 * size.width(), at / 2 * size.height()), size);
            Framing framing = framingOf(FormationRecord{&game, formation});
            framing.bottom = seat;
            framing.colours = content.framing.colours;
            paintText(painter, QRect(cell.topLeft(), QSize(size.width(), scaled(kCaptionHeight))),
                      lookOf(game).seatName(seat), scaled(12), theme().faintInk);
            paintPosition(painter, cell.adjusted(2, scaled(kCaptionHeight), -2, -2), *lookOf(game).art(framing),
                          game.setUp().picture(formation, seat));
            ++at;
        }
    });
}

QPixmap positionPicture(const MatchPreview::Content& content) {
    const QSize size(scaled(MatchPreview::kWidth), scaled(MatchPreview::kWidth));
    return drawPixmap(size, [&](QPainter& painter) {
        paintPosition(painter, {{}, size}, *lookOf(*content.match.game).art(content.framing), content.shown.position);
    });
}

} // namespace

MatchPreview::MatchPreview() : picture_(new PictureLabel) {
    // A small window needs the room for the list.
    whenRestyled(this, [this] { setFixedWidth(textScale() < 1 ? 0 : scaled(kWidth)); });
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    notes_->setAlignment(Qt::AlignTop);
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayoutOf(this, vbox({picture_, heading_, facts_, {notes_, 1}}, 2));
}

void MatchPreview::showMatch(const Content& content) {
    constexpr int kLongestExcerpt = 300;
    const MatchSummary& match = content.match;
    const GameLook& look = lookOf(*match.game);
    picture_->setPixmap(content.shown.formations.empty() ? positionPicture(content) : formationsPicture(content));
    heading_->setText(look.title() + " · " + look.rulesName(match.rules));
    QStringList facts;
    const QStringList names = participantNames(match.players);
    for (Seat seat = 0; seat < names.size(); ++seat) {
        if (!names[seat].isEmpty()) {
            facts += fontMetrics().elidedText(Tr::tr("%1: %2").arg(look.seatName(seat), names[seat]), Qt::ElideRight,
                                              width());
        }
    }
    facts << look.openingName(match.opening) << content.result;
    facts_->setText(joinParts(facts, "\n"));
    QStringList notes{match.date.text(), fontMetrics().elidedText(match.origin.simplified(), Qt::ElideMiddle, width()),
                      tagsText(content.tags), content.comment.left(kLongestExcerpt).simplified()};
    notes_->setText(joinParts(notes, "\n"));
}

void MatchPreview::showNote(const QString& note) {
    picture_->clear();
    heading_->clear();
    facts_->clear();
    notes_->setText(note);
}

} // namespace zhanqi
