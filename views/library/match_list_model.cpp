#include "views/library/match_list_model.h"

#include "core/library/id_set.h"
#include "views/game/game_look.h"
#include "views/game/player_text.h"
#include "views/library/library_text.h"
#include "views/style/appearance.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

#include <QTextDocument>

namespace zhanqi {
namespace {

constexpr int kRowsAPage = 64;
constexpr std::size_t kMostPages = 64;

MatchOrder orderOf(int column) {
    return static_cast<MatchOrder>(std::max(0, column - MatchListModel::DateColumn));
}

} // namespace

MatchListModel::MatchListModel(Library library) : library_(std::move(library)) {
    whenRestyled(this, [this] {
        showAnew();
        emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    });
}

void MatchListModel::showAnew() {
    if (!ids_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

MatchListModel::Orders MatchListModel::allOrders(const Library& library) {
    Orders orders;
    for (int column = DateColumn; column < ColumnCount; ++column) {
        orders[orderOf(column)] = searchMatches(library, {}, orderOf(column), Qt::AscendingOrder);
    }
    return orders;
}

void MatchListModel::setFilter(const MatchFilter& filter) {
    try {
        matching_ = matchingIds(library_, filter);
    } catch (const Refusal& refusal) {
        matching_.emplace();
        emit failed(refusal.reason());
    }
    listRows();
}

void MatchListModel::sort(int column, Qt::SortOrder direction) {
    order_ = orderOf(column);
    direction_ = direction;
    listRows();
}

void MatchListModel::listRows() {
    std::vector<qint64> ids;
    try {
        if (!orders_.contains(order_)) {
            orders_.emplace(order_, searchMatches(library_, {}, order_, Qt::AscendingOrder));
        }
        ids = orders_[order_];
    } catch (const Refusal& refusal) {
        emit failed(refusal.reason());
    }
    if (matching_) {
        std::erase_if(ids, [wanted = IdSet(*matching_)](qint64 id) { return !wanted.contains(id); });
    }
    if (direction_ == Qt::DescendingOrder) {
        std::ranges::reverse(ids);
    }
    pages_.clear();
    if (ids == ids_) {
        showAnew();
        return;
    }
    beginResetModel();
    ids_ = std::move(ids);
    endResetModel();
}

void MatchListModel::reloadRows() {
    pages_.clear();
    showAnew();
}

void MatchListModel::setResultsHidden(bool areHidden) {
    hidesResults_ = areHidden;
    showAnew();
}

std::optional<MatchSummary> MatchListModel::summaryAt(int row) const {
    const int page = row / kRowsAPage;
    if (!pages_.contains(page)) {
        if (pages_.size() >= kMostPages) {
            pages_.clear();
        }
        const int first = page * kRowsAPage;
        pages_[page].resize(kRowsAPage);
        try {
            pages_[page] =
                summariesOf(library_, std::span(ids_).subspan(first, std::min(kRowsAPage, rowCount() - first)));
        } catch (const Refusal& refusal) {
            emit failed(refusal.reason());
        }
    }
    return pages_[page][row % kRowsAPage];
}

int MatchListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int MatchListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString MatchListModel::textOf(const MatchSummary& match, int column) const {
    const GameLook& look = lookOf(*match.game);
    switch (column) {
    case FavouriteColumn: return match.tags.contains(kFavourite) ? "★" : "☆";
    case DateColumn: return match.date.text();
    case GameColumn: return look.title();
    case RulesColumn: return look.rulesName(match.rules);
    case OpeningColumn: return look.openingName(match.opening);
    case ResultColumn: return hidesResults_ ? "•••" : resultText(match);
    case LengthColumn: return QString::number(match.moves);
    case OriginColumn: return match.origin.simplified();
    default: break;
    }
    QStringList names = participantNames(match.players);
    names.removeDuplicates();
    return joinParts(names);
}

QVariant MatchListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole) {
        return {};
    }
    const std::optional<MatchSummary> match = summaryAt(index.row());
    const QString text = match ? textOf(*match, index.column()) : QString();
    if (index.column() == FavouriteColumn && role == Qt::ForegroundRole) {
        return text == kFavourite ? theme().accent : theme().faintInk;
    }
    if (role == Qt::ToolTipRole && !text.isEmpty()) {
        return Qt::convertFromPlainText(index.column() == FavouriteColumn ? Tr::tr("Favourite") : text,
                                        Qt::WhiteSpaceNormal);
    }
    return role == Qt::DisplayRole ? text : QVariant();
}

QVariant MatchListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section == FavouriteColumn) {
        return {};
    }
    return std::array{Tr::later("Date"),
                      Tr::later("Game", "which of the games"),
                      Tr::later("Rules"),
                      Tr::later("Players"),
                      Tr::later("Opening", "one of the 26"),
                      Tr::later("Result"),
                      Tr::later("Moves"),
                      Tr::later("File")}[section - DateColumn]();
}

} // namespace zhanqi
