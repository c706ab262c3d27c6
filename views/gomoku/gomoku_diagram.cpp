#include "views/gomoku/gomoku_diagram.h"

#include "core/gomoku/gomoku_detail.h"
#include "views/board/note_signs.h"
#include "views/gomoku/gomoku_art.h"
#include "views/style/artwork.h"

namespace zhanqi::gomoku {
namespace {

constexpr qreal kDiagramPitch = 36;
constexpr qreal kDiagramMargin = 24;
constexpr qreal kCoordinateRoom = 20;
constexpr int kCaptionHeight = 17;

/// In columns and rows.
QRect partShown(const Snapshot& snapshot, const DiagramOptions& options) {
    constexpr int kSpareLines = 2;
    const QRect whole(0, 0, detailOf(snapshot).size, detailOf(snapshot).size);
    QRect used;
    const auto include = [&](Point point) { used |= QRect(xOf(point), yOf(point), 1, 1) & whole; };
    std::ranges::for_each(snapshot.pieces, include, &SeenPiece::point);
    std::ranges::for_each(options.labels, include, &Label::point);
    std::ranges::for_each(options.markup, include, &Markup::point);
    std::ranges::for_each(detailOf(snapshot).opening.offers(), include);
    return options.isCropped && used.isValid()
               ? used.adjusted(-kSpareLines, -kSpareLines, kSpareLines, kSpareLines) & whole
               : whole;
}

class DiagramPainter {
public:
    DiagramPainter(Snapshot snapshot, DiagramOptions options)
        : snapshot_(std::move(snapshot)), options_(std::move(options)), part_(partShown(snapshot_, options_)) {}

    QSizeF size() const { return {boardSize().width(), boardSize().height() + captionRect().height()}; }

    void operator()(QPainter& painter) const {
        painter.fillRect(QRectF({}, size()), Qt::white);
        paintGrid(painter);
        paintStones(painter);
        paintNotes(painter);
        painter.setPen(Qt::black);
        painter.setFont(captionFont());
        painter.drawText(captionRect(), kCaptionFlags, options_.caption);
    }

private:
    static constexpr int kCaptionFlags = int{Qt::AlignHCenter} | Qt::TextWordWrap;

    static QFont captionFont() {
        QFont font;
        font.setPixelSize(kCaptionHeight);
        return font;
    }

    qreal coordinateRoom() const { return options_.hasCoordinates ? kCoordinateRoom : 0; }

    QSizeF boardSize() const {
        const qreal around = 2 * kDiagramMargin + coordinateRoom();
        return QSizeF(part_.size() - QSize(1, 1)) * kDiagramPitch + QSizeF(around, around);
    }

    QRectF captionRect() const {
        QRectF rect(8, boardSize().height(), boardSize().width() - 16, 0);
        if (!options_.caption.isEmpty()) {
            rect.setHeight(QFontMetricsF(captionFont()).boundingRect(rect, kCaptionFlags, options_.caption).height() +
                           12);
        }
        return rect;
    }

    /// Rows count upwards, so the part's bottom() is the row at the top.
    QPointF centre(qreal x, qreal y) const {
        return {kDiagramMargin + coordinateRoom() + (x - part_.left()) * kDiagramPitch,
                kDiagramMargin + (part_.bottom() - y) * kDiagramPitch};
    }

    QRectF squareAt(Point point, qreal side) const {
        return QRectF(-side / 2, -side / 2, side, side).translated(centre(xOf(point), yOf(point)));
    }

