#include "views/siguo/trial_text.h"

#include "core/siguo/board.h"
#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

QString percentOf(int part, int whole) {
    return QString::number(qRound(100.0 * part / whole));
}

QString approachText(const Fates& fates) {
    const auto* most = std::ranges::max_element(fates.flagsLost);
    const std::array ways{Tr::later("%1% of those attacks come from the point in front of it."),
                          Tr::later("%1% of those attacks come from the corner beside it."),
                          Tr::later("%1% of those attacks come from between the two headquarters.")};
    return ways[most - fates.flagsLost.begin()]().arg(percentOf(*most, fates.allFlagsLost()));
}

} // namespace

QString trialScoreText(const Tally& tally) {
    return Tr::tr("Expected score: %1%").arg(100 * tally.score(), 0, 'f', 1);
}

QString trialIntervalText(const Tally& tally) {
    const auto [low, high] = tally.interval();
    return Tr::tr("%1% to %2% (95% interval), from %3 games among level 3s. The computer's own formations score 50%.")
        .arg(100 * low, 0, 'f', 1)
        .arg(100 * high, 0, 'f', 1)
        .arg(tally.games());
}

QString whenKnownText(const Tally& tally) {
    const auto [low, high] = tally.interval();
    return Tr::tr("Once both enemies know it: %1% (%2% to %3%).")
        .arg(qRound(100 * tally.score()))
        .arg(qRound(100 * low))
        .arg(qRound(100 * high));
}

QStringList fatesText(const FormationTrial& trial) {
    const Fates& own = trial.own;
    const Fates& others = trial.others;
    const auto compared = [&](const QString& text, int ownCount, int othersCount) {
        return text.arg(percentOf(ownCount, own.armies), percentOf(othersCount, others.armies));
    };
    QStringList lines{compared(Tr::tr("The Flag is taken in %1% of games (others: %2%)."), own.allFlagsLost(),
                               others.allFlagsLost())};
    if (own.allFlagsLost() > 0) {
        lines += approachText(own);
        lines += Tr::tr("%1% come through a Mine that has been cleared.")
                     .arg(percentOf(own.flagsLostPastMine, own.allFlagsLost()));
    }
    lines +=
        compared(Tr::tr("You run out of pieces to move in %1% of games (others: %2%)."), own.stranded, others.stranded);
    lines += compared(Tr::tr("The Marshal falls within %3 moves in %1% of games (others: %2%)."), own.marshalsLostEarly,
                      others.marshalsLostEarly)
                 .arg(Fates::kEarlyPlies);
    return lines;
}

QString swapText(const Formation& formation, const Swap& swap) {
    const auto piece = [&](int place) {
        const std::string point = Board::get().name(Board::get().places(South)[place]);
        return Tr::tr("%1 on %2", "a piece and its point")
            .arg(rankName(rankOf(formation[place])), QString::fromStdString(point));
    };
    return Tr::tr("%1 and %2: about +%3%").arg(piece(swap.first), piece(swap.second)).arg(swap.gain, 0, 'f', 1);
}

} // namespace zhanqi::siguo
