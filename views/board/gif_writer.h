#pragma once

#include <QHash>
#include <QImage>

#include <chrono>
#include <memory>

struct GifFileType;

namespace zhanqi {

/// Makes a GIF that loops, through giflib. Each frame holds only the pixels that changed. All throws Refusal.
class GifWriter {
public:
    /// The samples give the frames' size and their colours.
    explicit GifWriter(const QList<QImage>& samples);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(const QImage& frame, std::chrono::milliseconds shownFor);
    /// Nothing can be added afterwards.
    QByteArray finish();

private:
    uchar indexOf(QRgb colour);

    QList<QRgb> palette_;
    QHash<QRgb, uchar> nearest_;
    QImage previous_;
    QByteArray bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

} // namespace zhanqi
