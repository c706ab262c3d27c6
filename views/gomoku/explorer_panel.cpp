#include "views/gomoku/explorer_panel.h"

#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/opening/opening_book.h"
#include "views/game/narration.h"
#include "views/gomoku/explorer_signs.h"
#include "views/gomoku/gomoku_look.h"
#include "views/library/library_text.h"
#include "views/text/reason_text.h"

#include <QShortcut>

namespace zhanqi::gomoku {
namespace {

constexpr std::size_t kGamesListed = 50;

} // namespace

ExplorerPanel::ExplorerPanel(const StudioContext& studio) : studio_(studio) {
    // The board has the action, since a hidden widget's shortcut does not work.
    toggle_ = makeAction(&studio.board, Tr::later("Explorer"), {"E"}, {});
    listAll_ = makeAction(this, Tr::later("Show them in the library"), {}, [this] {
        studio_.navigation.showLibraryGames(found_.games, Tr::later("From the explorer's position"));
    });
    source_->setMenu(sources_);
    source_->setFocusPolicy(Qt::TabFocus);
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    moves_->setRootIsDecorated(false);
    moves_->setColumnCount(3);
    moves_->setColumnWidth(0, 58);
    moves_->setColumnWidth(1, 64);
    moves_->setMouseTracking(true);
    moves_->setFocusPolicy(Qt::TabFocus);
    games_->setFocusPolicy(Qt::TabFocus);
    games_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    bindText(moves_, "accessibleName", Tr::later("Explorer"));
    bindText(games_, "accessibleName", Tr::later("Games"));
    moves_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    games_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    setLayoutOf(this, vbox({source_, {moves_, 3}, count_, {games_, 2}, makeButton(listAll_)}, 4));

    const auto play = [this](const QModelIndex& index) { studio_.line.preview({{found_.moves[index.row()].move}}); };
    connect(moves_, &QTreeWidget::clicked, this, play);
    auto* playByKey = new QShortcut(moves_);
    playByKey->setKeys({Qt::Key_Return, Qt::Key_Enter});
    playByKey->setContext(Qt::WidgetShortcut);
    connect(playByKey, &QShortcut::activated, this, [this, play] {
        if (moves_->currentIndex().isValid()) {
            play(moves_->currentIndex());
        }
    });
    connect(moves_, &QTreeWidget::entered, this, [this](const QModelIndex& index) {
        const Move move = found_.moves[index.row()].move;
        studio_.board.board().setHint(move.namesPoint() ? std::optional(move) : std::nullopt);
    });
    connect(games_, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { openGame(item->data(Qt::UserRole).toString()); });
    connect(&studio.line, &ReplayLine::moved, this, &ExplorerPanel::explore);
    whenRestyled(this, [this] {
        moves_->setHeaderLabels({Tr::tr("Move", "a column of moves"), Tr::tr("Games", "how many"), Tr::tr("Score")});
        offerCollections();
        explore();
    });
}

void ExplorerPanel::open(const QStringList& collections) {
    chosen_ = collections;
    toggle_->setChecked(true);
    offerCollections();
    explore();
}

Start ExplorerPanel::start() const {
    Start first = positionOf(*studio_.line.snapshotAt(0));
    first.options = studio_.line.header().options;
    return first;
}

std::vector<CanonicalPosition> ExplorerPanel::positionsTo(int ply) const {
    return game().symmetries().positionsAlong(start(), studio_.line.movesTo(ply));
}

void ExplorerPanel::openGame(const QString& path) {
    const quint64 key = positionsTo(studio_.line.ply()).back().key;
    if (studio_.navigation.openLibraryGame(path)) {
        const std::vector<CanonicalPosition> positions = positionsTo(studio_.line.length());
        const auto found = std::ranges::find(positions, key, &CanonicalPosition::key);
        studio_.line.goTo(found == positions.end() ? 0 : static_cast<int>(found - positions.begin()));
    }
}

void ExplorerPanel::showEvent(QShowEvent* /*event*/) {
    updateLibrary();
    explore();
}

void ExplorerPanel::updateLibrary() {
    if (updating_.isRunning()) {
        return;
    }
    updating_.start(
        [library = studio_.library](const std::stop_token& stop) {
            library.update({.stop = stop});
            return collectionsOf(library);
        },
        [this](const std::vector<Collection>& collections) {
            collections_ = collections;
            chosen_.removeIf(
                [&](const QString& id) { return std::ranges::count(collections, id, &Collection::id) == 0; });
            offerCollections();
            explore();
        },
        [this](const Reason& reason) { count_->setText(reasonText(reason)); });
}

void ExplorerPanel::offerCollections() {
    sources_->clear();
    const auto offer = [this](QString title, const QString& id, bool isChosen) {
        QAction* action = sources_->addAction(title.replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(isChosen);
        const auto choose = [this, id] {
            if (id.isEmpty()) {
                chosen_.clear();
            } else if (chosen_.removeAll(id) == 0) {
                chosen_ += id;
            }
            offerCollections();
            explore();
        };
        // Later, since choosing makes the menu anew.
        connect(action, &QAction::triggered, this, choose, Qt::QueuedConnection);
        return isChosen ? QStringList{title} : QStringList();
    };
    QStringList titles = offer(Tr::tr("All games"), {}, chosen_.isEmpty());
    for (const Collection& collection : collections_) {
        titles += offer(collectionTitle(collection), collection.id, chosen_.contains(collection.id));
    }
    source_->setText(fontMetrics().elidedText(titles.join(", "), Qt::ElideRight, 210));
    source_->setAccessibleName(Tr::tr("Collections"));
}

void ExplorerPanel::explore() {
    if (!isVisible()) {
        return;
    }
    found_ = {};
    games_->clear();
    try {
        found_ = explorePosition(studio_.library, chosen_, game(), start(), studio_.line.place());
        showGames();
    } catch (const Refusal& refusal) {
        count_->setText(reasonText(refusal.reason()));
        if (callsForUpdate(refusal.reason())) {
            updateLibrary();
        }
    }
    listAll_->setEnabled(!found_.games.empty());
    showMoves();
    showSigns();
}

void ExplorerPanel::showSigns() {
    const Snapshot& shown = studio_.line.snapshot();
    std::vector<Point> stones;
    for (const SeenPiece& stone : playingOrder(shown)) {
        stones.push_back(stone.point);
    }
    const bool fitsBook = rulesNamed(studio_.line.header().options.rules()) == Rules::Renju &&
                          std::ranges::count(shown.pieces, White, &SeenPiece::seat) == std::ssize(stones) / 2 &&
                          shown.turn == std::ssize(stones) % 2;
    const std::vector<RatedMove> booked = fitsBook ? OpeningBook::builtIn().movesAfter(stones) : Fifths();
    BoardScene& board = studio_.board.board();
    board.setOverlay(Overlay::Explored, [&board, played = found_.moves, booked](QPainter& painter) {
        paintExplored(painter, board.art(), played, booked);
    });
    count_->setText(
        joinParts({count_->text(), found_.moves.empty() ? QString() : Tr::tr("Blue: how often a move was played."),
                   booked.empty() ? QString() : Tr::tr("Green: its chance by Zhanqi's opening book.")},
                  "\n"));
}

void ExplorerPanel::showMoves() {
    moves_->clear();
    for (const ExploredMove& move : found_.moves) {
        const QString name = moveName(look(), move.move);
        auto* item = new QTreeWidgetItem(moves_, {name, QString::number(move.games), scoreText(move.tally)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(2, Qt::AlignCenter);
        item->setToolTip(
            2, Tr::tr("Of the games with a result: %1. The 95% interval is in brackets.").arg(tallyText(move.tally)));
    }
}

void ExplorerPanel::showGames() {
    const auto count = static_cast<int>(found_.games.size());
    int scored = 0;
    int continued = 0;
    for (const ExploredMove& move : found_.moves) {
        scored += move.tally.games();
        continued += move.games;
    }
    QStringList lines{count > 0 ? Tr::tr("%n game(s) reached this position.", nullptr, count)
                                : Tr::tr("No game in the library reached this position.")};
    if (scored > 0 && scored < continued) {
        lines += Tr::tr("Scores are from the %1 with a result.").arg(scored);
    }
    count_->setText(lines.join('\n'));
    for (const auto& match :
         summariesOf(studio_.library, std::span(found_.games).last(std::min(kGamesListed, found_.games.size())))) {
        if (match) {
            auto* item = new QListWidgetItem(briefText(*match));
            item->setData(Qt::UserRole, match->path);
            item->setToolTip(Qt::convertFromPlainText(item->text() + '\n' + match->origin));
            games_->insertItem(0, item);
        }
    }
}

StudioPanel makeExplorerPanel(const StudioContext& studio) {
    auto* panel = new ExplorerPanel(studio);
    return {panel, panel->toggle()};
}

void exploreLibrary(const LibraryContext& library) {
    if (const QWidget* studio = library.navigation.analyse(game(), game().blankStart({{kRules, library.rules}}))) {
        studio->findChild<ExplorerPanel*>()->open(library.collections);
    }
}

} // namespace zhanqi::gomoku
