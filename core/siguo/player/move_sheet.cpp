#include "core/siguo/player/move_sheet.h"

#include "core/siguo/player/survey.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kFirstMoverInput = 150;
constexpr int kFirstMoveInput = 850;
constexpr int kCentre = kSeatCount * kAreaSize;
/// Our area, the next enemy's, our partner's, the other enemy's and an empty one, and then the centre.
constexpr int kZones = 5 * kAreaSize + 3;

using Threat = Slot<Outlook::kThreatGrades>;
using Gain = Slot<Outlook::kGainGrades>;

/// Engineer, small, middling, big, top, Bomb.
Slot<6> classOf(Rank rank) {
    constexpr std::array<int, kRankCount> kClasses{0, 1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 5};
    return {kClasses[rank]};
}

Slot<5> alarmOf(const Survey::Watch& watch) {
    return graded<4, 7, 10, 13>(watch.span);
}

/// Grades looked up by span, which is quicker than comparing.
constexpr auto kNearness = [] {
    std::array<std::uint8_t, Distances::kFarthest + 1> grades{};
    for (int span = 0; span <= Distances::kFarthest; ++span) {
        grades[span] = static_cast<std::uint8_t>(graded<1, 4, 7, 10, 14, 19>(span).value);
    }
    return grades;
}();

/// Likewise by the span that a move saves, plus the greatest span.
constexpr auto kProgress = [] {
    std::array<std::uint8_t, 2 * Distances::kFarthest + 1> grades{};
    for (int saved = -Distances::kFarthest; saved <= Distances::kFarthest; ++saved) {
        grades[saved + Distances::kFarthest] = static_cast<std::uint8_t>(graded<-3, 0, 1, 3, 5, 9>(saved).value);
    }
    return grades;
}();

