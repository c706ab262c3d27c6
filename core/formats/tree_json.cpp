#include "core/formats/tree_json.h"

#include "core/formats/bytes.h"
#include "core/formats/review_json.h"
#include "core/match/tree_growth.h"

#include <QRegularExpression>
#include <QVariantMap>

namespace zhanqi {
namespace {

using Node = MoveTree::Node;

/// In the order of Markup::Shape.
const QStringList kShapeNames{"triangle", "square", "circle", "cross"};

std::optional<Reason> readAnnotations(const TreeJson& json, const std::vector<Node>& nodes, Match& match) {
    const auto nodeNumbered = [&](int number) {
        return number >= 0 && number < std::ssize(nodes) ? nodes[number] : MoveTree::kNone;
    };
    std::optional<Reason> fault;
    for (auto comment = json.comments.begin(); comment != json.comments.end(); ++comment) {
        bool isNumber = false;
        const Node node = nodeNumbered(comment.key().toInt(&isNumber));
        if (isNumber && node != MoveTree::kNone && comment->isString()) {
            match.tree.setComment(node, comment->toString().toStdString());
        } else {
            fault = Reason(Code::BadValue, {"comments"});
        }
    }
    const auto pointIn = [&](const QJsonValue& name) {
        return match.game->parsePoint(name.toString().trimmed().toLower().toStdString());
    };
    const auto readList = [&](const char* key, const QJsonArray& list, const auto& add) {
        for (const QJsonValue entry : list) {
            const Node node = nodeNumbered(entry[0].toInt(-1));
            if (node == MoveTree::kNone || !add(node, entry[1], entry[2].toString())) {
                fault = Reason(Code::BadValue, {key});
            }
        }
    };
    readList("labels", json.labels, [&](Node node, const QJsonValue& point, const QString& text) {
        const bool isValid = pointIn(point) != kNoPoint;
        if (isValid) {
            match.tree.setLabel(node, {pointIn(point), text.toStdString()});
        }
        return isValid;
    });
    readList("markup", json.markup, [&](Node node, const QJsonValue& point, const QString& name) {
        const qsizetype shape = kShapeNames.indexOf(name.trimmed().toLower());
        const bool isValid = pointIn(point) != kNoPoint && shape >= 0;
        if (isValid) {
            match.tree.addMarkup(node, {pointIn(point), static_cast<Markup::Shape>(shape)});
        }
        return isValid;
    });
    readList("sgfProperties", json.properties, [&](Node node, const QJsonValue& name, const QString& value) {
        static const QRegularExpression word(R"(\A\d*[A-Z][A-Z0-9_]*\z)");
        const QString capitals = name.toString().trimmed().toUpper();
        const bool isValid = word.match(capitals).hasMatch();
        if (isValid) {
            match.tree.addProperty(node, {capitals.toStdString(), value.toStdString()});
        }
        return isValid;
    });
    for (const QJsonValue entry : json.review) {
        const Node node = nodeNumbered(entry["node"].toInt(-1));
        const std::optional<ReviewedMove> move = reviewedMoveFrom(entry.toObject(), *match.game);
        if (move && node != MoveTree::kNone && node != MoveTree::kRoot) {
            match.review[node] = *move;
        } else {
            fault = Reason(Code::BadValue, {"review"});
        }
    }
    return fault;
}

/// The nodes in the order of their numbers, each with its parent's number.
std::vector<std::pair<Node, int>> numberNodes(const MoveTree& tree) {
    std::vector<std::pair<Node, int>> numbered{{MoveTree::kRoot, -1}};
    for (const Node node : tree.path(tree.lineEnd())) {
        numbered.emplace_back(node, tree.depth(node) - 1);
    }
    const auto mainMoves = std::ssize(numbered) - 1;
    // JSON values take many times the room of their text, so a tree that cannot fit is refused before any is made.
    constexpr qint64 kShortestWithoutNumber = std::string_view(R"([,"a1"],)").size();
    qint64 bytes = 0;
    for (int number = 0; number < std::ssize(numbered); ++number) {
        const Node first = tree.firstChild(numbered[number].first);
        for (Node child = number < mainMoves ? tree.nextSibling(first) : first; child != MoveTree::kNone;
             child = tree.nextSibling(child)) {
            numbered.emplace_back(child, number);
            bytes += kShortestWithoutNumber + std::ssize(std::to_string(number));
        }
        bytes += std::ssize(tree.labels(numbered[number].first)) *
                 (kShortestWithoutNumber + std::ssize(std::to_string(number)));
        if (bytes > kMaxFileBytes) {
            throw Refusal(Code::TooLargeToWrite);
        }
    }
    return numbered;
}

} // namespace

TreeJson takeTree(JsonFields& fields) {
    return {fields.takeRequired("moves", QJsonValue::Array).toArray(),
            fields.takeIf("variations", QJsonValue::Array).toArray(),
            fields.takeIf("comments", QJsonValue::Object).toObject(),
            fields.takeIf("labels", QJsonValue::Array).toArray(),
            fields.takeIf("markup", QJsonValue::Array).toArray(),
            fields.takeIf("sgfProperties", QJsonValue::Array).toArray(),
            takeReview(fields)};
}

std::optional<Reason> readTree(const TreeJson& json, Match& match, const Progress& progress) {
    if (json.moves.size() > MoveTree::kMaxDepth) {
        throw Refusal(Code::LineTooLong);
    }
    if (std::cmp_greater(json.moves.size() + json.variations.size(), MoveTree::kMaxMoves)) {
        throw Refusal(Code::TooManyMoves);
    }
    const auto mainMoves = static_cast<int>(json.moves.size());
    const auto textAt = [&](int number) {
        return (number <= mainMoves ? json.moves[number - 1] : json.variations[number - mainMoves - 1][1])
            .toString()
            .toStdString();
    };
    std::optional<Reason> fault;
    std::optional<Reason> strayVariation;
    FlatTree flat{.parents = std::vector<int>(1 + mainMoves + json.variations.size())};
    for (int number = 1; number < std::ssize(flat.parents); ++number) {
        const int parent = number <= mainMoves ? number - 1 : json.variations[number - mainMoves - 1][0].toInt(-1);
        flat.parents[number] = parent < number ? parent : -1;
        if (flat.parents[number] < 0) {
            strayVariation = Reason(Code::BadValue, {"variations"});
        }
    }
    std::size_t visited = 0;
    flat.moveAt = [&](int number) {
        progress.reach(++visited, flat.parents.size());
        return match.game->parseMove(textAt(number));
    };
    flat.onFault = [&](int number, const Reason& reason) {
        const bool onMainLine = number <= mainMoves;
        const Reason place(onMainLine ? Code::AtMove : Code::InVariation,
                           {std::to_string(onMainLine ? number : number - mainMoves), textAt(number)});
        fault = fault.value_or(place.because(reason));
    };
    const std::optional<Reason> strayAnnotation = readAnnotations(json, growTree(match, flat), match);
    if (!fault) {
        fault = strayVariation ? strayVariation : strayAnnotation;
    }
    return fault;
}

TreeJson treeJson(const Match& match) {
    const MoveTree& tree = match.tree;
    const auto nameOf = [&](Point point) { return QString::fromStdString(match.game->pointName(point)); };
    const std::vector<std::pair<Node, int>> numbered = numberNodes(tree);
    const int mainMoves = tree.depth(tree.lineEnd());
    TreeJson json;
    // Gathered in order first, since a JSON object moves all its later keys for each that is inserted.
    QVariantMap comments;
    for (int number = 0; number < std::ssize(numbered); ++number) {
        const auto [node, parent] = numbered[number];
        if (node != MoveTree::kRoot) {
            const QString move = QString::fromStdString(match.game->moveText(tree.move(node)));
            if (number <= mainMoves) {
                json.moves.append(move);
            } else {
                json.variations.append(QJsonArray{parent, move});
            }
        }
        if (!tree.comment(node).empty()) {
            comments[QString::number(number)] = QString::fromStdString(tree.comment(node));
        }
        if (const auto reviewed = match.review.find(node); reviewed != match.review.end()) {
            json.review.append(reviewedMoveJson(number, reviewed->second, *match.game));
        }
        for (const Label& label : tree.labels(node)) {
            json.labels.append(QJsonArray{number, nameOf(label.point), QString::fromStdString(label.text)});
        }
        for (const Markup& mark : tree.markup(node)) {
            json.markup.append(QJsonArray{number, nameOf(mark.point), kShapeNames[static_cast<int>(mark.shape)]});
        }
        for (const auto& [name, value] : tree.properties(node)) {
            json.properties.append(QJsonArray{number, QString::fromStdString(name), QString::fromStdString(value)});
        }
    }
    json.comments = QJsonObject::fromVariantMap(comments);
    return json;
}

} // namespace zhanqi
