#include "core/library/formation_explorer.h"

#include "core/library/filter_sql.h"
#include "core/library/index_file.h"
#include "core/library/library_index.h"

#include <numeric>

namespace zhanqi {
namespace {

int sharedPlaces(const Formation& one, const Formation& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0, std::plus(), std::equal_to());
}

class ArmyCounter {
public:
    ArmyCounter(const Game& game, const std::optional<Formation>& like)
        : game_(game), places_(hasArmies(game) ? game.setUp().blank().size() : 0), like_(like),
          mirrorOfLike_(like ? game.setUp().mirrored(*like) : Formation()) {}

    void add(const Formation& formation, const Formation& canonical, const QVariant& result, int firstAttack,
             const QString& player) {
        if (places_ > 0 &&
            (formation.size() != places_ || formation.find_first_not_of(game_.info().kinds) != Formation::npos)) {
            throw Refusal(Code::IndexDamaged);
        }
        const int likeness =
            like_ ? std::max(sharedPlaces(formation, *like_), sharedPlaces(formation, mirrorOfLike_)) : 0;
        if (like_ && likeness < leastLikeness(*like_)) {
            return;
        }
        auto& [played, lead, players] = byCanonical_[canonical];
        // Of two ways round, the one that is ahead at the end was played more often.
        played.formation = lead == 0 ? formation : played.formation;
        lead += played.formation == formation ? 1 : -1;
        played.likeness = likeness;
        ++played.armies;
        if (!player.isEmpty()) {
            played.players = static_cast<int>((players += player).size());
        }
        ++report_.armies;
        if (!result.isNull()) {
            played.tally.add(result.toInt() / 2.0);
            report_.tally.add(result.toInt() / 2.0);
        }
        for (std::size_t place = 0; place < places_; ++place) {
            std::vector<int>& counts = report_.placements[formation[place]];
            counts.resize(places_);
            ++counts[place];
        }
        if (firstAttack > 0) {
            firstAttacks_.push_back(firstAttack);
        }
    }

    FormationReport report() {
        for (auto& [canonical, counted] : byCanonical_) {
            counted.played.canonical = canonical;
            report_.formations.push_back(std::move(counted.played));
        }
        std::ranges::sort(report_.formations, std::greater(), [](const PlayedFormation& each) {
            return std::tie(each.likeness, each.armies, each.tally.wins, each.canonical);
        });
        if (!firstAttacks_.empty()) {
            const auto middle = firstAttacks_.begin() + std::ssize(firstAttacks_) / 2;
            std::ranges::nth_element(firstAttacks_, middle);
            report_.firstAttack = *middle;
        }
        return std::move(report_);
    }

private:
    struct Counted {
        PlayedFormation played;
        int lead = 0;
        QSet<QString> players;
    };

    const Game& game_;
    std::size_t places_;
    std::optional<Formation> like_;
    Formation mirrorOfLike_;
    std::unordered_map<Formation, Counted> byCanonical_;
    std::vector<int> firstAttacks_;
    FormationReport report_;
};

} // namespace

bool hasArmies(const Game& game) {
    return !game.setUp().startOf(game.setUp().blank());
}

int leastLikeness(const Formation& formation) {
    return static_cast<int>((formation.size() * 3 + 4) / 5);
}

FormationReport exploreFormations(const Library& library, const Game& game, MatchFilter filter,
                                  const std::optional<Formation>& like) {
    filter.game = QString::fromStdString(game.info().id);
    Condition condition = gameCondition(filter);
    condition.add(seatCondition(filter));
    ArmyCounter counter(game, like);
    const auto take = [&](const QSqlQuery& row) {
        counter.add(row.value(0).toString().toStdString(), row.value(1).toString().toStdString(), row.value(2),
                    row.value(3).toInt(), row.value(4).toString());
    };
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow("SELECT formation, canonical, seats.result, firstAttack, player FROM games JOIN seats "
                         "ON seats.game = games.id WHERE formation != '' AND " +
                             condition.sql,
                         condition.values, take);
    });
    return counter.report();
}

QStringList namedPlayers(const Library& library, const Game& game, int most) {
    const Condition condition = gameCondition({.game = QString::fromStdString(game.info().id)});
    QStringList keys;
    const auto take = [&](const QSqlQuery& row) {
        if (const QString key = row.value(0).toString(); keys.size() < most && !playerOfKey(key).name.isEmpty()) {
            keys += key;
        }
    };
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow("SELECT player FROM games JOIN seats ON seats.game = games.id WHERE " + condition.sql +
                             " GROUP BY player ORDER BY COUNT(*) DESC, player",
                         condition.values, take);
    });
    return keys;
}

FormationRecords::FormationRecords(const Library& library, const Game& game) : game_(&game) {
    const MatchFilter own{.collections = {kOwnCollection}, .player = playerKey({.person = true})};
    for (const PlayedFormation& played : exploreFormations(library, game, own).formations) {
        tallies_[played.canonical] = played.tally;
    }
}

Tally FormationRecords::of(const Formation& formation) const {
    const auto found = tallies_.empty() ? tallies_.end() : tallies_.find(canonicalFormation(*game_, formation));
    return found == tallies_.end() ? Tally() : found->second;
}

} // namespace zhanqi
