#pragma once

#include "app/library/match_browser.h"
#include "core/session/background_job.h"
#include "core/session/workspace.h"
#include "views/library/collection_list.h"
#include "views/library/filter_bar.h"
#include "views/library/formation_report_view.h"
#include "views/panels/page.h"
#include "views/replay/studio_context.h"
#include "views/style/widgets.h"
#include "views/text/tr.h"

#include <QStackedWidget>

namespace zhanqi {

class Navigator;

/// The match library: the games that meet the filters, or their formations. It shows what the index has at once, and
/// brings that up to date in the background each time that it is shown.
class LibraryPage : public Page {
    Q_OBJECT

public:
    explicit LibraryPage(Navigator& navigator);

    /// Imports files and folders behind a progress dialog that can cancel it.
    void import(const QStringList& sources);
    /// These two replace the filters.
    void showGames(const std::vector<qint64>& ids, const Text& description);
    void showFormationsLike(const Game& game, const Formation& formation);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A part of the library that another screen has pointed to, on top of the filters.
    struct Subset {
        Text description;
        std::optional<std::vector<qint64>> ids;
        std::optional<std::vector<Formation>> formations;
        std::optional<Formation> like;
        const Game* gameOfLike = nullptr;
    };

    void makeActions();
    void layOut();
    void refresh();
    void fail(const Reason& reason);
    void clearFilters();
    MatchFilter filter() const;
    QStringList chosenCollectionsOf(const Facets::OfGame& game) const;
    /// The one whose formations are shown.
    const Game& armyGame() const;
    void runQuery();
    void showStatus();
    LibraryContext contextFor(const Game& game) const;
    void renameCollection();
    void removeCollection();
    void addToFormations(const PlayedFormation& played);

    Navigator& navigator_;
    Workspace& workspace_;
    Library library_;
    Facets facets_;
    std::vector<FileProblem> unreadable_;
    std::optional<Reason> failure_;
    Subset subset_;
    /// Whether the files have changed since the running update began.
    bool isUpdateDue_ = false;
    int percentUpdated_ = 0;

    QLineEdit* search_ = withName("filter", new QLineEdit);
    FilterBar* filters_ = new FilterBar;
    CollectionList* collections_ = new CollectionList;
    QStackedWidget* views_ = new QStackedWidget;
    MatchBrowser* browser_ = new MatchBrowser(navigator_);
    FormationReportView* formations_ = new FormationReportView;
    /// In place of an empty list.
    QWidget* welcome_ = nullptr;
    QLabel* status_ = withName("status", makeLabel({}, "quiet"));
    QAction* showsGames_ = nullptr;
    QAction* showsFormations_ = nullptr;
    QList<QAction*> gamesCommands_;
    QAction* clear_ = nullptr;
    QAction* importFiles_ = nullptr;
    QAction* importFolder_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* showUnreadable_ = nullptr;
    BackgroundJob updating_;
};

} // namespace zhanqi