class MoveEncoder {
public:
    MoveEncoder(const World& world, const StepList& steps)
        : world_(world), field_(world.field()), seat_(world.state().turn()), partner_((seat_ + 2) % kSeatCount),
          distances_(Distances::of(field_.rules())), survey_(world),
          urgent_(survey_.partnerWatch().span < survey_.ownWatch().span ? survey_.partnerWatch() : survey_.ownWatch()) {
        for (const Step step : steps) {
            backers_[step.to] |= only(field_.rank(field_.occupant(step.from)));
        }
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (field_.areEnemies(seat_, seat) && survey_.flagOf(seat) != kNoPoint) {
                noteEnemy(seat);
            }
            mapZones(seat);
        }
        for (Point point = kCentre; point < kPointCount; ++point) {
            zones_[point] = 5 * kAreaSize + (point == kCentre + 4 ? 2 : (point - kCentre) % 2);
        }
    }

    MoveSheet::Situation situation() const {
        const State& state = world_.state();
        const PieceId flag = survey_.flagOf(seat_) == kNoPoint ? kNoPiece : field_.occupant(survey_.flagOf(seat_));
        const auto lead = graded<-400, -120, 120, 400>(static_cast<int>(survey_.lead()));
        return pack<0, kFirstMoverInput>(
            whether(field_.rules() == Rules::Online) * Slot<3>{static_cast<int>(world_.visibility())},
            graded<6, 14, 28, 45, 60, 68>(state.movesToDraw()) * lead,
            alarmOf(survey_.ownWatch()) * whether(flag != kNoPiece && world_.isShown(flag)),
            alarmOf(survey_.partnerWatch()), graded<150, 300, 450, 600, 720>(static_cast<int>(survey_.worthOf(seat_))),
            whether(survey_.partnerWatch().flag != kNoPoint) * whether(enemyCount_ > 1),
            graded<150, 350, 550>(static_cast<int>(survey_.worthOf(weakest_))));
    }

    /// Makes it the piece whose moves are described next.
    MoveSheet::Piece takeUp(Point from) {
        const PieceId piece = field_.occupant(from);
        rank_ = field_.rank(piece);
        quarry_ = survey_.quarryOf(rank_, from);
        movedLast_ = world_.lastStep(seat_).to == from;
        const Survey::Contact& contact = survey_.contact(from);
        const bool sheltered = board_.terrain(from) == Terrain::Camp;
        const Threat threat{sheltered ? 0 : contact.threat[rank_]};
        threatened_ = threat.value > 2;
        goal_ = enemyFlags_[enemyCount_ > 1 && span(from, enemyFlags_[1]) < span(from, enemyFlags_[0]) ? 1 : 0];
        const bool approached = contact.enemies != 0 && std::ranges::any_of(lastMovers_, [&](Point point) {
                                    return point != kNoPoint && distances_.isOneMove(point, from);
                                });
        return pack<kFirstMoverInput, kFirstMoveInput>(
            Slot<kRankCount>{rank_} * clamped<3>(world_.wins(piece)) * whether(world_.hasMoved(piece)),
            Slot<kZones>{zones_[from]}, threat * classOf(rank_) * whether(approached),
            Gain{contact.gain[rank_]} * whether(sheltered), whether(movedLast_) * classOf(rank_),
            nearness(from, survey_.flagOf(seat_)) * alarmOf(survey_.ownWatch()) * whether(contact.enemies != 0),
            nearness(from, goal_) * classOf(rank_), appeal() * classOf(rank_),
            shielded(from) * whether(contact.enemies != 0) * whether(world_.isShown(piece)));
    }

    std::array<Feature, 13> move(Step step) const {
        const PieceId defender = field_.occupant(step.to);
        const bool attacks = defender != kNoPiece;
        const Outlook& target = attacks ? world_.outlook(seat_, defender) : nobody_;
        const auto attack = whether(attacks);
        const auto type = classOf(rank_);
        const Threat threat{survey_.threatAfter(step, rank_)};
        const RankSet backers = backers_[step.to] & ~only(rank_);
        const auto backing = whether(has(backers, Bomb)) * whether((backers & kOfficers) > only(rank_));
        const bool answers = step.to == lastMovers_[0] || step.to == lastMovers_[1];
        const bool returns = movedLast_ && step.to == world_.lastStep(seat_).from;
        return pack<kFirstMoveInput, MoveNetwork::kInputs>(
            Slot<kZones>{zones_[step.to]} * attack, Slot<kRankCount>{rank_} * mannerOf(step, attacks),
            Gain{attacks ? target.gain[rank_] : 0} * Slot<Outlook::kWinGrades>{attacks ? target.win[rank_] : 0},
            ifAttack(attacks, type * target.strength * target.doubt),
            ifAttack(attacks, type * target.mine * target.flag),
            ifAttack(attacks, type * target.bomb * whether(attacks && world_.hasMoved(defender)) * whether(answers)),
            threat * type * attack, Gain{survey_.contact(step.to).gain[rank_]} * graded<1, 3>(threat.value) * attack,
            progress(step, quarry_.point) * appeal(), progress(step, goal_) * nearness(step.to, goal_),
            nearness(step.to, urgent_.intruder) * alarmOf(urgent_) * whether(&urgent_ == &survey_.ownWatch()) *
                whether(span(step.to, urgent_.flag) < urgent_.span),
            backing * whether(threat.value > 1) * whether(returns) * whether(threatened_) * attack,
            teamwork(attacks ? seatOf(defender) : areaOf(step.to)) * attack * progress(step, sharedGoal_));
    }

