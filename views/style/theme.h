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
/// Sets the application's style sheet, palette and font to match.
void useTheme(bool dark);
/// Call useTheme after each of these two.
bool isSystemDark();
void setTextScale(double scale);
double textScale();
/// A length that goes with text, given as it is at a scale of 1.
inline int scaled(int pixels) {
    return qRound(pixels * textScale());
}

QColor withAlpha(QColor colour, int alpha);

} // namespace zhanqi
