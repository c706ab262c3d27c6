#include "views/game/status_text.h"

#include "views/text/tr.h"

namespace zhanqi {

QString StatusText::afterLastTurn(const Snapshot& /*seen*/, Seat /*seat*/) const {
    return Tr::tr("You are out");
}

} // namespace zhanqi
