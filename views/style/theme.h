#pragma once

#include <QColor>

namespace zhanqi {

struct Theme {
    bool dark;
    /// Behind the board.
    QColor table;
    QColor panel;
    QColor field;
    QColor border;
    QColor paper;
    QColor paperShade;
    QColor ink;
    QColor faintInk;
    QColor accent;
    QColor allowed;
    QColor danger;
};

const Theme& theme();
/// Sets the application's style sheet and palette to match.
void useTheme(bool dark);
/// Call useTheme afterwards.
bool isSystemDark();

QColor withAlpha(QColor colour, int alpha);

} // namespace zhanqi
