#include "views/teaching/rule_topic.h"

#include <algorithm>

namespace zhanqi {

QString ruleTopic(Code code) {
    using enum Code;
    static const std::vector<std::pair<const char*, std::vector<Code>>> topics{
        {"moves",
         {NotYourPiece, NotYourTurn, MineNeverMoves, FlagNeverMoves, WayBlocked, OneRoadStep, PointTaken, NoPassing,
          NotAStraightLine, LineBlocked, OneStepOnly}},
        {"board", {HeadquartersHolds, CampIsSafe}},
        {"battles", {OwnPieceThere, PartnerThere, StateNeverAttacks, AttackWouldFail}},
        {"railways", {OneTurnOnly, NoRightAngle}},
        {"rule-sets", {NoSkipping, StateStays, OpenPlayOnly}},
        {"army", {CampStartsEmpty, OutsideOwnArea, FlagInHeadquarters, MinesAtBack, NoBombInFront, StateHasItsPlace}},
        {"carries", {NeedsCarrier, CarryBlocked}},
        {"plain", {PlainIsSafe, OnlyFromTheRim, SelfSurrounding}},
        {"check", {CheckFirst}},
        {"home", {OthersPass, HomeHolds, HomeIsSafe}},
        {"fouls", {Overline, DoubleFour, DoubleThree}},
        {"passing", {TooEarlyToPass}},
        {"swap2", {ChoiceDue, NoChoiceDue}},
    };
    for (const auto& [topic, codes] : topics) {
        if (std::ranges::count(codes, code) > 0) {
            return topic;
        }
    }
    return {};
}

} // namespace zhanqi
