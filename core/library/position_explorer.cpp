#include "core/library/position_explorer.h"

#include "core/library/filter_sql.h"
#include "core/library/id_set.h"
#include "core/library/index_file.h"
#include "core/library/library_index.h"

#include <bit>
#include <cstring>
#include <set>

namespace zhanqi {
namespace {

void forEachPosting(Database& index, const QStringList& collections, std::uint64_t key,
                    const std::function<void(const Posting&)>& take) {
    std::set<std::pair<qint64, qint64>> dropped;
    index.forEachRow("SELECT game, source FROM dropped", {}, [&](const QSqlQuery& row) {
        dropped.emplace(row.value(0).toLongLong(), row.value(1).toLongLong());
    });
    const IdSet chosen(collections.isEmpty() ? std::vector<qint64>()
                                             : index.numbers(kGamesOfCollections, {sqlList(collections)}));
    const auto takeRow = [&](const QSqlQuery& row) {
        const QByteArray bytes = row.value(0).toByteArray();
        const qint64 source = row.value(1).toLongLong();
        Posting posting;
        for (std::size_t at = 0; std::cmp_less_equal(at + sizeof posting, bytes.size()); at += sizeof posting) {
            std::memcpy(&posting, bytes.constData() + at, sizeof posting);
            if (posting.key == key && (collections.isEmpty() || chosen.contains(posting.game)) &&
                !dropped.contains({posting.game, source})) {
                take(posting);
            }
        }
    };
    index.forEachRow("SELECT postings, source FROM positions WHERE bucket = ?", {Posting::bucketOf(key)}, takeRow);
}

} // namespace

ExploredPosition explorePosition(const Library& library, const QStringList& collections, const Game& game,
                                 const Start& start, std::span<const Move> line) {
    const Symmetries& symmetries = game.symmetries();
    const std::vector<CanonicalPosition> positions = symmetries.positionsAlong(start, line);
    if (positions.empty()) {
        return {};
    }
    ExploredPosition found;
    std::map<std::int16_t, ExploredMove> byMove;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        forEachPosting(index, collections, positions.back().key, [&](const Posting& posting) {
            found.games.push_back(posting.game);
            ExploredMove& move = byMove[posting.move];
            ++move.games;
            if (posting.result != Posting::kNoResult) {
                move.tally.add(posting.result / 2.0);
            }
        });
    });
    byMove.erase(Posting::kEnd);
    const auto asGiven = symmetries.mapping(start, symmetries.inverse(std::countr_zero(positions.back().symmetries)));
    for (auto& [point, move] : byMove) {
        if (point != Posting::kPass && (point < 0 || game.parsePoint(game.pointName(point)) != point)) {
            continue;
        }
        move.move = point == Posting::kPass ? Move::pass() : Move::place(asGiven(point));
        found.moves.push_back(move);
    }
    std::ranges::stable_sort(found.moves, std::greater(), &ExploredMove::games);
    if (!std::ranges::is_sorted(found.games)) {
        std::ranges::sort(found.games);
    }
    return found;
}

} // namespace zhanqi
