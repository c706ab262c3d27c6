#include "core/formats/tree_json.h"

#include "core/game/tree_growth.h"

#include <QVariantMap>

namespace zhanqi {
namespace {

using Node = MoveTree::Node;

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
    for (const auto& entry : json.labels) {
        const QJsonValue label = entry;
        const Node node = nodeNumbered(label[0].toInt(-1));
        const Point point = match.game->parsePoint(label[1].toString().trimmed().toLower().toStdString());
        if (node != MoveTree::kNone && point != kNoPoint) {
            match.tree.setLabel(node, {point, label[2].toString().toStdString()});
        } else {
            fault = Reason(Code::BadValue, {"labels"});
        }
    }
    return fault;
}

} // namespace

std::optional<Reason> readTree(const TreeJson& json, Match& match) {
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
    flat.moveAt = [&](int number, const Position& /*before*/) { return match.game->parseMove(textAt(number)); };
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
    TreeJson json;
    const auto text = [&](Node node) {
        json.version = std::max(json.version, match.game->fileVersionOf(tree.move(node)));
        return QString::fromStdString(match.game->moveText(tree.move(node)));
    };
    // Gathered in order first, since a JSON object moves all its later keys for each that is inserted.
    QVariantMap comments;
    std::vector<Node> numbered{MoveTree::kRoot};
    for (const Node node : tree.path(tree.lineEnd())) {
        numbered.push_back(node);
        json.moves.append(text(node));
    }
    for (int number = 0; number < std::ssize(numbered); ++number) {
        const std::vector<Node> children = tree.children(numbered[number]);
        for (const Node child : std::span(children).subspan(number < json.moves.size() ? 1 : 0)) {
            numbered.push_back(child);
            json.variations.append(QJsonArray{number, text(child)});
        }
        if (const std::string comment = tree.comment(numbered[number]); !comment.empty()) {
            comments[QString::number(number)] = QString::fromStdString(comment);
        }
        for (const Label& label : tree.labels(numbered[number])) {
            json.labels.append(QJsonArray{number, QString::fromStdString(match.game->pointName(label.point)),
                                          QString::fromStdString(label.text)});
        }
    }
    json.comments = QJsonObject::fromVariantMap(comments);
    return json;
}

} // namespace zhanqi
