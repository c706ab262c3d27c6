#include "core/gomoku/opening/opening.h"

#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/symmetry.h"

#include <algorithm>

namespace zhanqi::gomoku {

OpeningRule openingRuleOf(const Options& options) {
    const auto* const named = std::ranges::find(kOpeningNames, options[kOpening]);
    return static_cast<OpeningRule>(named == kOpeningNames.end() ? 0 : named - kOpeningNames.begin());
}

bool areAlike(const FourStones& stones, Point one, Point another) {
    // A symmetry of the stones keeps their centroid, so points are measured from there, in quarters.
    const auto offsetOf = [&](Point point) {
        Offset offset;
        for (const Point stone : stones) {
            offset.first += xOf(point) - xOf(stone);
            offset.second += yOf(point) - yOf(stone);
        }
        return offset;
    };
    for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
        const auto takes = [&](Point from, Point to) { return imageOf(offsetOf(from), symmetry) == offsetOf(to); };
        const auto keeps = [&](Point a, Point b) {
            return (takes(a, a) && takes(b, b)) || (takes(a, b) && takes(b, a));
        };
        if (takes(one, another) && keeps(stones[0], stones[2]) && keeps(stones[1], stones[3])) {
            return true;
        }
    }
    return false;
}

std::optional<int> Opening::reach() const {
    const bool isBound = rule_ == OpeningRule::Taraguchi || (isTournamentRule(rule_) && stoneCount_ < 3);
    return step_ == Step::Stone && isBound ? std::optional(stoneCount_) : std::nullopt;
}

std::optional<Reason> Opening::objectionToStone(Point point) const {
    switch (step_) {
    case Step::Swap:
    case Step::SwapOrAdd:
    case Step::SwapOrOffer: return GomokuCode::ChoiceDue;
    case Step::Declare: return GomokuCode::DeclarationDue;
    case Step::Offer: return Reason(GomokuCode::OffersDue, {std::to_string(offerCount_)});
    case Step::Keep:
        return std::ranges::count(offers_, point) > 0 ? std::nullopt
                                                      : std::optional(Reason(GomokuCode::NotOffered, {nameOf(point)}));
    case Step::Stone:
    case Step::Over: break;
    }
    const int distance = std::max(std::abs(xOf(point) - xOf(kRenjuCentre)), std::abs(yOf(point) - yOf(kRenjuCentre)));
    if (distance <= reach().value_or(distance)) {
        return std::nullopt;
    }
    if (stoneCount_ == 0) {
        return GomokuCode::FirstStoneOffCentre;
    }
    return Reason(GomokuCode::OutsideCentre, {std::to_string(stoneCount_ + 1), std::to_string(2 * *reach() + 1)});
}

std::optional<Reason> Opening::objectionToOffer(Point point) const {
    for (const Point earlier : offers_) {
        if (earlier == point) {
            return Reason(GomokuCode::AlreadyOffered, {nameOf(point)});
        }
        if (areAlike(stones_, earlier, point)) {
            return Reason(GomokuCode::OffersAlike, {nameOf(point), nameOf(earlier)});
        }
    }
    return std::nullopt;
}

std::optional<Reason> Opening::objection(const Move& move) const {
    if (!move.isChoice()) {
        return objectionToStone(move.to);
    }
    if (move.variant == Choice::Offer && takesOffers()) {
        return objectionToOffer(move.to);
    }
    if (const auto declared = offersDeclared(move.variant); declared && step_ == Step::Declare) {
        return *declared >= 1 && *declared <= mostDeclared()
                   ? std::nullopt
                   : std::optional(Reason(GomokuCode::BadDeclaration, {std::to_string(mostDeclared())}));
    }
    const bool isDue = colourTaken(move.variant) ? takesSwap() : move.variant == AddTwo && step_ == Step::SwapOrAdd;
    return isDue ? std::nullopt : std::optional<Reason>(GomokuCode::NoChoiceDue);
}

std::vector<Move> Opening::legalMoves(const std::vector<Point>& emptyPoints) const {
    std::vector<Move> moves{take(Black), take(White), Move::choice(AddTwo)};
    for (int offers = 1; offers <= kMostOffers; ++offers) {
        moves.push_back(declare(offers));
    }
    for (const Point point : emptyPoints) {
        moves.push_back(takesOffers() ? offer(point) : Move::place(point));
    }
    std::erase_if(moves, [this](const Move& move) { return objection(move).has_value(); });
    return moves;
}

Opening::Step Opening::stepAfterStone() const {
    if (rule_ == OpeningRule::Taraguchi) {
        return stoneCount_ == 4 ? Step::SwapOrOffer : Step::Swap;
    }
    if (rule_ == OpeningRule::Swap2) {
        return stoneCount_ == 3 ? Step::SwapOrAdd : (stoneCount_ == 5 ? Step::Swap : Step::Stone);
    }
    if (stoneCount_ == 3) {
        return rule_ == OpeningRule::Yamaguchi ? Step::Declare : Step::Swap;
    }
    if (stoneCount_ == 4) {
        return rule_ == OpeningRule::Soosorv ? Step::Declare : Step::Offer;
    }
    return Step::Stone;
}

Opening::Step Opening::stepAfterSwap() const {
    if (rule_ == OpeningRule::Swap2 || stoneCount_ == 5) {
        return Step::Over;
    }
    return rule_ == OpeningRule::Soosorv && stoneCount_ == 4 ? Step::Offer : Step::Stone;
}

void Opening::play(const Move& move) {
    if (step_ == Step::Keep || isOver()) {
        step_ = Step::Over;
        offers_.clear();
        return;
    }
    if (!move.isChoice()) {
        if (stoneCount_ < std::ssize(stones_)) {
            stones_[stoneCount_] = move.to;
        }
        ++stoneCount_;
        step_ = stepAfterStone();
    } else if (const std::optional<Colour> colour = colourTaken(move.variant)) {
        swapped_ = *colour != actor_;
        step_ = stepAfterSwap();
        actor_ = holder(stoneCount_ % 2);
    } else if (const std::optional<int> declared = offersDeclared(move.variant)) {
        offerCount_ = *declared;
        step_ = Step::Swap;
    } else if (move.variant == AddTwo) {
        step_ = Step::Stone;
    } else {
        offers_.push_back(move.to);
        step_ = std::ssize(offers_) < offerCount_ ? Step::Offer : Step::Keep;
    }
    // Whoever has placed a stone goes on with any further stone or declaration.
    if (takesSwap()) {
        actor_ = 1 - actor_;
    } else if (step_ == Step::Offer || step_ == Step::Keep) {
        actor_ = holder(step_ == Step::Offer ? Black : White);
    }
}

} // namespace zhanqi::gomoku
