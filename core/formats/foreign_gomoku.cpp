#include "core/formats/foreign_gomoku.h"

#include "core/game/tree_growth.h"
#include "core/gomoku/gomoku_game.h"

namespace zhanqi {

std::string rulesMentionedIn(const QString& text) {
    for (const std::string& rules : gomoku::game().info().rules) {
        if (text.contains(QString::fromStdString(rules), Qt::CaseInsensitive)) {
            return rules;
        }
    }
    return {};
}

MatchRecord emptyGomoku(const ReadOptions& options, int size, const std::string& rules) {
    Random unused(0);
    const Terms terms{.rules = options.rules.empty() ? rules : options.rules, .size = size == 0 ? options.size : size};
    return {gomoku::game(), gomoku::game().randomStart(terms, unused)};
}

int ForeignTree::add(const Node& node) {
    if (nodes.size() > MoveTree::kMaxMoves) {
        throw Refusal(Code::TooManyMoves);
    }
    nodes.push_back(node);
    return static_cast<int>(nodes.size()) - 1;
}

void ForeignTree::growInto(MatchRecord& record, bool mainLineMatters) {
    FlatTree flat;
    std::ranges::transform(nodes, std::back_inserter(flat.parents), &Node::parent);
    flat.moveAt = [this](int number, const Position& before) -> std::optional<Move> {
        const Node& node = nodes[number];
        if (node.fault) {
            throw Refusal(*node.fault);
        }
        if (node.colour != kNoSeat && before.turn() != kNoSeat && node.colour != before.turn()) {
            throw Refusal(Code::WrongColour);
        }
        return node.point == kNoPoint ? std::nullopt : std::optional(Move::place(node.point));
    };
    // The nodes are in pre-order, so the main line runs for as long as each hangs from the one before.
    int mainLineEnd = 0;
    while (mainLineMatters && mainLineEnd + 1 < std::ssize(nodes) && nodes[mainLineEnd + 1].parent == mainLineEnd) {
        ++mainLineEnd;
    }
    int leftOut = 0;
    std::optional<Reason> firstCause;
    flat.onFault = [&](int number, const Reason& reason) {
        if (number > mainLineEnd) {
            ++leftOut;
            firstCause = firstCause.value_or(reason);
            return;
        }
        const Point point = nodes[number].point;
        const std::string ordinal = std::to_string(record.match.tree.mainLine().size() + 1);
        record.damage =
            Reason(Code::AtMove, {ordinal, point == kNoPoint ? "?" : record.game().pointName(point)}).because(reason);
    };
    const std::vector<MoveTree::Node> grown = growTree(record.match, flat);
    if (firstCause) {
        record.warnings.push_back(Reason(Code::BranchesLeftOut, {std::to_string(leftOut)}).because(*firstCause));
    }

    std::unordered_map<MoveTree::Node, std::string> joined;
    for (const auto& [number, text] : comments) {
        if (grown[number] != MoveTree::kNone && !text.empty()) {
            std::string& comment = joined[grown[number]];
            comment += (comment.empty() ? "" : "\n") + text;
        }
    }
    for (const auto& [node, text] : joined) {
        record.match.tree.setComment(node, text);
    }
    for (auto& [number, label] : labels) {
        if (grown[number] != MoveTree::kNone) {
            record.match.tree.setLabel(grown[number], std::move(label));
        }
    }
}

} // namespace zhanqi
