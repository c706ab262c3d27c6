#include "app/library/annotated_game.h"

#include "core/formats/files.h"
#include "views/text/language.h"

#include <QFile>
#include <QJsonDocument>

namespace zhanqi {

std::optional<AnnotatedGame> annotatedGameOf(const Game& game) {
    const QString path = QString(":/games/%1.json").arg(QString::fromStdString(game.info().id));
    if (!QFile::exists(path)) {
        return std::nullopt;
    }
    const QJsonDocument file = QJsonDocument::fromJson(wordedResource(path));
    const QJsonValue words = file[wordsKey()];
    AnnotatedGame annotated{words["title"].toString(), words["summary"].toString(),
                            parseMatch({"game.zqm", QJsonDocument(file["match"].toObject()).toJson()}),
                            file["pictured"].toInt()};
    MoveTree& tree = annotated.record.match.tree;
    const std::vector<MoveTree::Node> line = tree.path(tree.lineEnd());
    for (int ply = 0; ply <= std::ssize(line); ++ply) {
        tree.setComment(ply == 0 ? MoveTree::kRoot : line[ply - 1],
                        words["notes"][QString::number(ply)].toString().toStdString());
    }
    return annotated;
}

} // namespace zhanqi
