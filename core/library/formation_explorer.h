#pragma once

#include "core/library/library.h"
#include "core/library/match_filter.h"
#include "core/search/series.h"

namespace zhanqi {

/// A formation together with its mirror image.
struct PlayedFormation {
    /// The way round that it was played more often.
    Formation formation;
    /// For MatchFilter::formations.
    Formation canonical;
    int armies = 0;
    /// How many different players made it, of those who are known.
    int players = 0;
    /// Over the games that have a result.
    Tally tally;
    /// In how many places it agrees with the formation that was asked about, the better way round.
    int likeness = 0;
};

/// About the armies that meet a filter. Its player and result choose among the seats of a game.
struct FormationReport {
    /// The most alike first, and then the most played.
    std::vector<PlayedFormation> formations;
    int armies = 0;
    Tally tally;
    /// For each kind of piece: in how many armies it stood on each place.
    std::map<Kind, std::vector<int>> placements;
    /// The median of the own move with which an army first attacked, among those that did.
    std::optional<int> firstAttack;
};

/// Whether each seat lays out an army of its own.
bool hasArmies(const Game& game);
/// How many places two armies must share to be alike: three in five.
int leastLikeness(const Formation& formation);

/// With `like`, only the armies that are like that one count. Throws Refusal, as a search does.
FormationReport exploreFormations(const Library& library, const Game& game, MatchFilter filter,
                                  const std::optional<Formation>& like = std::nullopt);

/// The keys of the named players of that game, those with most games first. Throws Refusal, as a
/// search does.
QStringList namedPlayers(const Library& library, const Game& game, int most);

/// What each formation has scored for the person at this computer.
class FormationRecords {
public:
    FormationRecords() = default;
    /// Throws Refusal, as a search does.
    FormationRecords(const Library& library, const Game& game);

    /// With its mirror image.
    Tally of(const Formation& formation) const;

private:
    const Game* game_ = nullptr;
    std::map<Formation, Tally> tallies_;
};

} // namespace zhanqi
