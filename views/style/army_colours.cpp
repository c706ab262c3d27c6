#include "views/style/army_colours.h"

#include "core/storage/game_choices.h"
#include "views/text/tr.h"

#include <QHash>

namespace zhanqi {
namespace {

const QHash<QString, QColor> kColours{{"red", 0xc0392b},    {"green", 0x1c8a6e},  {"blue", 0x2457b0},
                                      {"yellow", 0xe6b422}, {"purple", 0x7d4ca0}, {"black", 0x202126},
                                      {"white", 0xf7f5ee}};

} // namespace

QString colourTitle(const QString& name) {
    const QStringList titles{Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Yellow")};
    return titles.value(choosableColours().indexOf(name));
}

QColor armyColour(const QString& name) {
    return kColours.value(name);
}

QColor inkOn(const QColor& colour) {
    return qGray(colour.rgb()) > 150 ? QColor(0x2c2008) : QColor(0xfffaf0);
}

} // namespace zhanqi
