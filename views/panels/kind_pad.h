#pragma once

#include "views/game/game_look.h"

#include <QWidget>

namespace zhanqi {

/// A button for each kind of piece, with which to answer what a hidden one is.
class KindPad : public QWidget {
    Q_OBJECT

public:
    KindPad();

    /// With every button enabled.
    void offer(const GameLook& look);
    /// Disables the button of an answer that was wrong.
    void ruleOut(Kind kind) { buttons_.at(kind)->setEnabled(false); }

signals:
    void chosen(zhanqi::Kind kind);

private:
    std::map<Kind, QWidget*> buttons_;
};

} // namespace zhanqi
