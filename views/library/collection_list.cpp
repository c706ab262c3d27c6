#include "views/library/collection_list.h"

#include "views/library/library_text.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace zhanqi {
namespace {

enum PartRole { CollectionRole = Qt::UserRole, TagRole, CountRole };

/// A name, and its number of games at the right.
class CountDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QString count = index.data(CountRole).toString();
        const QRect rect = option.rect.adjusted(8, 0, -8, 0);
        const int room = rect.width() - option.fontMetrics.horizontalAdvance(count) - 6;
        painter->fillRect(option.rect, selected ? option.palette.highlight() : option.palette.base());
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(rect, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(rect, Qt::AlignVCenter | Qt::AlignRight, count);
    }
};

} // namespace

CollectionList::CollectionList() {
    setObjectName("collections");
    bindText(this, "accessibleName", Tr::later("Collections"));
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new CountDelegate(this));
    connect(this, &QListWidget::itemSelectionChanged, this, &CollectionList::takeSelection);
    whenRestyled(this, [this] { fill(); });
}

void CollectionList::setContent(const Facets& facets) {
    listed_ = facets.collections;
    total_ = facets.total;
    tagCounts_ = facets.tags;
    tagCounts_[kFavourite] += 0;
    collections_.removeIf([&](const QString& id) { return std::ranges::count(listed_, id, &Collection::id) == 0; });
    tag_ = tagCounts_.contains(tag_) ? tag_ : QString();
    fill();
}

void CollectionList::choose(const QString& collection) {
    collections_ = collection.isEmpty() ? QStringList() : QStringList{collection};
    tag_.clear();
    fill();
}

void CollectionList::fill() {
    const QSignalBlocker quietly(this);
    clear();
    const auto add = [this](const QString& text, const QVariant& games, PartRole role, const QString& value,
                            bool isChosen) {
        auto* item = new QListWidgetItem(text, this);
        item->setData(CountRole, games);
        item->setData(role, value);
        item->setToolTip(Qt::convertFromPlainText(text));
        if (isChosen) {
            setCurrentItem(item, QItemSelectionModel::Select);
        }
    };
    add(Tr::tr("All games"), total_, CollectionRole, {}, collections_.isEmpty() && tag_.isEmpty());
    for (const Collection& each : listed_) {
        add(collectionTitle(each), each.games, CollectionRole, each.id, collections_.contains(each.id));
    }
    add("★ " + Tr::tr("Favourites"), tagCounts_.value(kFavourite), TagRole, kFavourite, tag_ == kFavourite);
    for (const auto& [tag, games] : std::as_const(tagCounts_).asKeyValueRange()) {
        if (tag != kFavourite) {
            add(tagsText({tag}), games, TagRole, tag, tag_ == tag);
        }
    }
}

void CollectionList::takeSelection() {
    collections_.clear();
    tag_.clear();
    for (const QListWidgetItem* item : selectedItems()) {
        collections_ += item->data(CollectionRole).toString();
        // Of several tags, the last that was chosen counts.
        tag_ = item->data(TagRole).isValid() ? item->data(TagRole).toString() : tag_;
    }
    collections_.removeAll(QString());
    emit chosen();
}

std::optional<Collection> CollectionList::chosenImport() const {
    const auto found = std::ranges::find(listed_, collections_.value(0), &Collection::id);
    const bool isImport =
        collections_.size() == 1 && tag_.isEmpty() && found != listed_.end() && found->id != kOwnCollection;
    return isImport ? std::optional(*found) : std::nullopt;
}

} // namespace zhanqi
