#pragma once

#include "app/replay/replay_document.h"
#include "views/panels/message_box.h"

#include <QAction>

namespace zhanqi {

/// The commands that change a replay's tree as a whole, and undo and redo.
class EditActions : public QObject {
public:
    /// The board carries the shortcuts. Both must outlive it.
    EditActions(QWidget& board, MessageBox& message);

    /// The document must outlive its use here.
    void setDocument(ReplayDocument& document);
    QList<QAction*> all() const { return QList{undo_, redo_, remove_} + turnings_.values() + QList{merge_}; }
    /// Those that have buttons.
    QList<QAction*> frequent() const { return {undo_, redo_, remove_}; }

private:
    void enable();
    void merge();

    QWidget& board_;
    MessageBox& message_;
    ReplayDocument* document_ = nullptr;
    QAction* undo_;
    QAction* redo_;
    QAction* remove_;
    QAction* merge_;
    QMap<Turning, QAction*> turnings_;
};

} // namespace zhanqi
