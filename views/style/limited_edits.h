#pragma once

#include "views/style/widgets.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

/// Fields for text that may come from a file. Laying out a long word takes time that grows with its square, so each
/// shows and takes only so much. What a file holds past the limit is kept.
namespace zhanqi {

inline constexpr int kLongestComment = 10'000;
inline constexpr int kLongestName = 200;

class CommentEdit : public QPlainTextEdit {
public:
    CommentEdit();

    void setComment(const QString& comment);
    /// What is shown, and then whatever was past the limit.
    QString comment() const { return toPlainText() + rest_; }
    /// For the owner to lay out. It shows while the limit is in the way.
    QLabel* notice() const { return notice_; }

protected:
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Says why if it has not.
    bool hasRoomFor(qsizetype characters);
    void showNotice(bool refused);

    QString rest_;
    QLabel* notice_ = withName("limit", makeLabel({}, "quiet"));
};

class NameEdit : public QLineEdit {
public:
    NameEdit() { setMaxLength(kLongestName); }

    void setName(const QString& name);
    /// The whole of the name that was set, until what is shown of it is changed.
    QString name() const { return text() == shown_ ? whole_ : text(); }

private:
    QString whole_;
    QString shown_;
};

/// Offers the titles, and takes a new one. It shows the suggestion, which also stands for none.
QComboBox* makeTitleBox(const QStringList& titles, const QString& suggestion);
QString titleIn(const QComboBox& box);

} // namespace zhanqi
