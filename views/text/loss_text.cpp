#include "views/text/loss_text.h"

#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

QString lossName(AnyEnum loss) {
    const std::optional<Loss> shared = loss.as<Loss>();
    if (!shared) {
        return gamesLossName(loss);
    }
    switch (*shared) {
    case Loss::FormationNotes: return Tr::tr("the formation's notes and tags");
    case Loss::UnknownKeys: return Tr::tr("keys added by other programs");
    }
    return {};
}

} // namespace

QString lossText(const Losses& losses) {
    QStringList names;
    for (const AnyEnum loss : losses) {
        names += lossName(loss);
    }
    return Tr::tr("That format cannot store: %1. Zhanqi's own format keeps everything.").arg(listText(names));
}

} // namespace zhanqi
