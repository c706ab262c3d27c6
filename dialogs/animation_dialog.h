#pragma once

#include "core/session/replay_line.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSpinBox>

namespace zhanqi {

/// Saves a line of play, or a part of it, as an animated GIF.
class AnimationDialog : public QDialog {
public:
    /// The referee's view has `bottom` at the bottom, and a seat's has that seat. Keeps the reference.
    AnimationDialog(const ReplayLine& line, Seat bottom, QWidget* parent);

    /// Asks until the file is written, or the user gives up. True if it is written.
    bool run();

private:
    class Camera;

    Viewpoint viewpoint() const;
    void showPreview();
    /// Nothing if the user cancels. Throws Refusal.
    std::optional<QByteArray> record();

    const ReplayLine& line_;
    Seat bottom_;
    QLabel* preview_ = new QLabel;
    QSpinBox* from_ = withName("fromMove", new QSpinBox);
    QSpinBox* to_ = withName("toMove", new QSpinBox);
    QComboBox* viewpoints_ = withName("viewpoint", new QComboBox);
    QDoubleSpinBox* seconds_ = new QDoubleSpinBox;
    QComboBox* sizes_ = new QComboBox;
};

} // namespace zhanqi
