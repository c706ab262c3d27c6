#include "views/style/theme.h"

#include "core/formats/bytes.h"
#include "views/text/language.h"

#include <QApplication>
#include <QFontInfo>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>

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
double scaleInUse = 1;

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
    QString sheet = readBytes(":/style.qss");
    const QMap<QString, QColor> named{
        {"table", colours.table},   {"panel", colours.panel},     {"field", colours.field},
        {"border", colours.border}, {"ink", colours.ink},         {"faintInk", colours.faintInk},
        {"accent", colours.accent}, {"allowed", colours.allowed}, {"danger", colours.danger}};
    for (const auto& [name, colour] : named.asKeyValueRange()) {
        sheet.replace('@' + name, colour.name());
    }
    // Between each pair of dollar signs is a length that grows with the text.
    QStringList parts = sheet.split('$');
    for (qsizetype at = 1; at < parts.size(); at += 2) {
        parts[at] = QString("%1px").arg(scaled(parts[at].toInt()));
    }
    return parts.join(QString());
}

/// The packages bring Roboto and WenQuanYi Micro Hei. The language's own comes first, since their punctuation differs.
QFont typeface() {
    QStringList families{"WenQuanYi Micro Hei", "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"};
    families.insert(currentLanguage() == Language::English ? 0 : 1, "Roboto");
    QFont font(families);
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(scaled(13));
    return font;
}

} // namespace

const Theme& theme() {
    return *themeInUse;
}

void useTheme(bool dark) {
    themeInUse = dark ? &kDark : &kLight;
    QApplication::setPalette(paletteOf(theme()));
    // Setting a style sheet polishes every widget again, which is too slow for each tick of a box in Settings.
    if (const QString sheet = styleSheetOf(theme());
        sheet != qApp->styleSheet() || typeface() != QApplication::font()) {
        QApplication::setFont(typeface());
        qApp->setStyleSheet(sheet);
        // The first style sheet brings back the system's own fonts for lists and menus.
        QApplication::setFont(typeface());
    }
}

bool isSystemDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#elif defined(Q_OS_WIN)
    const QSettings chosen(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                           QSettings::NativeFormat);
    if (const QVariant isLight = chosen.value("AppsUseLightTheme"); isLight.isValid()) {
        return !isLight.toBool();
    }
#endif
    // Otherwise Qt tells only by its palette, so ours is taken off for a look.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

void setTextScale(double scale) {
    scaleInUse = scale;
}

double textScale() {
    return scaleInUse;
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace zhanqi
