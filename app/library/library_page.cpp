#include "app/library/library_page.h"

#include "app/library/library_files.h"
#include "app/navigator.h"
#include "app/new_record.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "views/library/library_text.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/text/reason_text.h"

#include <QFileDialog>
#include <QShowEvent>

namespace zhanqi {

LibraryPage::LibraryPage(Navigator& navigator)
    : navigator_(navigator), workspace_(navigator.workspace()), library_(workspace_.library()) {
    makeActions();
    layOut();
    showsGames_->setChecked(true);
    formations_->setIsNew([this](const Game& game, const Formation& formation) {
        return workspace_.formations(game).rowOf(formation) < 0;
    });

    connect(search_, &QLineEdit::textChanged, this, &LibraryPage::runQuery);
    connect(filters_, &FilterBar::changed, this, &LibraryPage::runQuery);
    connect(collections_, &CollectionList::chosen, this, &LibraryPage::runQuery);
    connect(browser_, &MatchBrowser::gamesChanged, this, &LibraryPage::refresh);
    connect(browser_, &MatchBrowser::tagsChanged, this, [this] {
        const bool wasByTag = !collections_->tag().isEmpty();
        try {
            facets_.tags = tagCountsOf(library_);
        } catch (const Refusal& refusal) {
            fail(refusal.reason());
        }
        collections_->setContent(facets_);
        if (wasByTag) {
            runQuery();
        }
    });
    connect(&browser_->model(), &MatchListModel::failed, this, &LibraryPage::fail, Qt::QueuedConnection);
    connect(formations_, &FormationReportView::keepWanted, this, &LibraryPage::addToFormations);
    connect(formations_, &FormationReportView::gamesWanted, this, [this](const PlayedFormation& played) {
        subset_.description = Tr::later("With that formation");
        subset_.formations = {played.canonical};
        showsGames_->trigger();
    });
    whenRestyled(this, [this] {
        if (isVisible()) {
            runQuery();
        }
    });
}

void LibraryPage::makeActions() {
    showsGames_ = makeAction(this, Tr::later("Games"), {"F5"}, [this] { runQuery(); });
    showsFormations_ = makeAction(this, Tr::later("Formation statistics"), {"F6"}, [this] {
        if (std::exchange(subset_.formations, std::nullopt)) {
            subset_.description = subset_.like ? Tr::later("Like your formation") : Text();
        }
        runQuery();
    });
    for (const GameLook* look : allLooks()) {
        for (const auto& command : look->info().libraryCommands) {
            gamesCommands_ += makeAction(this, command.name, command.keys,
                                         [this, look, &command] { command.run(contextFor(look->game())); });
        }
    }
    clear_ = makeAction(this, Tr::later("Clear the filters"), {}, [this] {
        clearFilters();
        runQuery();
    });
    importFiles_ = makeAction(this, Tr::later("Import files…"), {"Ctrl+Shift+I"}, [this] {
        import(askOpenPaths(this, {Tr::tr("Games"), matchPatterns()}, true));
    });
    importFolder_ = makeAction(this, Tr::later("Import a folder…"), {"Ctrl+I"}, [this] {
        if (const QString source = QFileDialog::getExistingDirectory(this, Tr::tr("Import a folder…"));
            !source.isEmpty()) {
            import({source});
        }
    });
    rename_ = makeAction(this, Tr::later("Rename the collection…"), {"F2"}, [this] { renameCollection(); });
    remove_ = makeAction(this, Tr::later("Remove the collection"), {}, [this] { removeCollection(); });
    showUnreadable_ = makeAction(this, Tr::later("Some files cannot be read…"), {}, [this] {
        const auto count = static_cast<int>(unreadable_.size());
        listProblems(this, Tr::tr("%n file(s) in the library cannot be read.", nullptr, count), unreadable_);
    });
}

void LibraryPage::layOut() {
    search_->setClearButtonEnabled(true);
    bindText(search_, "placeholderText", Tr::later("Search players, comments, file names, openings and results"));
    collections_->setContextMenuPolicy(Qt::ActionsContextMenu);
    collections_->addActions({rename_, remove_});
    setScaledWidth(collections_, 170);
    views_->addWidget(browser_);
    views_->addWidget(formations_);
    QAction* play =
        makeAction(this, Tr::later("Play a game"), {}, [this] { navigator_.playOf(navigator_.game()).playAtOnce(); });
    welcome_ = makeInvitation(
        Tr::later("No games here yet"),
        Tr::later("Every game that you finish is kept here. You can import QQ replays and Gomoku files too."),
        {play, importFiles_});
    views_->addWidget(welcome_);

    QToolButton* more =
        makeMoreButton(browser_->menuActions() + QList<QAction*>{nullptr} + gamesCommands_ + QList<QAction*>{nullptr} +
                       makeNewRecordActions(this, navigator_) + QList<QAction*>{importFolder_, rename_, remove_});
    QBoxLayout* top = hbox({{tabRow({showsGames_, showsFormations_}), 2},
                            {search_, 4},
                            makeFold(Tr::later("Filters"), filters_),
                            makeButton(clear_),
                            more},
                           10);
    QBoxLayout* side = vbox({{collections_, 1}, makeButton(importFiles_)});
    QBoxLayout* bottom = hbox({{status_, 3}, {makeButton(showUnreadable_, "warning"), 1}});
    setLayoutOf(this, hbox({side, {vbox({top, filters_, {views_, 1}, bottom}, 6), 1}}, 10), {12, 8, 12, 8});
}

void LibraryPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        refresh();
    }
}

