#include "views/style/limited_edits.h"

#include <QKeyEvent>
#include <QMimeData>

namespace zhanqi {
namespace {

/// At most `limit` characters, without cutting one in half.
QString head(const QString& text, qsizetype limit) {
    return text.left(text.size() > limit && text[limit].isLowSurrogate() ? limit - 1 : limit);
}

} // namespace

CommentEdit::CommentEdit() {
    setTabChangesFocus(true);
    whenRestyled(this, [this] { showNotice(false); });
    connect(this, &QPlainTextEdit::textChanged, this, [this] { showNotice(false); });
}

void CommentEdit::setComment(const QString& comment) {
    const QString shown = head(comment, kLongestComment);
    rest_ = comment.mid(shown.size());
    setPlainText(shown);
    showNotice(false);
}

void CommentEdit::showNotice(bool refused) {
    const QString wording = refused ? Tr::tr("A comment can have at most %L1 characters.")
                                    : Tr::tr("Only the first %L1 characters are shown. The rest is kept.");
    notice_->setText(wording.arg(kLongestComment));
    notice_->setVisible(refused || !rest_.isEmpty());
}

bool CommentEdit::hasRoomFor(qsizetype characters) {
    const qsizetype staying = toPlainText().size() - textCursor().selectedText().size();
    const bool fits = staying + characters <= kLongestComment;
    showNotice(!fits);
    return fits;
}

void CommentEdit::insertFromMimeData(const QMimeData* source) {
    if (hasRoomFor(source->text().size())) {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

void CommentEdit::keyPressEvent(QKeyEvent* event) {
    const QString typed = event->text();
    const bool writes = !typed.isEmpty() && (typed.front().isPrint() || typed == "\r") &&
                        !event->modifiers().testFlag(Qt::ControlModifier);
    if (!writes || hasRoomFor(typed.size())) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void NameEdit::setName(const QString& name) {
    whole_ = name;
    shown_ = head(name, kLongestName);
    setText(shown_);
    setCursorPosition(0);
}

QComboBox* makeTitleBox(const QStringList& titles, const QString& suggestion) {
    auto* box = new QComboBox;
    box->setEditable(true);
    // Or a new title that begins an old one could not be typed.
    box->setCompleter(nullptr);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->lineEdit()->setMaxLength(kLongestName);
    box->lineEdit()->setPlaceholderText(suggestion);
    box->addItems(titles);
    box->setCurrentText(suggestion);
    return box;
}

QString titleIn(const QComboBox& box) {
    const QString title = box.currentText().simplified();
    return title.isEmpty() ? box.lineEdit()->placeholderText() : title;
}

} // namespace zhanqi
