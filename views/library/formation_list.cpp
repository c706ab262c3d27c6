#include "views/library/formation_list.h"

#include "views/game/game_look.h"
#include "views/library/formation_entry.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace zhanqi {
namespace {

/// It never selects a row by itself, since the commands beside it act on what its owner has highlighted. It reports a
/// click of any button, and moving through the list by key, as a click.
class ChoosingList : public QListView {
protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& /*index*/,
                                                         const QEvent* /*event*/) const override {
        return QItemSelectionModel::NoUpdate;
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QModelIndex before = currentIndex();
        QListView::keyPressEvent(event);
        if (currentIndex() != before && currentIndex().isValid()) {
            emit clicked(currentIndex());
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QListView::mouseReleaseEvent(event);
        if (const QModelIndex index = indexAt(event->pos()); event->button() != Qt::LeftButton && index.isValid()) {
            emit clicked(index);
        }
    }
};

} // namespace

FormationList::FormationList(FormationLibrary& library, Library matches)
    : game_(library.game()), matches_(std::move(matches)), entries_(library), list_(new ChoosingList) {
    tagged_.setSourceModel(&entries_);
    tagged_.setFilterRole(FormationListModel::TagsRole);
    tagged_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    matching_.setSourceModel(&tagged_);
    matching_.setFilterRole(FormationListModel::SearchRole);
    matching_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    matching_.setSortLocaleAware(true);
    tags_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bindText(tags_, "accessibleName", Tr::later("Tags"));
    bindText(order_, "accessibleName", Tr::later("Order"));
    search_->setClearButtonEnabled(true);
    bindText(search_, "placeholderText", [&look = lookOf(library.game())] { return look.formationWords().search; });
    bindText(list_, "accessibleName", [&look = lookOf(library.game())] { return look.formationWords().plural; });
    list_->setObjectName("formations");
    list_->setModel(&matching_);
    list_->setItemDelegate(new FormationDelegate(list_));
    list_->setUniformItemSizes(true);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* choices = new QWidget;
    setLayoutOf(choices, hbox({{tags_, 1}, {order_, 1}}));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayoutOf(this, vbox({hbox({{search_, 1}, makeFold(Tr::later("Filters"), choices)}), choices, {list_, 1}}));

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        matching_.setFilterFixedString(text.trimmed());
        showHighlight();
    });
    connect(tags_, &QComboBox::currentIndexChanged, this, [this] {
        const QString tag = tags_->currentData().toString();
        tagged_.setFilterFixedString(tag.isEmpty() ? tag : '\n' + tag + '\n');
        showHighlight();
    });
    connect(order_, &QComboBox::currentIndexChanged, this, &FormationList::sort);
    connect(list_, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(tagged_.mapToSource(matching_.mapToSource(index)).row()); });
    connect(&entries_, &QAbstractItemModel::rowsInserted, this, &FormationList::offerTags);
    connect(&entries_, &QAbstractItemModel::rowsRemoved, this, &FormationList::offerTags);
    connect(&entries_, &QAbstractItemModel::dataChanged, this, &FormationList::offerTags);
    whenRestyled(this, [this] {
        const int order = std::max(0, order_->currentIndex());
        order_->clear();
        order_->addItems({Tr::tr("Newest first"), Tr::tr("By name"), Tr::tr("Most played"), Tr::tr("Best score")});
        order_->setCurrentIndex(order);
        offerTags();
    });
}

void FormationList::showEvent(QShowEvent* event) {
    if (event->spontaneous() || countingRecords_.isRunning()) {
        return;
    }
    countingRecords_.start(
        [matches = matches_, game = &game_](const std::stop_token& stop) {
            matches.update({.stop = stop});
            return FormationRecords(matches, *game);
        },
        [this](const FormationRecords& records) { entries_.setRecords(records); },
        // Formations can be used without their records, and the page of replays tells what is wrong.
        [this](const Reason& /*reason*/) { entries_.setRecords({}); });
}

void FormationList::offerTags() {
    const QVariant chosen = tags_->currentData();
    tags_->clear();
    tags_->addItem(Tr::tr("Any tag"));
    for (const QString& tag : entries_.tags()) {
        tags_->addItem(tag, tag);
    }
    tags_->setCurrentIndex(std::max(0, tags_->findData(chosen)));
}

void FormationList::sort(int order) {
    constexpr std::array<int, 3> kRoles{Qt::DisplayRole, FormationListModel::GamesRole, FormationListModel::ScoreRole};
    if (order > 0) {
        matching_.setSortRole(kRoles[order - 1]);
    }
    // The library has the newest first.
    matching_.sort(order > 0 ? 0 : -1, order > 1 ? Qt::DescendingOrder : Qt::AscendingOrder);
    showHighlight();
}

QModelIndex FormationList::shownHighlight() const {
    return matching_.mapFromSource(tagged_.mapFromSource(highlighted_));
}

void FormationList::highlight(int row) {
    highlighted_ = entries_.index(row, 0);
    if (highlighted_.isValid() && !shownHighlight().isValid()) {
        search_->clear();
        tags_->setCurrentIndex(0);
    }
    showHighlight();
}

void FormationList::showHighlight() {
    list_->selectionModel()->setCurrentIndex(shownHighlight(), QItemSelectionModel::ClearAndSelect);
}

} // namespace zhanqi
