#pragma once

#include "core/formats/match_header.h"
#include "core/game/match.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>

namespace zhanqi {

/// Saves a line of play, or a part of it, as an animated GIF.
class AnimationDialog : public QDialog {
public:
    /// The referee's view has `bottom` at the bottom, and a seat's has that seat.
    AnimationDialog(Match line, MatchHeader header, Viewpoint viewpoint, Seat bottom, QWidget* parent);

    /// Asks until the file is written, or the user gives up. True if it is written.
    bool run();
    /// Whether it has shown any viewpoint but the one that it was given.
    bool hasLookedAround() const { return hasLookedAround_; }

private:
    class Camera;

    Viewpoint viewpoint() const;
    void showPreview();
    /// Nothing if the user cancels. Throws Refusal.
    std::optional<QByteArray> record();

    Match line_;
    MatchHeader header_;
    Seat bottom_;
    bool hasLookedAround_ = false;
    QLabel* preview_ = new QLabel;
    QSpinBox* from_ = new QSpinBox;
    QSpinBox* to_ = new QSpinBox;
    QComboBox* viewpoints_ = new QComboBox;
    QDoubleSpinBox* seconds_ = new QDoubleSpinBox;
    QComboBox* sizes_ = new QComboBox;
};

} // namespace zhanqi
