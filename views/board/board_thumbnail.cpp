#include "views/board/board_thumbnail.h"

#include "views/board/board_picture.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {

BoardThumbnail::BoardThumbnail() {
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    whenRestyled(this, [this] {
        picture_ = {};
        update();
    });
}

void BoardThumbnail::setPosition(const GameLook& look, const Framing& framing, Snapshot snapshot) {
    art_ = look.art(framing);
    snapshot_ = std::move(snapshot);
    picture_ = {};
    update();
}

void BoardThumbnail::paintEvent(QPaintEvent* /*event*/) {
    if (art_ == nullptr) {
        return;
    }
    const int margin = isCheckable() ? 5 : 0;
    QRect board({}, art_->bounds().size().scaled(size() - 2 * QSize(margin, margin), Qt::KeepAspectRatio).toSize());
    if (picture_.deviceIndependentSize().toSize() != board.size()) {
        picture_ =
            drawPixmap(board.size(), [&](QPainter& painter) { paintPosition(painter, board, *art_, snapshot_); });
    }
    board.moveCenter(rect().center());
    QPainter painter(this);
    painter.drawPixmap(board.topLeft(), picture_);
    if (isChecked() || (isCheckable() && hasFocus())) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isChecked() ? theme().accent : theme().faintInk, 3));
        painter.drawRoundedRect(board.adjusted(-3, -3, 3, 3), 6, 6);
    }
}

} // namespace zhanqi
