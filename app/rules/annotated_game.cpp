#include "app/rules/annotated_game.h"

#include "core/formats/files.h"
#include "views/text/language.h"

#include <QJsonDocument>

namespace zhanqi {

AnnotatedGame annotatedGame(const QString& name) {
    const QJsonDocument file = QJsonDocument::fromJson(wordedResource(QString(":/games/%1.json").arg(name)));
    AnnotatedGame annotated{parseMatch({"game.zqm", QJsonDocument(file["match"].toObject()).toJson()}),
                            file["pictured"].toInt()};
    MoveTree& tree = annotated.record.match.tree;
    const std::vector<MoveTree::Node> line = tree.path(tree.lineEnd());
    for (int ply = 0; ply <= std::ssize(line); ++ply) {
        tree.setComment(ply == 0 ? MoveTree::kRoot : line[ply - 1],
                        file[wordsKey()][QString::number(ply)].toString().toStdString());
    }
    return annotated;
}

} // namespace zhanqi
