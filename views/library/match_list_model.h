#pragma once

#include "core/library/match_search.h"

#include <QAbstractTableModel>

namespace zhanqi {

/// The library's games that meet a filter. It holds their ids, and fetches rows from the index as they come into view.
class MatchListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// After the first, in the order of MatchOrder.
    enum Column {
        FavouriteColumn,
        DateColumn,
        GameColumn,
        RulesColumn,
        PlayersColumn,
        OpeningColumn,
        ResultColumn,
        LengthColumn,
        OriginColumn,
        ColumnCount
    };

    explicit MatchListModel(Library library);

    /// The model is reset only if its games change.
    void setFilter(const MatchFilter& filter);
    /// The ids of the whole library, ascending, by each order.
    using Orders = std::map<MatchOrder, std::vector<qint64>>;
    /// For the background, so that sorting need not wait for the index. Throws Refusal.
    static Orders allOrders(const Library& library);
    /// For when games may have come or gone. Any order that is missing is fetched when it is wanted. The next filter
    /// shows the change.
    void setOrders(Orders orders) { orders_ = std::move(orders); }
    void reloadRows();
    void setResultsHidden(bool areHidden);

    /// Of the whole library.
    int total() const { return orders_.empty() ? 0 : static_cast<int>(orders_.begin()->second.size()); }
    qint64 idAt(int row) const { return ids_[row]; }
    /// Nothing for a game that has gone since the last filter.
    std::optional<MatchSummary> summaryAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder direction) override;

signals:
    /// It may come while a view paints, so connect it queued.
    void failed(const zhanqi::Reason& reason) const;

private:
    QString textOf(const MatchSummary& match, int column) const;
    void listRows();
    void showAnew();

    Library library_;
    MatchOrder order_ = MatchOrder::Date;
    Qt::SortOrder direction_ = Qt::DescendingOrder;
    bool hidesResults_ = false;
    Orders orders_;
    /// The games that meet the filter, if there is one.
    std::optional<std::vector<qint64>> matching_;
    /// By row.
    std::vector<qint64> ids_;
    /// By the number of the page.
    mutable std::map<int, std::vector<std::optional<MatchSummary>>> pages_;
};

} // namespace zhanqi
