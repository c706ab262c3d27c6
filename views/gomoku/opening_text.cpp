#include "views/gomoku/opening_text.h"

#include "core/gomoku/opening/named_openings.h"
#include "views/text/tr.h"

#include <QStringList>

namespace zhanqi::gomoku {
namespace {

QString namedOpeningText(int number) {
    const std::array names{Tr::later("Kansei"),   Tr::later("Keigetsu"),  Tr::later("Sosei"),    Tr::later("Kagetsu"),
                           Tr::later("Zangetsu"), Tr::later("Ugetsu"),    Tr::later("Kinsei"),   Tr::later("Shogetsu"),
                           Tr::later("Kyugetsu"), Tr::later("Shingetsu"), Tr::later("Zuisei"),   Tr::later("Sangetsu"),
                           Tr::later("Yusei"),    Tr::later("Chosei"),    Tr::later("Kyogetsu"), Tr::later("Kosei"),
                           Tr::later("Suigetsu"), Tr::later("Ryusei"),    Tr::later("Ungetsu"),  Tr::later("Hogetsu"),
                           Tr::later("Rangetsu"), Tr::later("Gingetsu"),  Tr::later("Myojo"),    Tr::later("Shagetsu"),
                           Tr::later("Meigetsu"), Tr::later("Suisei")};
    const QString wording = number < kOpeningsOfEachKind ? Tr::tr("%1 (direct %2)") : Tr::tr("%1 (indirect %2)");
    return wording.arg(names[number]()).arg(number % kOpeningsOfEachKind + 1);
}

QString swap2Instruction(const Opening& opening) {
    if (opening.step() != Opening::Step::Stone) {
        return Tr::tr("Swap2: choose your colour. White moves next.");
    }
    return opening.stoneCount() < 3
               ? Tr::tr("Swap2: place black, white and black. Keep it even, since your opponent then chooses a colour.")
               : Tr::tr("Swap2: add a white and a black stone. Your opponent then chooses a colour.");
}

QString stoneInstruction(const Opening& opening) {
    const int number = opening.stoneCount() + 1;
    const std::optional<int> reach = opening.reach();
    if (number == 1) {
        return Tr::tr("Place the first stone on the centre point.");
    }
    if (!reach) {
        return Tr::tr("Place stone 4, a white one, anywhere.");
    }
    const QString wording = number % 2 == 0 ? Tr::tr("Place stone %1, a white one, within the central %2×%2.")
                                            : Tr::tr("Place stone %1, a black one, within the central %2×%2.");
    return wording.arg(number).arg(2 * *reach + 1);
}

QString swapInstruction(const Opening& opening) {
    if (opening.offerCount() > 0 && opening.rule() != OpeningRule::Taraguchi) {
        return Tr::tr("Choose your colour. Black will have to offer %n fifth stone(s).", nullptr, opening.offerCount());
    }
    const QString wording = opening.stoneCount() % 2 == 0 ? Tr::tr("Choose your colour. Black places stone %1.")
                                                          : Tr::tr("Choose your colour. White places stone %1.");
    return wording.arg(opening.stoneCount() + 1);
}

} // namespace

QString openingRuleName(OpeningRule rule) {
    switch (rule) {
    case OpeningRule::Swap2: return "Swap2";
    case OpeningRule::Rif: return Tr::tr("RIF");
    case OpeningRule::Yamaguchi: return Tr::tr("Yamaguchi");
    case OpeningRule::Soosorv: return Tr::tr("Soosõrv-8");
    case OpeningRule::Taraguchi: return Tr::tr("Taraguchi-10");
    case OpeningRule::Free: break;
    }
    return Tr::tr("Free");
}

QString openingRuleDescription(OpeningRule rule) {
    switch (rule) {
    case OpeningRule::Swap2: return Tr::tr("Swap2: one opens, the other chooses a colour");
    case OpeningRule::Rif: return Tr::tr("RIF: a swap, and two offers of the fifth stone");
    case OpeningRule::Yamaguchi: return Tr::tr("Yamaguchi: a swap, and as many offers as the opener declares");
    case OpeningRule::Soosorv: return Tr::tr("Soosõrv-8: two swaps, and up to eight offers");
    case OpeningRule::Taraguchi: return Tr::tr("Taraguchi-10: a swap after every stone, or ten offers");
    case OpeningRule::Free: break;
    }
    return openingRuleName(rule);
}

QString namedOpeningTitle(const std::string& code) {
    for (int number = 0; number < 2 * kOpeningsOfEachKind; ++number) {
        if (openingCode(number) == code) {
            return namedOpeningText(number);
        }
    }
    return {};
}

QString openingTitle(const Snapshot& snapshot) {
    QStringList parts;
    if (const OpeningRule rule = detailOf(snapshot).opening.rule(); rule != OpeningRule::Free) {
        parts += openingRuleName(rule);
    }
    if (const std::optional<int> number = namedOpeningOf(snapshot)) {
        parts += namedOpeningText(*number);
    }
    return parts.join(" · ");
}

QString openingInstruction(const Opening& opening) {
    if (opening.rule() == OpeningRule::Swap2 && !opening.isOver()) {
        return swap2Instruction(opening);
    }
    switch (opening.step()) {
    case Opening::Step::Stone: return stoneInstruction(opening);
    case Opening::Step::Swap:
    case Opening::Step::SwapOrAdd: return swapInstruction(opening);
    case Opening::Step::SwapOrOffer:
        return Tr::tr(
            "Choose your colour; stone 5 then goes within the central 9×9, and one more swap follows. Or stay "
            "Black and click ten offers of a fifth stone.");
    case Opening::Step::Declare:
        return Tr::tr("Declare how many fifth stones Black must offer. Your opponent then chooses a colour.");
    case Opening::Step::Offer:
        return Tr::tr("Click offer %1 of %2 for the fifth stone. No two may be symmetrical. White will keep one.")
            .arg(opening.offers().size() + 1)
            .arg(opening.offerCount());
    case Opening::Step::Keep: return Tr::tr("Click the offer to keep as Black's fifth stone. Then play stone 6.");
    case Opening::Step::Over: break;
    }
    return {};
}

} // namespace zhanqi::gomoku
