#pragma once

#include "views/panels/portrait.h"

#include <QButtonGroup>

namespace zhanqi {

/// The faces of a game's characters, the levels, and a few words on the one that is chosen.
class OpponentPicker : public QWidget {
    Q_OBJECT

public:
    /// Keeps the references.
    OpponentPicker(const Game& game, const Scoreboard& scores);

    /// A level or the id of a character; or else empty.
    QString choice() const { return choices_.value(buttons_.checkedId()); }
    /// Anything else leaves none chosen. It emits nothing.
    void setChoice(const QString& choice);

signals:
    void chosen();

private:
    QToolButton* addChoice(const QString& choice, const char* role, QBoxLayout& row);

    const Game& game_;
    const Scoreboard& scores_;
    /// By the id of its button.
    QStringList choices_;
    QButtonGroup buttons_;
    Portrait* portrait_ = new Portrait(58);
};

} // namespace zhanqi
