#pragma once

#include "views/library/match_library.h"
#include "views/panels/page.h"
#include "views/text/tr.h"

#include <QLabel>
#include <QTableView>

namespace zhanqi {

/// The match library. It lists the folder afresh each time that it is shown.
class LibraryPage : public Page {
    Q_OBJECT

public:
    explicit LibraryPage(const MatchFolder& folder);

    /// Imports files and folders behind a progress dialog that can cancel it.
    void import(const QStringList& sources);

    QString menuTitle() const override { return Tr::tr("&Replays"); }

signals:
    void openWanted(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpTable();
    QList<int> selectedRows() const;
    void removeSelected();
    void showStatus();

    MatchLibrary library_;
    QTableView* table_ = new QTableView;
    QLabel* status_;
    QAction* open_;
    QAction* remove_;
    QAction* unreadable_;
};

} // namespace zhanqi
