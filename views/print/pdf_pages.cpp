#include "views/print/pdf_pages.h"

#include <QTextLayout>

namespace zhanqi {
namespace {

constexpr qreal kFigureGap = 16;
constexpr qreal kFooterHeight = 22;

QFont fontOfSize(int size) {
    QFont font;
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Returns its height.
qreal breakIntoLines(QTextLayout& layout, qreal width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setText(layout.text().replace('\n', QChar::LineSeparator));
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        height += line.height() + 2;
    }
    layout.endLayout();
    return height;
}

} // namespace

PdfPages::PdfPages(const QString& title) {
    file_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator("Zhanqi");
    writer_.setResolution(96);
    writer_.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {16, 14, 16, 10}, QPageLayout::Millimeter});
    painter_.begin(&writer_);
    room_ = {static_cast<qreal>(writer_.width()), writer_.height() - kFooterHeight};
}

void PdfPages::turnPage() {
    if (++page_ > 1) {
        writer_.newPage();
    }
    top_ = 0;
    painter_.setFont(fontOfSize(10));
    painter_.drawText(QRectF(0, room_.height(), room_.width(), kFooterHeight), Qt::AlignHCenter | Qt::AlignBottom,
                      QString::number(page_));
}

void PdfPages::makeRoom(qreal height) {
    if (top_ > 0 && top_ + height > room_.height()) {
        turnPage();
    }
}

void PdfPages::flowText(const QString& text, qreal left, qreal width, int size) {
    QTextLayout layout(text, fontOfSize(size));
    breakIntoLines(layout, width);
    for (int at = 0; at < layout.lineCount(); ++at) {
        const QTextLine line = layout.lineAt(at);
        makeRoom(line.height());
        line.draw(&painter_, {left, top_});
        top_ += line.height() + 2;
    }
}

void PdfPages::paintDrawing(const Drawing& drawing, QPointF corner, qreal scale) {
    painter_.save();
    painter_.translate(corner);
    painter_.scale(scale, scale);
    drawing.paint(painter_);
    painter_.restore();
}

void PdfPages::beginPart(const QString& heading, const QString& subheading) {
    turnPage();
    flowText(heading, 0, room_.width(), 21);
    if (!subheading.isEmpty()) {
        top_ += 4;
        flowText(subheading, 0, room_.width());
    }
    top_ += kFigureGap / 2;
}

void PdfPages::addFigures(std::span<const Figure> figures, int columns) {
    const qreal pitch = (room_.width() + kFigureGap) / columns;
    const qreal width = pitch - kFigureGap;
    // So that three rows of two, or two of one, leave room for a heading.
    const qreal tallest = columns == 1 ? 420 : 256;
    const auto scaleOf = [&](const Drawing& drawing) {
        return std::min({width / drawing.size.width(), tallest / drawing.size.height(), 0.7});
    };
    qreal height = 0;
    qreal captionHeight = 0;
    for (const auto& [drawing, caption] : figures) {
        QTextLayout layout(caption, fontOfSize(kTextSize));
        height = std::max(height, drawing.size.height() * scaleOf(drawing));
        captionHeight = std::max(captionHeight, breakIntoLines(layout, width));
    }
    makeRoom(height + captionHeight);
    const qreal top = top_;
    for (qreal left = 0; const auto& [drawing, caption] : figures) {
        top_ = top;
        flowText(caption, left, width);
        paintDrawing(drawing, {left, top + captionHeight}, scaleOf(drawing));
        left += pitch;
    }
    top_ = top + captionHeight + height + kFigureGap;
}

void PdfPages::addCommentary(const Drawing& drawing, qreal share, const QString& text) {
    const qreal width = room_.width() * share;
    const qreal scale = drawing.paint ? std::min(width / drawing.size.width(), 0.6) : 0;
    makeRoom(drawing.size.height() * scale);
    const int page = page_;
    const qreal bottom = top_ + drawing.size.height() * scale;
    if (drawing.paint) {
        paintDrawing(drawing, {0, top_}, scale);
    }
    const qreal left = drawing.paint ? width + kFigureGap : 0;
    top_ += kFigureGap / 2;
    flowText(text, left, room_.width() - left);
    top_ = (page_ == page ? std::max(top_, bottom) : top_) + kFigureGap / 2;
}

QByteArray PdfPages::finish() {
    painter_.end();
    return file_.data();
}

} // namespace zhanqi
