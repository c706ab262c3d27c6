#pragma once

#include "views/board/board_picture.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace zhanqi {

/// Fills numbered A4 pages from the top down with plain text and drawings.
class PdfPages {
public:
    struct Figure {
        Drawing drawing;
        QString caption;
    };

    explicit PdfPages(const QString& title);

    /// At the top of a new page.
    void beginPart(const QString& heading, const QString& subheading);
    /// Side by side, in a row that has room for so many, each under its caption.
    void addFigures(std::span<const Figure> figures, int columns);
    /// In that share of the width, with the text beside it for as long as that runs. The drawing may be empty.
    void addCommentary(const Drawing& drawing, qreal share, const QString& text);
    QByteArray finish();

private:
    void turnPage();
    void makeRoom(qreal height);
    void paintDrawing(const Drawing& drawing, QPointF corner, qreal scale);
    /// From top_ down, which it leaves below the text.
    void flowText(const QString& text, qreal left, qreal width, int size = kTextSize);

    static constexpr int kTextSize = 13;

    QBuffer file_;
    QPdfWriter writer_{&file_};
    QPainter painter_;
    QSizeF room_;
    int page_ = 0;
    qreal top_ = 0;
};

} // namespace zhanqi
