#pragma once

#include "views/library/formation_list_model.h"

#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace zhanqi {

/// A library's thumbnails, names and notes, under a search box. Rows are the library's.
class FormationList : public QWidget {
    Q_OBJECT

public:
    explicit FormationList(FormationLibrary& library);

    /// Does not emit `chosen`. -1 for none.
    void highlight(int row);

signals:
    void chosen(int row);

private:
    void showHighlight();

    FormationListModel entries_;
    QSortFilterProxyModel matching_;
    QPersistentModelIndex highlighted_;
    QLineEdit* search_ = new QLineEdit;
    QListView* list_;
};

} // namespace zhanqi
