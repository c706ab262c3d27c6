#pragma once

#include "views/game/game_look.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace zhanqi {

/// Sets one position for print, and copies or saves it. It closes once it has.
class DiagramDialog : public QDialog {
public:
    /// `notes` gives the labels and marks, and `moves` how many have been played.
    DiagramDialog(const GameLook& look, Snapshot snapshot, DiagramOptions notes, int moves, QWidget* parent);

    bool hasCopied() const { return hasCopied_; }

private:
    Drawing drawing() const;
    void showPreview();
    void copy();
    void save();

    const GameLook& look_;
    Snapshot snapshot_;
    DiagramOptions notes_;
    bool hasCopied_ = false;
    QLabel* preview_ = new QLabel;
    QLineEdit* caption_ = new QLineEdit;
    QSpinBox* firstMove_ = new QSpinBox;
    QSpinBox* firstNumber_ = new QSpinBox;
    QCheckBox* cropped_;
    QCheckBox* coordinates_;
    QCheckBox* withNotes_;
};

} // namespace zhanqi
