#include "app/puzzle/puzzle_book.h"

#include "core/formats/bytes.h"

#include <numeric>
#include <set>

namespace zhanqi {

PuzzleBook::PuzzleBook(const Game& game)
    : game_(game), puzzles_(readBytes(QString(":/puzzles/%1.jsonl").arg(QString::fromStdString(game.info().id)))) {}

Puzzle PuzzleBook::daily(QDate day, const PuzzleProgress& progress) const {
    std::vector<int> order(puzzles_.size());
    std::iota(order.begin(), order.end(), 0);
    if (progress.isNewcomer(game_, day)) {
        std::erase_if(order, [this](int index) { return puzzles_.headAt(index).grade() != Puzzle::Grade::Easy; });
    } else {
        // A set has those at its end, which spares start-up a reading of all the heads.
        while (puzzles_.headAt(order.back()).rating < kLowestDailyRating) {
            order.pop_back();
        }
    }
    Random(1).shuffle(order);
    return puzzles_.at(order[static_cast<std::size_t>(day.toJulianDay()) % order.size()]);
}

std::map<int, Puzzle> PuzzleBook::passing(const Filter& filter) const {
    std::map<int, Puzzle> heads;
    for (int index = 0; index < puzzles_.size(); ++index) {
        Puzzle head = puzzles_.headAt(index);
        if ((filter.theme.empty() || head.theme == filter.theme) &&
            (filter.rules.empty() || head.match.start.rules() == filter.rules) &&
            head.grade() == filter.grade.value_or(head.grade())) {
            heads[index] = std::move(head);
        }
    }
    return heads;
}

std::vector<std::string> PuzzleBook::ruleSets() const {
    std::set<std::string> found;
    for (int index = 0; index < puzzles_.size(); ++index) {
        found.insert(puzzles_.headAt(index).match.start.rules());
    }
    std::vector<std::string> used = game_.info().rules();
    std::erase_if(used, [&](const std::string& rules) { return !found.contains(rules); });
    return used;
}

std::vector<Puzzle> PuzzleBook::all(const Filter& filter) const {
    std::vector<Puzzle> found;
    for (const auto& [index, head] : passing(filter)) {
        found.push_back(puzzles_.at(index));
    }
    std::ranges::stable_sort(found, {}, &Puzzle::rating);
    return found;
}

std::optional<Puzzle> PuzzleBook::next(const Filter& filter, const PuzzleProgress& progress,
                                       const std::string& current) const {
    const std::map<int, Puzzle> heads = passing(filter);
    if (heads.empty()) {
        return std::nullopt;
    }
    const RatingLog tried = progress.ratings(game_);
    constexpr double kClimb = 110;
    const auto tries = static_cast<double>(tried.entries().size());
    const double rating = tries < 5 ? std::min(tried.current().value, 500 + kClimb * tries) : tried.current().value;
    const auto isCurrent = [&](const auto& entry) { return entry.second.id == current; };
    const auto shown = std::ranges::find_if(heads, isCurrent);
    const auto remoteness = [&](const auto& entry) {
        const auto& [index, head] = entry;
        const bool wasTried = tried.has(QString::fromStdString(head.id));
        const int turnsAway = (index - (shown == heads.end() ? 0 : shown->first) + puzzles_.size()) % puzzles_.size();
        return std::tuple(isCurrent(entry), progress.isSolved(game_, head.id), wasTried,
                          wasTried ? turnsAway : std::abs(head.rating - rating));
    };
    return puzzles_.at(std::ranges::min_element(heads, std::less(), remoteness)->first);
}

std::pair<int, int> PuzzleBook::count(const Filter& filter, const PuzzleProgress& progress) const {
    const std::map<int, Puzzle> heads = passing(filter);
    return {std::ranges::count_if(heads, [&](const auto& entry) { return progress.isSolved(game_, entry.second.id); }),
            heads.size()};
}

} // namespace zhanqi
