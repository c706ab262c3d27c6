#include "views/board/gif_writer.h"

#include "core/game/reason.h"
#include "views/board/median_cut.h"

#include <gif_lib.h>

namespace zhanqi {
namespace {

constexpr int kGifColours = 256;
/// The last entry of the palette stands for a pixel that stays as it was.
constexpr int kUnchanged = kGifColours - 1;

void requireGif(bool worked) {
    if (!worked) {
        throw Refusal(Code::InternalError, {"giflib"});
    }
}

int appendGifBytes(GifFileType* file, const GifByteType* data, int length) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), length);
    return length;
}

const QRgb* pixelsOf(const QImage& image, int row) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(row));
}

/// At least one pixel, since a frame cannot be empty.
QRect changedPart(const QImage& before, const QImage& after) {
    if (before.isNull()) {
        return after.rect();
    }
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const QRgb* was = pixelsOf(before, y);
        const QRgb* is = pixelsOf(after, y);
        for (int x = 0; x < after.width(); ++x) {
            if (was[x] != is[x]) {
                changed |= QRect(x, y, 1, 1);
            }
        }
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

} // namespace

GifWriter::GifWriter(const QList<QImage>& samples)
    : palette_(medianCut(samples, kUnchanged)),
      file_(EGifOpen(&bytes_, appendGifBytes, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    requireGif(file_ != nullptr);
    std::array<GifColorType, kGifColours> colours{};
    std::ranges::transform(palette_, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<uchar>(qRed(colour)), static_cast<uchar>(qGreen(colour)),
                            static_cast<uchar>(qBlue(colour))};
    });
    const ColorMapObject map{.ColorCount = kGifColours, .BitsPerPixel = 8, .Colors = colours.data()};
    constexpr std::string_view kLoopName = "NETSCAPE2.0";
    constexpr std::array<uchar, 3> kForEver{1, 0, 0};
    const QSize size = samples.first().size();
    EGifSetGifVersion(file_.get(), true);
    requireGif(EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, &map) == GIF_OK &&
               EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(file_.get(), kLoopName.size(), kLoopName.data()) == GIF_OK &&
               EGifPutExtensionBlock(file_.get(), kForEver.size(), kForEver.data()) == GIF_OK &&
               EGifPutExtensionTrailer(file_.get()) == GIF_OK);
}

uchar GifWriter::indexOf(QRgb colour) {
    if (const auto known = nearest_.constFind(colour); known != nearest_.cend()) {
        return *known;
    }
    const auto distance = [colour](QRgb entry) {
        const auto squared = [](int difference) { return difference * difference; };
        return squared(qRed(entry) - qRed(colour)) + squared(qGreen(entry) - qGreen(colour)) +
               squared(qBlue(entry) - qBlue(colour));
    };
    return nearest_[colour] = static_cast<uchar>(std::ranges::min_element(palette_, {}, distance) - palette_.begin());
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds shownFor) {
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    const QRect part = changedPart(previous_, image);
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = static_cast<int>(shownFor.count() / 10),
                                       .TransparentColor = kUnchanged};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    requireGif(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()) == GIF_OK &&
               EGifPutImageDesc(file_.get(), part.x(), part.y(), part.width(), part.height(), false, nullptr) ==
                   GIF_OK);
    std::vector<GifPixelType> row(part.width());
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            const QRgb colour = pixelsOf(image, y)[x];
            const bool isUnchanged = !previous_.isNull() && pixelsOf(previous_, y)[x] == colour;
            row[x - part.left()] = isUnchanged ? kUnchanged : indexOf(colour);
        }
        requireGif(EGifPutLine(file_.get(), row.data(), part.width()) == GIF_OK);
    }
    previous_ = image;
}

QByteArray GifWriter::finish() {
    file_.reset();
    return bytes_;
}

} // namespace zhanqi