    void paintGrid(QPainter& painter) const {
        const int last = detailOf(snapshot_).size - 1;
        const auto from = [](int line) { return line == 0 ? 0 : line - 0.45; };
        const auto to = [&](int line) { return line == last ? line : line + 0.45; };
        const auto penFor = [&](int line) { return QPen(Qt::black, line == 0 || line == last ? 2.4 : 0.9); };
        const QRectF box(-14, -9, 28, 18);
        const qreal outside = kDiagramMargin + 6;
        for (int x = part_.left(); x <= part_.right(); ++x) {
            painter.setPen(penFor(x));
            painter.drawLine(centre(x, from(part_.top())), centre(x, to(part_.bottom())));
            if (options_.hasCoordinates) {
                paintText(painter, box.translated(centre(x, part_.top()) + QPointF(0, outside)), QChar('a' + x), 14,
                          Qt::black);
            }
        }
        for (int y = part_.top(); y <= part_.bottom(); ++y) {
            painter.setPen(penFor(y));
            painter.drawLine(centre(from(part_.left()), y), centre(to(part_.right()), y));
            if (options_.hasCoordinates) {
                paintText(painter, box.translated(centre(part_.left(), y) - QPointF(outside, 0)),
                          QString::number(y + 1), 14, Qt::black);
            }
        }
        painter.setBrush(Qt::black);
        for (const Point star : starPoints(last + 1)) {
            if (part_.contains(xOf(star), yOf(star))) {
                painter.drawEllipse(squareAt(star, 5));
            }
        }
    }

    void paintStones(QPainter& painter) const {
        for (PieceId piece = 0; piece < std::ssize(snapshot_.pieces); ++piece) {
            const SeenPiece& stone = snapshot_.pieces[piece];
            painter.setPen(QPen(Qt::black, 1.3));
            painter.setBrush(stone.seat == Black ? Qt::black : Qt::white);
            painter.drawEllipse(squareAt(stone.point, kDiagramPitch - 3));
            if (const int move = moveNumberOf(snapshot_, piece); move >= options_.firstMove && !hasNote(stone.point)) {
                paintText(painter, squareAt(stone.point, kDiagramPitch - 8),
                          QString::number(move - options_.firstMove + options_.firstNumber), 17, inkAt(stone.point));
            }
        }
    }

    void paintNotes(QPainter& painter) const {
        const auto write = [&](Point point, const QString& text) {
            if (snapshot_.pieceAt(point) == kNoPiece) {
                painter.fillRect(squareAt(point, 22), Qt::white);
            }
            paintText(painter, squareAt(point, kDiagramPitch - 4), text, 18, inkAt(point));
        };
        for (char letter = 'A'; const Point offered : detailOf(snapshot_).opening.offers()) {
            write(offered, QChar(letter++));
        }
        for (const Markup& mark : options_.markup) {
            if (part_.contains(xOf(mark.point), yOf(mark.point))) {
                painter.strokePath(outlineOf(mark.shape).translated(squareAt(mark.point, 0).center()),
                                   QPen(inkAt(mark.point), 1.8));
            }
        }
        for (const Label& label : options_.labels) {
            if (part_.contains(xOf(label.point), yOf(label.point))) {
                write(label.point, shownText(label));
            }
        }
    }

    bool hasNote(Point point) const {
        return std::ranges::count(options_.labels, point, &Label::point) > 0 ||
               std::ranges::count(options_.markup, point, &Markup::point) > 0;
    }

    QColor inkAt(Point point) const {
        const PieceId piece = snapshot_.pieceAt(point);
        return piece != kNoPiece && snapshot_.pieces[piece].seat == Black ? Qt::white : Qt::black;
    }

    Snapshot snapshot_;
    DiagramOptions options_;
    QRect part_;
};

} // namespace

Drawing printedDiagram(const Snapshot& snapshot, const DiagramOptions& options) {
    const DiagramPainter painter(snapshot, options);
    return {painter.size(), painter};
}

Drawing printedPosition(const PrintedPosition& position) {
    const Snapshot& before = position.before;
    const auto moves = std::ssize(before.pieces) - std::ranges::count(before.pieces, kNoPoint, &SeenPiece::origin) +
                       std::ssize(detailOf(before).passes);
    return printedDiagram(position.after, {.isCropped = position.mayBeCropped,
                                           .firstMove = static_cast<int>(moves) + 1,
                                           .firstNumber = position.firstNumber,
                                           .labels = position.labels,
                                           .markup = position.markup});
}

} // namespace zhanqi::gomoku
