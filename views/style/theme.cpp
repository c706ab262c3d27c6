#include "views/style/theme.h"

#include <QApplication>
#include <QPalette>

namespace zhanqi {
namespace {

const Theme kLight{.dark = false,
                   .table = 0xd9c6a0,
                   .panel = 0xf6efdf,
                   .field = 0xfffcf4,
                   .border = 0xcdbd9c,
                   .paper = 0xf3e6c6,
                   .paperShade = 0xe6d2a6,
                   .ink = 0x3b2f22,
                   .faintInk = 0x75654e,
                   .accent = 0xa23a26,
                   .allowed = 0x1f8a4c,
                   .danger = 0xc1121f};
const Theme kDark{.dark = true,
                  .table = 0x171513,
                  .panel = 0x24211d,
                  .field = 0x302c27,
                  .border = 0x4d463c,
                  .paper = 0x38322a,
                  .paperShade = 0x2b2620,
                  .ink = 0xe8dcc3,
                  .faintInk = 0xab9e86,
                  .accent = 0xb8552f,
                  .allowed = 0x55d28a,
                  .danger = 0xff7b72};
const Theme* themeInUse = &kLight;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.field, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, withAlpha(colours.faintInk, 130));
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.field);
    palette.setColor(QPalette::PlaceholderText, colours.faintInk);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    return QString(R"(
        QToolButton, QPushButton { background: %1; border: 1px solid %2; border-radius: 6px; padding: 5px 10px; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QToolButton { padding: 5px 2px; }
        QToolButton:hover, QPushButton:hover, QToolButton:focus, QPushButton:focus { border-color: %3; }
        QToolButton:pressed, QPushButton:pressed, QToolButton:checked { background: %2; }
        QToolButton:disabled, QPushButton:disabled { background: transparent; }
        [role="primary"]:enabled, [role="choice"], QPushButton:default { background: %3; border-color: %3; color: white; }
        [role="primary"] { font-size: 16px; font-weight: bold; padding: 8px; }
        [role="second"] { font-size: 16px; padding: 8px; }
        [role="large"] { font-size: 16px; padding: 10px 18px; }
        [role="banner"] { font-size: 38px; font-weight: bold; }
        [role="title"] { font-size: 18px; font-weight: bold; }
        [role="reading"] { font-size: 15px; }
        QPushButton[role="link"] { background: transparent; border: none; padding: 0; color: %4; text-decoration: underline; }
        QPushButton[role="link"]:focus, QPushButton[role="link"]:hover { color: %5; }
        [role="primary"]:focus { border: 2px solid %6; }
        QRadioButton::indicator, QCheckBox::indicator {
            width: 12px; height: 12px; background: %1; border: 2px solid %4; border-radius: 3px; }
        QRadioButton::indicator { border-radius: 8px; }
        QRadioButton::indicator:checked, QCheckBox::indicator:checked { background: %3; border-color: %6; }
        [role="quiet"] { color: %4; }
        [role="message"], [role="warning"], [role="praise"], [role="card"] {
            background: %1; border: 1px solid %2; border-radius: 6px; padding: 6px; }
        [role="warning"] { color: %5; border-color: %5; }
        [role="praise"] { color: %7; border-color: %7; }
        QPushButton[role="key"] { font-size: 15px; padding: 6px 8px; }
    )")
        .arg(colours.field.name(), colours.border.name(), colours.accent.name(), colours.faintInk.name(),
             colours.danger.name(), colours.ink.name(), colours.allowed.name());
}

} // namespace

const Theme& theme() {
    return *themeInUse;
}

void useTheme(bool dark) {
    themeInUse = dark ? &kDark : &kLight;
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

bool isSystemDark() {
    // Qt 6.4 tells only by its palette, so ours is taken off for a look.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace zhanqi
