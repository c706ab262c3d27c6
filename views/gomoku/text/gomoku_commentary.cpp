#include "views/gomoku/text/gomoku_commentary.h"

#include "core/gomoku/fault.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/gomoku_events.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/motive.h"
#include "views/text/reason_text.h"

namespace zhanqi::gomoku {
namespace {

QString colourName(Seat colour) {
    return colour == Black ? Tr::tr("Black") : Tr::tr("White");
}

QString pointText(Point point) {
    return QString::fromStdString(nameOf(point));
}

QString stonesText(const std::vector<Point>& points) {
    QStringList names;
    std::ranges::transform(points, std::back_inserter(names), pointText);
    return listText(names);
}

/// The winner's stones in a line, which are at its even places from `first`.
QString winningStones(const std::vector<Move>& line, std::size_t first) {
    constexpr std::size_t kMostNamed = 8;
    std::vector<Point> stones;
    for (std::size_t at = first; at < line.size() && stones.size() < kMostNamed && line[at].namesPoint(); at += 2) {
        stones.push_back(line[at].to);
    }
    return stonesText(stones) + (first + 2 * kMostNamed < line.size() ? "…" : "");
}

QString defeatText(const ReviewedMove& move, const Oversight& oversight, const QString& enemy) {
    const std::vector<Move>& line = move.played.line;
    if (line.size() < 2) {
        return Tr::tr("It lets %1 win by force.").arg(enemy);
    }
    if (!oversight.row.empty()) {
        const QString wording = move.theme == kUnansweredFour
                                    ? Tr::tr("It leaves %1's four (%2) unanswered: %3 makes five.")
                                    : Tr::tr("It leaves %1's three (%2) unanswered: %3 makes an open four.");
        return wording.arg(enemy, stonesText(oversight.row), pointText(line[1].to));
    }
    if (move.theme == kAllowedThreats) {
        return Tr::tr("It lets %1 win by force, starting at %2.").arg(enemy, pointText(line[1].to));
    }
    return joinSentences({Tr::tr("It lets %1 win by fours: %2.").arg(enemy, winningStones(line, 1)),
                          oversight.isFoulTrap ? Tr::tr("The last block would be a foul.") : QString()});
}

QString driftText(const ReviewedMove& move, const Oversight& oversight, const QString& enemy) {
    if (move.played.line.size() < 2 || !move.played.line[1].namesPoint()) {
        return {};
    }
    const QString reply = pointText(move.played.line[1].to);
    if (move.theme == kWastedThreat) {
        return Tr::tr("The threat leads nowhere: %1 simply answers at %2.").arg(enemy, reply);
    }
    switch (oversight.reply.as<Motive>().value_or(Motive::Improves)) {
    case Motive::MakesFour:
    case Motive::MakesThree: return Tr::tr("It hands %1 the attack, from %2.").arg(enemy, reply);
    case Motive::BuildsTwos: return Tr::tr("It lets %1 make two open twos at %2.").arg(enemy, reply);
    default: return Tr::tr("It is too slow: %1 takes the important point, %2.").arg(enemy, reply);
    }
}

QString openingText(const ReviewedMove& move, const Snapshot& before) {
    const Move& played = move.played.move;
    if (played.variant == Offer) {
        return Tr::tr("White will keep the weakest offer, and this one is weaker than it need be.");
    }
    if (offersDeclared(played.variant)) {
        return Tr::tr("With that many offers the colours are not even, and the opponent chooses.");
    }
    if (detailOf(before).opening.step() == Opening::Step::Keep) {
        return Tr::tr("Another of the offers is worse for Black.");
    }
    const std::optional<Colour> taken = colourTaken(move.best.move.variant);
    return taken ? Tr::tr("%1 has the better position here.").arg(colourName(*taken)) : QString();
}

std::map<std::string, Commentary::Theme> themes() {
    const Text lookForFours = Tr::later("Before each move, try your fours in your head, one after another.");
    const Text lookAtLast = Tr::later("Look along all four lines through the opponent's last stone.");
    return {
        {kFoulFault, {Tr::later("Fouls"), Tr::later("As Black, count the threes and fours that a stone makes.")}},
        {kMissedFive, {Tr::later("Fives missed"), lookForFours}},
        {kUnansweredFour, {Tr::later("Unanswered fours"), lookAtLast}},
        {kUnansweredThree, {Tr::later("Unanswered threes"), lookAtLast}},
        {kMissedFours, {Tr::later("Missed wins by fours"), lookForFours}},
        {kMissedThreats,
         {Tr::later("Forced wins missed"), Tr::later("Look for a three that leaves you a four-three next.")}},
        {kAllowedFours,
         {Tr::later("Wins by fours allowed"),
          Tr::later("Before a quiet move, try the opponent's fours in your head.")}},
        {kAllowedThreats,
         {Tr::later("Forced wins allowed"),
          Tr::later("Block where the opponent's twos cross, before they become threes.")}},
        {kWastedThreat, {Tr::later("Wasted threats"), Tr::later("Keep a three or a four until it wins something.")}},
        {kOpeningFault, {Tr::later("Opening choices"), Tr::later("Learn which colour each of your openings favours.")}},
        {kShapeFault,
         {Tr::later("Slow moves"), Tr::later("Play stones that build your own lines while they cut the opponent's.")}}};
}

class GomokuCommentary final : public Commentary {
public:
    GomokuCommentary() : Commentary(gomoku::game(), themes()) {}

