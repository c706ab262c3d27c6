#include "views/siguo/partner_text.h"

#include "views/text/tr.h"

namespace zhanqi::siguo {

QString requestText(Request request) {
    return std::array{Tr::later("Free", "a request"), Tr::later("Hit left"), Tr::later("Hit right"),
                      Tr::later("Help me")}[static_cast<int>(request)]();
}

QString answerText(Request request) {
    return std::array{Tr::later("I'll use my judgement."), Tr::later("All right, I'll go for Left."),
                      Tr::later("All right, I'll go for Right."),
                      Tr::later("Hold on, I'm coming.")}[static_cast<int>(request)]();
}

QString remarkText(Request request, Remark remark) {
    const bool defends = request == Request::Defend;
    const QString enemy = request == Request::AttackLeft ? Tr::tr("Left", "the seat that moves before yours")
                                                         : Tr::tr("Right", "the seat that moves after yours");
    switch (remark) {
    case Remark::Strikes:
        return defends ? Tr::tr("I'm taking on your intruder.") : Tr::tr("I'm attacking %1.").arg(enemy);
    case Remark::Approaches: return defends ? Tr::tr("Help is on its way.") : Tr::tr("I'm moving on %1.").arg(enemy);
    case Remark::IsInPlace:
        return defends ? Tr::tr("I'm on guard in your area.") : Tr::tr("I have a foothold at %1's.").arg(enemy);
    case Remark::DefendsItself: return Tr::tr("I must see to my own area first.");
    case Remark::FightsElsewhere: return Tr::tr("This fight first, then I'll get to it.");
    case Remark::Prepares: break;
    }
    return Tr::tr("One moment, I'm getting ready.");
}

} // namespace zhanqi::siguo
