#include "core/formats/bytes.h"
#include "core/gomoku/formats/rules_hint.h"
#include "core/gomoku/formats/sgf.h"
#include "core/gomoku/formats/sgf_values.h"
#include "core/gomoku/stone_set_up.h"

#include <map>

namespace zhanqi::gomoku {
namespace {

using namespace sgf;

/// One node's values by property. SGF allows a property only once in a node.
using Values = std::map<std::string, std::vector<std::string>>;

QByteArray bytesOf(const Values& values) {
    QByteArray bytes;
    for (const auto& [name, list] : values) {
        bytes += name.c_str();
        for (const std::string& value : list) {
            QByteArray escaped = QByteArray::fromStdString(value).replace('\\', "\\\\").replace(']', "\\]");
            // Text that quotes the start of a game must not look like a value that runs on into one.
            bytes += '[' + (escaped.contains('[') ? escaped.replace(';', "\\;") : escaped) + ']';
        }
    }
    return bytes;
}

Values notesAt(const MoveTree& tree, MoveTree::Node node, int size) {
    Values values;
    for (Property& property : tree.properties(node)) {
        values[property.name].push_back(std::move(property.value));
    }
    // A match file could name these, but they come from the moves and the start alone.
    for (const char* name : {"B", "W", "AB", "AW", "AE", "FF", "GM", "CA", "SZ"}) {
        values.erase(name);
    }
    if (!tree.comment(node).empty()) {
        values["C"].push_back(tree.comment(node));
    }
    for (const Label& label : tree.labels(node)) {
        values["LB"].push_back(lettersOf(label.point, size) + ':' + label.text);
    }
    for (const Markup& mark : tree.markup(node)) {
        values[std::string(kShapeNames[static_cast<int>(mark.shape)])].push_back(lettersOf(mark.point, size));
    }
    return values;
}

Values rootValues(const MatchRecord& record) {
    const Start& start = record.match.start;
    Values values = notesAt(record.match.tree, MoveTree::kRoot, sizeOf(start));
    // The words of the file that the match came from stand for as long as they are true.
    const auto set = [&](const char* name, const QString& ours,
                         const std::function<bool(const QString&)>& isTrue = {}) {
        const auto kept = values.find(name);
        if (kept != values.end() && isTrue && isTrue(QString::fromStdString(kept->second.back()))) {
            kept->second = {kept->second.back()};
        } else if (ours.isEmpty()) {
            values.erase(name);
        } else {
            values[name] = {ours.toStdString()};
        }
    };
    set("AP", kApplication, [](const QString& /*kept*/) { return true; });
    set("RU", QString::fromStdString(start.rules()), [rules = rulesNamed(start.rules())](const QString& kept) {
        const RulesHint hint = rulesHintIn(kept);
        return hint == RulesHint(rules) || (hint == RulesHint() && rules == Rules::Freestyle);
    });
    set("DT", record.date.dayText(), [&](const QString& kept) { return MatchDate::fromWords(kept) == record.date; });
    set(kInstant, record.date.hasTime() ? record.date.iso() : QString());
    for (const QString& tag : record.tags) {
        values[kTags].push_back(tag.toStdString());
    }
    const QString result = resultOf(record);
    set("RE", result, [&](const QString& kept) { return winnerIn(kept) == winnerIn(result); });
    set("PL", start.first == Black ? "B" : "W");

    const std::vector<Participant> players =
        record.header().playersBySeat(record.match.refereeAtEnd().snapshot(kReferee));
    const Stones stones = stonesOf(start);
    for (const Colour colour : {Black, White}) {
        set(colour == Black ? "PB" : "PW", players[colour].name);
        for (const Point point : stones[colour]) {
            values[colour == Black ? "AB" : "AW"].push_back(lettersOf(point, sizeOf(start)));
        }
    }
    return values;
}

} // namespace

QByteArray sgfBytes(const MatchRecord& record) {
    const MoveTree& tree = record.match.tree;
    const int size = sizeOf(record.match.start);
    struct Step {
        /// kNone closes a branch.
        MoveTree::Node node;
        Seat colour;
        bool opensBranch;
    };
    QByteArray bytes = "(;FF[4]GM[4]CA[UTF-8]SZ[" + QByteArray::number(size) + ']';
    std::vector<Step> pending{{MoveTree::kNone}, {MoveTree::kRoot, record.match.start.first, false}};
    while (!pending.empty()) {
        auto [node, colour, opensBranch] = pending.back();
        pending.pop_back();
        if (node == MoveTree::kNone) {
            bytes += ')';
            continue;
        }
        if (bytes.size() > kMaxFileBytes) {
            throw Refusal(Code::TooLargeToWrite);
        }
        const bool isRoot = node == MoveTree::kRoot;
        const Move move = tree.move(node);
        const QByteArray notes = bytesOf(isRoot ? rootValues(record) : notesAt(tree, node, size));
        bytes += opensBranch ? "\n(" : "";
        if (!isRoot && (move.type == Move::Type::Play || move.type == Move::Type::Pass)) {
            bytes.append(colour == Black ? ";B[" : ";W[")
                .append(move == Move::pass() ? "" : lettersOf(move.to, size).c_str())
                .append(']');
            colour = 1 - colour;
        } else if (!isRoot && (opensBranch || !notes.isEmpty())) {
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

} // namespace zhanqi::gomoku
