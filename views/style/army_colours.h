#pragma once

#include "core/formats/match_header.h"

#include <QColor>

namespace zhanqi {

/// The names of the colours that a person may choose, the default first.
QStringList choosableColours();
QString colourTitle(const QString& name);
QColor armyColour(const QString& name);
/// Black or white, whichever reads on that colour.
QColor inkOn(const QColor& colour);

/// A colour name for each seat: its own wish where that is known and still free, else the next that is unused.
QStringList assignColours(const std::vector<Participant>& players);

} // namespace zhanqi
