#pragma once

#include <QRectF>
#include <QString>

class QPainter;

/// The words and faces of resources/characters. Each function takes the id of a character of any game.
namespace zhanqi {

/// In the current language. What it says depends on nothing but the result, so it can tell no rank.
struct CharacterWords {
    QString name;
    QString habit;
    QString greeting;
    QString afterWinning;
    QString afterLosing;
};

/// All empty for an id that no game has.
CharacterWords characterWords(const QString& id);
/// In a circle. A face is a stack of the parts in resources/art/faces, each in a colour of its own.
void paintFace(QPainter& painter, const QRectF& rect, const QString& id);

} // namespace zhanqi