    QString proposal(const Appraisal& appraisal, const Snapshot& /*before*/) const override {
        const Move& move = appraisal.move;
        const QString name = move.isChoice()        ? choiceName(move.variant)
                             : move == Move::pass() ? Tr::tr("Pass")
                                                    : QString();
        return joinParts({name, move.namesPoint() ? pointText(move.to) : QString()}, " ");
    }

    QString merit(const Appraisal& appraisal, const Snapshot& /*before*/) const override {
        switch (appraisal.motive.as<Motive>().value_or(Motive::Improves)) {
        case Motive::MakesFive: return Tr::tr("It makes five.");
        case Motive::BlocksFive: return Tr::tr("It blocks a four.");
        case Motive::BlocksThree: return Tr::tr("It blocks an open three.");
        case Motive::MakesFour: return Tr::tr("It makes a four, which must be answered.");
        case Motive::MakesThree: return Tr::tr("It makes an open three, and keeps the attack.");
        case Motive::WinsByFours: return Tr::tr("It wins by fours: %1.").arg(winningStones(appraisal.line, 0));
        case Motive::WinsByForce: return Tr::tr("It wins by force.");
        case Motive::TakesKeyPoint: return Tr::tr("It takes the point where two of the opponent's lines cross.");
        case Motive::BuildsTwos: return Tr::tr("It makes two open twos at once.");
        case Motive::Balances: return Tr::tr("It keeps the game even, since the opponent chooses a colour.");
        case Motive::TakesBetterColour: return Tr::tr("That colour has the better position.");
        case Motive::Improves: break;
        }
        return {};
    }

    QString fault(const ReviewedMove& move, const Snapshot& before) const override {
        const auto* oversight = move.played.grounds.get<Oversight>();
        if (oversight == nullptr) {
            return openingText(move, before);
        }
        if (const std::optional<Reason> foul = game().forfeit(before, move.played.move)) {
            return reasonText(*foul);
        }
        const QString enemy = colourName(1 - before.turn);
        const QString missed = move.theme == kMissedFive    ? Tr::tr("It misses a five.")
                               : move.theme == kMissedFours ? Tr::tr("It misses a win by fours.")
                               : move.best.winIn > 0        ? Tr::tr("It misses a forced win.")
                                                            : QString();
        if (move.played.winIn < 0 && move.best.winIn > 0 && move.theme.starts_with("missed")) {
            return joinSentences({missed, Tr::tr("It lets %1 win by force.").arg(enemy)});
        }
        if (move.theme.starts_with("missed")) {
            return missed;
        }
        const bool loses = move.theme != kWastedThreat && move.theme != kShapeFault;
        return joinSentences(
            {missed, loses ? defeatText(move, *oversight, enemy) : driftText(move, *oversight, enemy),
             move.best.winIn < 0 ? Tr::tr("The game was lost already, against best play.") : QString()});
    }
};

} // namespace

const Commentary& commentary() {
    static const GomokuCommentary words;
    return words;
}

QString choiceName(int variant) {
    if (const std::optional<int> offers = offersDeclared(variant)) {
        return Tr::tr("%n offer(s)", nullptr, *offers);
    }
    if (variant == Offer) {
        return Tr::tr("Offer", "a fifth stone");
    }
    const std::optional<Colour> colour = colourTaken(variant);
    return colour ? Tr::tr("Take %1").arg(colourName(*colour)) : Tr::tr("Add two");
}

} // namespace zhanqi::gomoku
