#include "views/library/formation_list.h"

#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace zhanqi {
namespace {

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return FormationLibrary::kThumbnailSize + QSize(8, 8);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(option.rect, selected ? option.palette.highlight() : option.palette.base());
        painter->drawPixmap(option.rect.topLeft() + QPoint(4, 4), index.data(Qt::DecorationRole).value<QPixmap>());
        QRect words = option.rect.adjusted(FormationLibrary::kThumbnailSize.width() + 12, 4, -4, -2);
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
        painter->drawText(words, Qt::TextWordWrap, index.data(FormationLibrary::NotesRole).toString());
        painter->restore();
    }
};

/// Reports moving through the list by key as a click, and nothing when the model alone moves the current row.
class ChoosingList : public QListView {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        const QModelIndex before = currentIndex();
        QListView::keyPressEvent(event);
        if (currentIndex() != before && currentIndex().isValid()) {
            emit clicked(currentIndex());
        }
    }
};

} // namespace

FormationList::FormationList() : list_(new ChoosingList) {
    matching_.setFilterRole(FormationLibrary::SearchRole);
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

    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { matching_.setFilterFixedString(text.trimmed()); });
    connect(list_, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(matching_.mapToSource(index).row()); });
}

void FormationList::highlight(int row) {
    const QModelIndex source = matching_.sourceModel()->index(row, 0);
    if (source.isValid() && !matching_.mapFromSource(source).isValid()) {
        search_->clear();
    }
    list_->clearSelection();
    list_->setCurrentIndex(matching_.mapFromSource(source));
}

} // namespace zhanqi
