#include "core/siguo/player/survey.h"

namespace zhanqi::siguo {
namespace {

/// A grade of gain makes up for this much more span.
constexpr int kSpanPerGrade = 3;
constexpr int kLongestPursuit = 30;

Grades highest(Grades grades, const Grades& others) {
    for (std::size_t at = 0; at < grades.size(); ++at) {
        grades[at] = grades[at] > others[at] ? grades[at] : others[at];
    }
    return grades;
}

} // namespace

Survey::Survey(const World& world) : distances_(Distances::of(world.field().rules())) {
    const Field& field = world.field();
    const Seat seat = world.state().turn();
    for (Seat owner = 0; owner < kSeatCount; ++owner) {
        findFlag(world, owner);
    }
    const Seat opposite = (seat + 2) % kSeatCount;
    watches_[0].flag = flags_[seat];
    watches_[1].flag = field.areEnemies(seat, opposite) ? kNoPoint : flags_[opposite];
    for (Seat owner = 0; owner < kSeatCount; ++owner) {
        const bool hostile = field.areEnemies(seat, owner);
        for (PieceId piece = owner * kArmySize; piece < (owner + 1) * kArmySize; ++piece) {
            if (field.point(piece) == kNoPoint) {
                continue;
            }
            const Outlook& outlook = world.outlook(seat, piece);
            worths_[owner] += outlook.worth;
            if (hostile) {
                addEnemy(field, field.point(piece), outlook);
            }
        }
        lead_ += hostile ? -worths_[owner] : worths_[owner];
    }
}

void Survey::findFlag(const World& world, Seat owner) {
    flags_[owner] = kNoPoint;
    float best = -1;
    for (const Point point : headquartersOf(owner)) {
        const PieceId piece = world.field().occupant(point);
        if (piece != kNoPiece && seatOf(piece) == owner && !world.hasMoved(piece)) {
            if (const float chance = world.outlook(world.state().turn(), piece).flagChance; chance > best) {
                best = chance;
                flags_[owner] = point;
            }
        }
    }
}

void Survey::addEnemy(const Field& field, Point point, const Outlook& outlook) {
    const Terrain terrain = board_.terrain(point);
    const bool mobile = terrain != Terrain::Headquarters && outlook.threat[Engineer] > 0;
    const Grades threat = mobile ? outlook.threat : Grades{};
    const bool prize = terrain == Terrain::Post || outlook.flag.value > 0;
    const Grades gain = prize ? outlook.gain : Grades{};
    const std::uint64_t bit = mobile ? std::uint64_t{1} << enemyCount_ : 0;
    const Seat owner = seatOf(field.occupant(point));
    bool accessible = false;
    field.forEachReach(point, false, [&](Point reached) {
        Contact& contact = contacts_[reached];
        contact.threat = highest(contact.threat, threat);
        contact.gain = highest(contact.gain, gain);
        contact.enemies |= bit;
        accessible |= field.canLand(owner, reached);
    });
    enemies_[enemyCount_++] = {point, &outlook};
    if (prize && accessible) {
        targets_[targetCount_++] = {point, &outlook};
    }
    for (Watch& watch : watches_) {
        if (mobile && watch.flag != kNoPoint && distances_.span(watch.flag, point) < watch.span) {
            watch = {watch.flag, point, distances_.span(watch.flag, point)};
        }
    }
}

int Survey::threatAfter(Step step, Rank rank) const {
    if (board_.terrain(step.to) == Terrain::Camp) {
        return 0;
    }
    int threat = contacts_[step.to].threat[rank];
    for (std::uint64_t left = contacts_[step.from].enemies; left != 0; left &= left - 1) {
        const Enemy& enemy = enemies_[std::countr_zero(left)];
        if (distances_.isOneMove(enemy.point, step.to)) {
            threat = std::max<int>(threat, enemy.outlook->threat[rank]);
        }
    }
    return threat;
}

Survey::Quarry Survey::quarryOf(Rank rank, Point from) const {
    // The point rides in the low bits, so that the loop needs no branch.
    constexpr int kPoints = 256;
    int best = 0;
    for (int at = 0; at < targetCount_; ++at) {
        const Enemy& target = targets_[at];
        const int grades = target.outlook->gain[rank] - Outlook::kPayingGain;
        const int appeal = kLongestPursuit + kSpanPerGrade * grades - distances_.span(from, target.point);
        best = std::max(best, grades >= 0 ? appeal * kPoints + target.point : 0);
    }
    return best < kPoints ? Quarry{} : Quarry{best % kPoints, best / kPoints};
}

} // namespace zhanqi::siguo
