#pragma once

#include "core/session/background_job.h"
#include "views/library/formation_list_model.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace zhanqi {

/// A library's thumbnails, names and notes, under a search box, a choice of tag and an order.
/// Rows are the library's.
class FormationList : public QWidget {
    Q_OBJECT

public:
    /// The formations' records come from `matches`, each time that the list is shown.
    FormationList(FormationLibrary& library, Library matches);

    /// Does not emit `chosen`. -1 for none.
    void highlight(int row);

signals:
    void chosen(int row);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offerTags();
    void sort(int order);
    QModelIndex shownHighlight() const;
    void showHighlight();

    const Game& game_;
    Library matches_;
    FormationListModel entries_;
    QSortFilterProxyModel tagged_;
    QSortFilterProxyModel matching_;
    QPersistentModelIndex highlighted_;
    QLineEdit* search_ = withName("search", new QLineEdit);
    QComboBox* tags_ = withName("formationTag", new QComboBox);
    QComboBox* order_ = withName("formationOrder", new QComboBox);
    QListView* list_;
    BackgroundJob countingRecords_;
};

} // namespace zhanqi
