#pragma once

#include "core/formats/match_folder.h"
#include "views/jobs/background_job.h"

#include <QAbstractTableModel>
#include <QSet>

namespace zhanqi {

/// The matches in a folder, sorted and filtered. It does both itself, since a proxy is too slow for large collections.
class MatchLibrary : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { DateColumn, GameColumn, RulesColumn, PlayersColumn, ResultColumn, LengthColumn, ColumnCount };

    explicit MatchLibrary(MatchFolder folder);

    const MatchFolder& folder() const { return folder_; }
    /// Lists the folder again, in the background.
    void refresh();
    bool isLoading() const { return listing_.isRunning(); }
    int total() const { return static_cast<int>(entries_.size()); }
    /// Files that cannot be read. They are left where they are.
    const std::vector<FileProblem>& unreadable() const { return unreadable_; }

    QString pathAt(int row) const { return folder_.pathOf(entries_[rows_[row]].summary.fileName); }
    /// Keeps the matches that have every word of `text` somewhere in their row.
    void setFilter(const QString& text);
    /// Drops the rows of files that have been deleted.
    void forget(const QSet<QString>& paths);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Entry {
        MatchSummary summary;
        std::array<QString, ColumnCount> cells;
        /// All the cells, case-folded.
        QString searchText;
    };

    static void describe(Entry& entry);
    void sortEntries();
    void selectRows();

    MatchFolder folder_;
    std::vector<Entry> entries_;
    /// Indices into entries_: all in order, and those that pass the filter.
    std::vector<int> order_;
    std::vector<int> rows_;
    std::vector<FileProblem> unreadable_;
    QStringList words_;
    int sortColumn_ = DateColumn;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
    BackgroundJob listing_;
};

} // namespace zhanqi