private:
    static constexpr RankSet kOfficers = only(Mine) - only(Colonel);

    template <int Size> static Slot<Size + 1> ifAttack(bool attacks, Slot<Size> slot) {
        return {attacks ? slot.value + 1 : 0};
    }

    void noteEnemy(Seat enemy) {
        const Step last = world_.lastStep(enemy);
        lastMovers_[enemyCount_] = last.from == last.to ? kNoPoint : last.to;
        enemyFlags_[enemyCount_] = survey_.flagOf(enemy);
        if (enemyCount_ == 0 || survey_.worthOf(enemy) < survey_.worthOf(weakest_)) {
            weakest_ = enemy;
        }
        if (enemyCount_ == 0 || world_.lastFoe(partner_) == enemy) {
            sharedGoal_ = survey_.flagOf(enemy);
        }
        ++enemyCount_;
    }

    /// Each area is read with its Flag to the left.
    void mapZones(Seat owner) {
        const Point flag = survey_.flagOf(owner);
        int relation = (owner - seat_ + kSeatCount) % kSeatCount;
        if (flag == kNoPoint) {
            relation = 4;
        } else if (relation == 2 && field_.areEnemies(seat_, owner)) {
            relation = 1;
        }
        const bool mirrored = flag == headquartersOf(owner)[1];
        for (int row = 0; row < kAreaRows; ++row) {
            for (int column = 0; column < kAreaColumns; ++column) {
                zones_[areaPoint(owner, row, column)] =
                    areaPoint(relation, row, mirrored ? kAreaColumns - 1 - column : column);
            }
        }
    }

    int span(Point from, Point goal) const {
        return goal == kNoPoint ? Distances::kFarthest : distances_.span(goal, from);
    }

    Slot<7> nearness(Point from, Point goal) const { return {kNearness[span(from, goal)]}; }
    Slot<7> progress(Step step, Point goal) const {
        return {kProgress[Distances::kFarthest + span(step.from, goal) - span(step.to, goal)]};
    }
    Slot<6> appeal() const { return graded<1, 18, 26, 33, 40>(quarry_.appeal); }

    /// A step, a run, a flight, into a camp or into a headquarters; or an attack in one of the first three ways.
    Slot<8> mannerOf(Step step, bool attacks) const {
        const int way = distances_.isOneMove(step.from, step.to) ? graded<4>(span(step.from, step.to)).value : 2;
        const Terrain terrain = board_.terrain(step.to);
        if (attacks) {
            return {5 + way};
        }
        return {terrain == Terrain::Post ? way : 2 + static_cast<int>(terrain)};
    }

    /// The best of our own pieces beside the point: none, small, a big one or a Bomb, the Flag.
    Slot<4> shielded(Point point) const {
        constexpr std::array<int, kRankCount> kNeed{1, 1, 1, 1, 1, 2, 2, 2, 2, 0, 2, 3};
        int need = 0;
        for (const Point next : board_.neighbours(point)) {
            const PieceId piece = field_.occupant(next);
            if (piece != kNoPiece && seatOf(piece) == seat_ && board_.terrain(next) != Terrain::Camp) {
                need = std::max(need, kNeed[field_.rank(piece)]);
            }
        }
        return {need};
    }

    /// For an enemy: whether it is the one that our partner last fought, and whether it is the weaker.
    Slot<5> teamwork(Seat seat) const {
        if (seat == kNoSeat || !field_.areEnemies(seat_, seat) || survey_.flagOf(seat) == kNoPoint) {
            return {0};
        }
        return {1 + (whether(world_.lastFoe(partner_) == seat) * whether(seat == weakest_)).value};
    }

    const Board& board_ = Board::get();
    const World& world_;
    const Field& field_;
    Seat seat_;
    Seat partner_;
    const Distances& distances_;
    const Outlook& nobody_ = Outlooks::onKnown(Rules::Classic, Engineer);
    Survey survey_;
    const Survey::Watch& urgent_;
    std::array<std::uint16_t, kPointCount> backers_{};
    std::array<std::uint8_t, kPointCount> zones_{};
    int enemyCount_ = 0;
    std::array<Point, 2> enemyFlags_{kNoPoint, kNoPoint};
    std::array<Point, 2> lastMovers_{kNoPoint, kNoPoint};
    Seat weakest_ = 0;
    Point sharedGoal_ = kNoPoint;

    // The piece that is taken up.
    Rank rank_ = Unknown;
    Survey::Quarry quarry_;
    Point goal_ = kNoPoint;
    bool movedLast_ = false;
    bool threatened_ = false;
};

} // namespace

void MoveSheet::describe(const World& world) {
    const StepList steps = world.field().steps(world.state().turn());
    MoveEncoder describer(world, steps);
    situation = describer.situation();
    pieces.clear();
    moves.clear();
    for (const Step step : steps) {
        if (moves.empty() || moves.back().step.from != step.from) {
            pieces.push_back(describer.takeUp(step.from));
        }
        moves.push_back({step, static_cast<std::uint16_t>(pieces.size() - 1), describer.move(step)});
    }
}

void MoveSheet::rate(const MoveNetwork& network, std::vector<float>& ratings) const {
    const MoveNetwork::Layer shared = network.sum(situation);
    std::array<MoveNetwork::Layer, kArmySize> byPiece;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        byPiece[piece] = network.sum(pieces[piece], shared);
    }
    ratings.resize(moves.size());
    std::ranges::transform(moves, ratings.begin(), [&](const Entry& move) {
        return network.output(MoveNetwork::rectified(network.sum(move.features, byPiece[move.piece])));
    });
}

void softmax(std::span<float> ratings) {
    const float best = std::ranges::max(ratings);
    float sum = 0;
    for (float& rating : ratings) {
        sum += rating = std::exp(std::max(rating - best, -60.0F));
    }
    for (float& rating : ratings) {
        rating /= sum;
    }
}

} // namespace zhanqi::siguo
