#include "views/library/formation_list.h"

#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace zhanqi {
namespace {

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return FormationListModel::kThumbnailSize + QSize(8, 8);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(option.rect, selected ? option.palette.highlight() : option.palette.base());
        painter->drawPixmap(option.rect.topLeft() + QPoint(4, 4), index.data(Qt::DecorationRole).value<QPixmap>());
        QRect words = option.rect.adjusted(FormationListModel::kThumbnailSize.width() + 12, 4, -4, -2);
        QFont font = option.font;
        font.setBold(true);
        painter->setFont(font);
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(words, 0,
                          QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideRight, words.width()));

        words.setTop(words.top() + option.fontMetrics.height() + 2);
        font.setBold(false);
        font.setPixelSize(11);
        const int line = QFontMetrics(font).lineSpacing();
        words.setHeight(words.height() / line * line);
        painter->setFont(font);
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(words, Qt::TextWordWrap, index.data(FormationListModel::NotesRole).toString());
        painter->restore();
    }
};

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

FormationList::FormationList(FormationLibrary& library) : entries_(library), list_(new ChoosingList) {
    matching_.setSourceModel(&entries_);
    matching_.setFilterRole(FormationListModel::SearchRole);
    matching_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    search_->setObjectName("search");
    search_->setClearButtonEnabled(true);
    bindText(search_, "placeholderText", Tr::later("Search formations"));
    bindText(list_, "accessibleName", Tr::later("Formations"));
    list_->setObjectName("formations");
    list_->setModel(&matching_);
    list_->setItemDelegate(new EntryDelegate(list_));
    list_->setUniformItemSizes(true);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(search_);
    column->addWidget(list_, 1);

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        matching_.setFilterFixedString(text.trimmed());
        showHighlight();
    });
    connect(list_, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(matching_.mapToSource(index).row()); });
}

void FormationList::highlight(int row) {
    highlighted_ = matching_.sourceModel()->index(row, 0);
    if (highlighted_.isValid() && !matching_.mapFromSource(highlighted_).isValid()) {
        search_->clear();
    }
    showHighlight();
}

void FormationList::showHighlight() {
    list_->selectionModel()->setCurrentIndex(matching_.mapFromSource(highlighted_),
                                             QItemSelectionModel::ClearAndSelect);
}

} // namespace zhanqi
