#pragma once

#include "core/record/match_header.h"

#include <QColor>

namespace zhanqi {

QString colourTitle(const QString& name);
QColor armyColour(const QString& name);
/// Black or white, whichever reads on that colour.
QColor inkOn(const QColor& colour);

} // namespace zhanqi