void LibraryPage::refresh() {
    browser_->model().setOrders({});
    runQuery();
    // Starting again would throw away the part of a large collection that has been read.
    isUpdateDue_ = updating_.isRunning();
    if (isUpdateDue_) {
        return;
    }
    struct Updated {
        std::vector<FileProblem> unreadable;
        Facets facets;
        MatchListModel::Orders orders;
    };
    percentUpdated_ = 0;
    const auto tell = updating_.channel<int>([this](const int& percent) {
        percentUpdated_ = percent;
        showStatus();
    });
    updating_.start(
        [library = library_, tell](const std::stop_token& stop) {
            int told = 0;
            const auto report = [&](double share) {
                if (const int percent = static_cast<int>(100 * share); percent > told) {
                    tell(told = percent);
                }
            };
            std::vector<FileProblem> problems = library.update({report, stop});
            return Updated{std::move(problems), facetsOf(library), MatchListModel::allOrders(library)};
        },
        [this](Updated updated) {
            if (isUpdateDue_) {
                refresh();
                return;
            }
            unreadable_ = std::move(updated.unreadable);
            facets_ = std::move(updated.facets);
            failure_.reset();
            collections_->setContent(facets_);
            filters_->setFacets(facets_);
            browser_->model().setOrders(std::move(updated.orders));
            runQuery();
        },
        [this](const Reason& reason) { fail(reason); });
    showStatus();
}

void LibraryPage::fail(const Reason& reason) {
    failure_ = reason;
    if (callsForUpdate(reason)) {
        // Its ids have gone with it.
        subset_.ids.reset();
        refresh();
    }
    showStatus();
}

void LibraryPage::clearFilters() {
    const QSignalBlocker quietly(search_);
    search_->clear();
    filters_->clear();
    subset_ = {};
}

void LibraryPage::showGames(const std::vector<qint64>& ids, const Text& description) {
    clearFilters();
    collections_->choose({});
    subset_ = {.description = description, .ids = ids};
    showsGames_->trigger();
}

void LibraryPage::showFormationsLike(const Game& game, const Formation& formation) {
    clearFilters();
    collections_->choose({});
    filters_->chooseGame(game);
    subset_ = {.description = Tr::later("Like your formation"), .like = formation, .gameOfLike = &game};
    showsFormations_->trigger();
}

MatchFilter LibraryPage::filter() const {
    MatchFilter all = filters_->filter();
    all.collections = collections_->collections();
    all.tag = collections_->tag();
    all.words = soughtWords(search_->text(), facets_);
    all.ids = subset_.ids;
    all.formations = subset_.formations;
    return all;
}

QStringList LibraryPage::chosenCollectionsOf(const Facets::OfGame& game) const {
    QStringList chosen = collections_->collections();
    chosen.removeIf([&](const QString& collection) { return !game.collections.contains(collection); });
    return chosen;
}

const Game& LibraryPage::armyGame() const {
    std::vector<const Game*> candidates{subset_.like ? subset_.gameOfLike : filters_->game()};
    for (const Facets::OfGame& own : facets_.games) {
        if (collections_->collections().isEmpty() || !chosenCollectionsOf(own).isEmpty()) {
            candidates.push_back(own.game);
        }
    }
    std::ranges::copy(allGames(), std::back_inserter(candidates));
    const auto found =
        std::ranges::find_if(candidates, [](const Game* game) { return game != nullptr && hasArmies(*game); });
    return found != candidates.end() ? **found : *allGames().front();
}

