#pragma once

#include <QImage>

namespace zhanqi {

/// At most `colours` that stand for those of the images. Qt's own reduction is to a fixed cube, which speckles paper.
QList<QRgb> medianCut(const QList<QImage>& images, int colours);

} // namespace zhanqi
