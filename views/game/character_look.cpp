#include "views/game/character_look.h"

#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/language.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPainterPath>

namespace zhanqi {
namespace {

QJsonValue entryOfCharacter(const QString& id) {
    static std::map<Language, QJsonObject> byLanguage;
    QJsonObject& all = byLanguage[currentLanguage()];
    if (all.isEmpty()) {
        for (const QFileInfo& file : QDir(":/characters").entryInfoList()) {
            const QJsonObject ofGame = QJsonDocument::fromJson(wordedResource(file.filePath())).object();
            for (const QString& key : ofGame.keys()) {
                all[key] = ofGame[key];
            }
        }
    }
    return all.value(id);
}

} // namespace

CharacterWords characterWords(const QString& id) {
    const QJsonValue words = id.isEmpty() ? QJsonValue() : entryOfCharacter(id)[wordsKey()];
    return {words["name"].toString(), words["habit"].toString(), words["greeting"].toString(), words["won"].toString(),
            words["lost"].toString()};
}

void paintFace(QPainter& painter, const QRectF& rect, const QString& id) {
    QPainterPath circle;
    circle.addEllipse(rect.adjusted(0.5, 0.5, -0.5, -0.5));
    painter.save();
    painter.setClipPath(circle, Qt::IntersectClip);
    for (const QString& part : entryOfCharacter(id)["face"].toString().split(' ', Qt::SkipEmptyParts)) {
        paintArtwork(painter, "faces/" + part.section('#', 0, 0), rect, QColor('#' + part.section('#', 1)));
    }
    painter.restore();
    painter.strokePath(circle, QPen(theme().faintInk, 1));
}

} // namespace zhanqi