void LibraryPage::runQuery() {
    showsFormations_->setEnabled(hasArmies(filters_->game() != nullptr ? *filters_->game() : armyGame()));
    showsGames_->setChecked(showsGames_->isChecked() || !showsFormations_->isEnabled());
    MatchFilter wanted = filter();
    try {
        if (showsFormations_->isChecked()) {
            formations_->setReport(armyGame(), exploreFormations(library_, armyGame(), wanted, subset_.like),
                                   filters_->playerName());
            browser_->clearSelection();
        } else {
            if (subset_.like && !wanted.formations) {
                const FormationReport alike = exploreFormations(library_, armyGame(), wanted, subset_.like);
                std::ranges::transform(alike.formations, std::back_inserter(wanted.formations.emplace()),
                                       &PlayedFormation::canonical);
            }
            browser_->setFilter(wanted);
        }
    } catch (const Refusal& refusal) {
        QMetaObject::invokeMethod(
            this, [this, reason = refusal.reason()] { fail(reason); }, Qt::QueuedConnection);
    }
    showStatus();
}

void LibraryPage::showStatus() {
    const MatchListModel& games = browser_->model();
    QStringList parts{showsGames_->isChecked()
                          ? Tr::tr("%1 of %n game(s)", nullptr, games.total()).arg(games.rowCount())
                          : lookOf(armyGame()).title()};
    if (subset_.description) {
        parts += subset_.description();
    }
    if (updating_.isRunning()) {
        parts += Tr::tr("Reading the library…") + (percentUpdated_ > 0 ? QString(" %1%").arg(percentUpdated_) : "");
    }
    if (const std::optional<Reason> notice = indexNotice(library_.folder())) {
        parts += reasonText(*notice);
    }
    status_->setText(failure_ ? reasonText(*failure_) : parts.join(" · "));
    clear_->setVisible(!filters_->isClear() || !search_->text().isEmpty() || subset_.description);
    const bool isEmpty =
        showsGames_->isChecked() && games.rowCount() == 0 && !clear_->isVisible() && collections_->tag().isEmpty();
    if (isEmpty) {
        browser_->clearSelection();
        views_->setCurrentWidget(welcome_);
    } else {
        views_->setCurrentWidget(showsGames_->isChecked() ? static_cast<QWidget*>(browser_) : formations_);
    }
    rename_->setEnabled(collections_->chosenImport().has_value());
    remove_->setVisible(rename_->isEnabled());
    showUnreadable_->setVisible(!unreadable_.empty());
}

void LibraryPage::import(const QStringList& sources) {
    const std::optional<ImportReport> report = importInteractively(this, library_, sources);
    if (report && !report->collection.isEmpty()) {
        clearFilters();
        collections_->choose(report->collection);
        showsGames_->setChecked(true);
    }
    refresh();
    if (report) {
        tellOfImport(this, *report);
    }
}

LibraryContext LibraryPage::contextFor(const Game& game) const {
    const auto found = std::ranges::find(facets_.games, &game, &Facets::OfGame::game);
    const Facets::OfGame own = found == facets_.games.end() ? Facets::OfGame() : *found;
    const QString chosen = filters_->filter().rules;
    const QString rules = own.rules.contains(chosen) ? chosen : own.rules.value(0);
    return {rules.toStdString(), chosenCollectionsOf(own), navigator_};
}

void LibraryPage::renameCollection() {
    const Collection collection = collections_->chosenImport().value();
    if (const auto title = askName(this, Tr::tr("Name of the collection"), collection.title)) {
        trySaving(this, {}, [&] { library_.tags().setTitle(collection.id, *title); });
        refresh();
    }
}

void LibraryPage::removeCollection() {
    const Collection collection = collections_->chosenImport().value();
    const QString question = Tr::tr("Remove “%1” and its %n game(s)? A game that no other collection has is gone, with "
                                    "your tags and comments. The files that you imported are not touched.",
                                    nullptr, collection.games);
    if (!confirm(this, question.arg(collection.title), Tr::tr("Remove"))) {
        return;
    }
    const auto work = [&](const Progress& progress) { library_.removeCollection(collection.id, progress); };
    trySaving(this, {}, [&] { runWithProgress(this, Tr::tr("Deleting…"), work); });
    collections_->choose({});
    refresh();
}

void LibraryPage::addToFormations(const PlayedFormation& played) {
    const QString player = filters_->playerName();
    FormationRecord record{.game = &armyGame(),
                           .formation = played.formation,
                           .name = player.isEmpty() ? Tr::tr("From the replays") : Tr::tr("%1's formation").arg(player),
                           .notes = Tr::tr("Played %n time(s)", nullptr, played.armies)};
    if (played.tally.games() > 0) {
        record.notes += " · " + Tr::tr("Score %1").arg(scoreText(played.tally));
    }
    trySaving(this, {}, [&] { workspace_.formations(armyGame()).add(record); });
}

} // namespace zhanqi
