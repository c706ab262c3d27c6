#include "core/formats/sgf.h"
#include "core/gomoku/grid.h"

namespace zhanqi {
namespace {

using namespace gomoku;

QByteArray letters(Point point, int size) {
    return QByteArray(1, static_cast<char>('a' + xOf(point))) + static_cast<char>('a' + yFromTop(point, size));
}

/// Nothing for an empty value.
QByteArray property(const char* name, const std::string& value) {
    const QByteArray escaped = QByteArray::fromStdString(value).replace('\\', "\\\\").replace(']', "\\]");
    return value.empty() ? QByteArray() : name + ('[' + escaped + ']');
}

QByteArray rootProperties(const MatchRecord& record) {
    const Start& start = record.match.start;
    const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
    QByteArray bytes = "FF[4]GM[4]CA[UTF-8]AP[Zhanqi:" ZHANQI_VERSION "]" + property("SZ", std::to_string(start.size)) +
                       property("RU", start.rules) +
                       property("DT", record.date.toLocalTime().date().toString(Qt::ISODate).toStdString());
    for (const Colour colour : {Black, White}) {
        bytes += property(colour == Black ? "PB" : "PW", record.players[end.seats[colour].holder].name.toStdString());
        bytes += start.stones[colour].empty() ? "" : std::array{"AB", "AW"}[colour];
        for (const Point point : start.stones[colour]) {
            bytes += '[' + letters(point, start.size) + ']';
        }
    }
    if (end.outcome && end.outcome->ending != Ending::Abandoned) {
        const std::string how = record.match.tree.move(record.match.tree.lineEnd()) == Move::resign() ? "R" : "";
        const std::vector<Seat>& winners = end.outcome->winners;
        bytes += property("RE", winners.empty() ? "0" : (winners.front() == Black ? "B+" : "W+") + how);
    }
    return bytes + property("PL", start.first == Black ? "B" : "W");
}

QByteArray annotations(const MoveTree& tree, MoveTree::Node node, int size) {
    QByteArray labels;
    for (const Label& label : tree.labels(node)) {
        labels += property(labels.isEmpty() ? "LB" : "", letters(label.point, size).toStdString() + ':' + label.text);
    }
    return property("C", tree.comment(node)) + labels;
}

} // namespace

QByteArray sgfBytes(const MatchRecord& record) {
    const MoveTree& tree = record.match.tree;
    const int size = record.match.start.size;
    struct Step {
        /// kNone closes a branch.
        MoveTree::Node node;
        Seat colour;
        bool opensBranch;
    };
    QByteArray bytes = "(;" + rootProperties(record);
    std::vector<Step> pending{{MoveTree::kNone}, {MoveTree::kRoot, record.match.start.first, false}};
    while (!pending.empty()) {
        auto [node, colour, opensBranch] = pending.back();
        pending.pop_back();
        if (node == MoveTree::kNone) {
            bytes += ')';
            continue;
        }
        const bool isStone = node != MoveTree::kRoot && tree.move(node).type == Move::Type::Play;
        const QByteArray notes = annotations(tree, node, size);
        bytes += opensBranch ? "\n(" : "";
        if (isStone) {
            bytes += (colour == Black ? ";B[" : ";W[") + letters(tree.move(node).to, size) + ']';
            colour = 1 - colour;
        } else if (node != MoveTree::kRoot && (opensBranch || !notes.isEmpty())) {
            bytes += ';';
        }
        bytes += notes;
        const std::vector<MoveTree::Node> children = tree.children(node);
        for (auto child = children.rbegin(); child != children.rend(); ++child) {
            if (children.size() > 1) {
                pending.push_back({MoveTree::kNone});
            }
            pending.push_back({*child, colour, children.size() > 1});
        }
    }
    return bytes + '\n';
}

} // namespace zhanqi
