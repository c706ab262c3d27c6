#pragma once

#include "core/puzzle/puzzle.h"
#include "core/session/background_job.h"
#include "views/library/match_list_model.h"
#include "views/library/match_preview.h"

#include <QTableView>

namespace zhanqi {

class Navigator;

/// The table of the library's games, a preview of the selected one, and the commands on a selection.
class MatchBrowser : public QWidget {
    Q_OBJECT

public:
    explicit MatchBrowser(Navigator& navigator);

    MatchListModel& model() { return model_; }
    void setFilter(const MatchFilter& filter);
    /// Those that have no button.
    QList<QAction*> menuActions() const { return onSelection_ + QList{hideResults_}; }
    void clearSelection() { table_->clearSelection(); }

signals:
    void gamesChanged();
    void tagsChanged();

protected:
    bool eventFilter(QObject* table, QEvent* event) override;

private:
    void makeActions();
    void setUpTable();
    int wantedWidth(int column) const;
    void fitColumns();
    std::vector<int> selectedRows() const;
    /// Nothing unless exactly one is selected.
    std::optional<MatchSummary> selectedMatch() const;
    std::vector<qint64> selectedIds() const;
    using Question = QStringList (*)(const Library&, std::span<const qint64>);
    /// Empty, after saying why, if the index cannot tell.
    QStringList askIndex(Question question, const std::vector<qint64>& ids);
    void showSelection();
    void showPreview(const MatchSummary& match, const MatchRecord& record);
    void watch();
    void toggleFavourites(const std::vector<qint64>& ids);
    void editTags();
    void changeTags(const QStringList& paths, const QStringList& added, const QStringList& removed);
    void exportSelected();
    void removeSelected();

    Navigator& navigator_;
    Library library_;
    MatchListModel model_;
    /// Those that the filter keeps to.
    QStringList collections_;
    QTableView* table_ = new QTableView;
    MatchPreview* preview_ = new MatchPreview;
    QAction* open_ = nullptr;
    QAction* watch_ = nullptr;
    QAction* hideResults_ = nullptr;
    /// Those that need a selection of any size.
    QList<QAction*> onSelection_;
    BackgroundJob previewing_;
};

} // namespace zhanqi
