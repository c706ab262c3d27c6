#pragma once

#include "views/library/formation_list_model.h"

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
    explicit FormationList(FormationLibrary& library);

    /// Does not emit `chosen`. -1 for none.
    void highlight(int row);
    void setRecords(const FormationRecords& records) { entries_.setRecords(records); }

signals:
    void chosen(int row);

private:
    void offerTags();
    void sort(int order);
    QModelIndex shownHighlight() const;
    void showHighlight();

    FormationListModel entries_;
    QSortFilterProxyModel tagged_;
    QSortFilterProxyModel matching_;
    QPersistentModelIndex highlighted_;
    QLineEdit* search_ = new QLineEdit;
    QComboBox* tags_ = new QComboBox;
    QComboBox* order_ = new QComboBox;
    QListView* list_;
};

} // namespace zhanqi
