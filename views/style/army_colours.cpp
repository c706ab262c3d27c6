#include "views/style/army_colours.h"

#include "views/text/tr.h"

#include <QHash>

namespace zhanqi {
namespace {

const QHash<QString, QColor> kColours{{"red", 0xc0392b},    {"green", 0x2b8049},  {"blue", 0x2a65ae},
                                      {"yellow", 0xe6b422}, {"purple", 0x7d4ca0}, {"black", 0x202126},
                                      {"white", 0xf7f5ee}};

} // namespace

QStringList choosableColours() {
    return {"red", "green", "blue", "yellow"};
}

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

QStringList assignColours(const std::vector<Participant>& players) {
    QStringList names;
    for (const Participant& player : players) {
        names += kColours.contains(player.colour) && !names.contains(player.colour) ? player.colour : QString();
    }
    for (const char* spare : {"red", "blue", "yellow", "green"}) {
        if (!names.contains(spare) && names.contains(QString())) {
            names[names.indexOf(QString())] = spare;
        }
    }
    return names;
}

} // namespace zhanqi
