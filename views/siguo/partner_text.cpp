#include "views/siguo/partner_text.h"

#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

QString enemyNamed(Request::Type type) {
    return type == Request::AttackLeft ? Tr::tr("Left", "the seat that moves before yours")
                                       : Tr::tr("Right", "the seat that moves after yours");
}

QString errandAnswer(const Plan& plan, Rank runner, bool seesRanks) {
    const Request::Type type = plan.request.type;
    if (!plan.isInReach) {
        return Tr::tr("I can't get there yet.");
    }
    if (!seesRanks) {
        return type == Request::Attack  ? Tr::tr("I'll attack it if I have the piece for it.")
               : type == Request::Probe ? Tr::tr("I'll probe it if I can spare a piece.")
                                        : Tr::tr("I'll guard it if I can spare a piece.");
    }
    if (runner == Unknown) {
        return Tr::tr("None of my pieces that can get there is right for it.");
    }
    return (type == Request::Guard ? Tr::tr("My %1 will guard it.") : Tr::tr("I'll send my %1.")).arg(rankName(runner));
}

QString strikeText(Request::Type type) {
    switch (type) {
    case Request::Attack: return Tr::tr("I've attacked it.");
    case Request::Probe: return Tr::tr("I've probed it.");
    case Request::Defend:
    case Request::Guard: return Tr::tr("I'm taking on your intruder.");
    default: return Tr::tr("I'm attacking %1.").arg(enemyNamed(type));
    }
}

QString approachText(Request::Type type) {
    if (type == Request::AttackLeft || type == Request::AttackRight) {
        return Tr::tr("I'm moving on %1.").arg(enemyNamed(type));
    }
    return type == Request::Defend ? Tr::tr("Help is on its way.") : Tr::tr("I'm getting closer.");
}

QString inPlaceText(Request::Type type) {
    switch (type) {
    case Request::Defend: return Tr::tr("I have a piece within reach of your Flag.");
    case Request::Guard: return Tr::tr("I have that point covered.");
    case Request::Avoid: return Tr::tr("I'm out of its reach.");
    case Request::MakeWay: return Tr::tr("I'm off that point.");
    default: return Tr::tr("I have a foothold in %1's area.").arg(enemyNamed(type));
    }
}

QString disobedienceText(Request::Type type) {
    switch (type) {
    case Request::Defend: return Tr::tr("Sorry, that leaves your Flag more open.");
    case Request::Guard: return Tr::tr("Sorry, I've left that point unguarded.");
    case Request::Avoid: return Tr::tr("Sorry, I'm risking it all the same.");
    default: return Tr::tr("Sorry, I need that point.");
    }
}

} // namespace

QString askingText() {
    return Tr::tr("Ask your partner:");
}

QString requestText(Request::Type type) {
    return std::array{Tr::later("Free", "a request"), Tr::later("Hit left"),   Tr::later("Hit right"),
                      Tr::later("Help me"),           Tr::later("Attack it"),  Tr::later("Probe it"),
                      Tr::later("Keep away"),         Tr::later("Guard here"), Tr::later("Make way")}[type]();
}

QString answerText(const Plan& plan, Rank runner, bool seesRanks) {
    switch (plan.request.type) {
    case Request::Judgement: return Tr::tr("I'll use my judgement.");
    case Request::AttackLeft: return Tr::tr("All right, I'll go for Left.");
    case Request::AttackRight: return Tr::tr("All right, I'll go for Right.");
    case Request::Defend: return Tr::tr("Hold on, I'm coming.");
    case Request::Avoid: return Tr::tr("I'll keep away from it.");
    case Request::MakeWay: return Tr::tr("I'll get out of your way.");
    default: return errandAnswer(plan, runner, seesRanks);
    }
}

QString remarkText(Request::Type type, Remark remark) {
    switch (remark) {
    case Remark::Strikes: return strikeText(type);
    case Remark::Approaches: return approachText(type);
    case Remark::IsInPlace: return inPlaceText(type);
    case Remark::Disobeys: return disobedienceText(type);
    case Remark::DefendsItself: return Tr::tr("I have to defend my own area first.");
    case Remark::FightsElsewhere: return Tr::tr("This fight first, then I'll get to it.");
    case Remark::Delays: break;
    }
    return Tr::tr("Not with this move.");
}

} // namespace zhanqi::siguo
