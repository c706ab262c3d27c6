#include "views/board/median_cut.h"

#include <cmath>
#include <map>
#include <span>

namespace zhanqi {
namespace {

struct Shade {
    std::array<int, 3> channels;
    /// It grows slowly with the number of pixels, so that a small mark keeps its colour beside a large board.
    double weight;
};

struct ColourBox {
    std::span<Shade> shades;
    std::array<double, 3> mean{};
    /// The weighted squared error along each channel.
    std::array<double, 3> error{};

    explicit ColourBox(std::span<Shade> content) : shades(content) {
        for (int channel = 0; channel < 3; ++channel) {
            double weight = 0;
            for (const Shade& shade : shades) {
                weight += shade.weight;
                mean[channel] += shade.weight * shade.channels[channel];
            }
            mean[channel] /= weight;
            for (const Shade& shade : shades) {
                error[channel] += shade.weight * std::pow(shade.channels[channel] - mean[channel], 2);
            }
        }
    }

    double worstError() const { return shades.size() > 1 ? std::ranges::max(error) : 0; }
};

} // namespace

QList<QRgb> medianCut(const QList<QImage>& images, int colours) {
    std::map<QRgb, int> counts;
    for (const QImage& image : images) {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                ++counts[image.pixel(x, y) & RGB_MASK];
            }
        }
    }
    std::vector<Shade> shades;
    for (const auto& [colour, count] : counts) {
        shades.push_back({{qRed(colour), qGreen(colour), qBlue(colour)}, std::sqrt(count)});
    }
    std::vector boxes{ColourBox(shades)};
    while (std::ssize(boxes) < colours) {
        ColourBox& widest = *std::ranges::max_element(boxes, {}, &ColourBox::worstError);
        if (widest.worstError() == 0) {
            break;
        }
        const std::span<Shade> whole = widest.shades;
        const auto channel = std::ranges::max_element(widest.error) - widest.error.begin();
        const std::size_t half = whole.size() / 2;
        std::ranges::nth_element(whole, whole.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [channel](const Shade& shade) { return shade.channels[channel]; });
        widest = ColourBox(whole.first(half));
        boxes.emplace_back(whole.subspan(half));
    }
    QList<QRgb> palette;
    for (const ColourBox& box : boxes) {
        palette += qRgb(qRound(box.mean[0]), qRound(box.mean[1]), qRound(box.mean[2]));
    }
    return palette;
}

} // namespace zhanqi
