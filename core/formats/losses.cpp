#include "core/formats/losses.h"

#include "core/formats/files.h"
#include "core/formats/gomoku/renlib.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

using enum Content;

/// A foreign format for Gomoku matches.
struct Capacity {
    /// What a file is read as, where the format does not say; else empty or 0.
    std::string rules;
    int size;
    std::set<Content> holds;
};

const std::map<QString, Capacity> kCapacities{
    {"sgf",
     {"", 0, {SetUp, Passes, Result, Variations, Comments, Labels, PointMarks, Shapes, Properties, Names, Date}}},
    {"lib", {"renju", 15, {Passes, Variations, Comments, Labels, PointMarks}}},
    {"psq", {"", 0, {Names}}},
    {"txt", {"freestyle", 15, {Passes}}},
};

class Inventory {
public:
    explicit Inventory(const MatchRecord& record) {
        const Start& start = record.match.start;
        note(SetUp, std::ranges::any_of(start.stones, [](const auto& stones) { return !stones.empty(); }));
        note(Choices, start.opening != record.game().info().openings.front());
        for (const Participant& player : record.players) {
            note(Names, !player.name.isEmpty());
            note(Seating, player.person || player.level > 0 || player.engine);
            note(Clocks, player.timeUsed > 0 || record.timeLimit > 0);
        }
        note(Date, record.date.isValid());
        note(UnknownKeys, !record.extras.isEmpty());
        const MoveTree& tree = record.match.tree;
        const MoveTree::Node mainEnd = tree.lineEnd();
        for (MoveTree::Node node = MoveTree::kRoot; node != MoveTree::kNone; node = tree.nextInPreorder(node)) {
            noteMove(tree.move(node), node == mainEnd);
            noteNode(tree, node);
        }
    }

    const std::set<Content>& found() const { return found_; }

private:
    void note(Content content, bool isThere) {
        if (isThere) {
            found_.insert(content);
        }
    }

    void noteMove(const Move& move, bool endsMainLine) {
        const bool givesResult =
            move.type == Move::Type::Resign || move.type == Move::Type::Leave || move == Move::draw();
        note(Passes, move == Move::pass());
        note(endsMainLine ? Result : OtherEndings, givesResult);
        note(OtherEndings, move == Move::abandon());
    }

    void noteNode(const MoveTree& tree, MoveTree::Node node) {
        note(Variations, tree.nextSibling(node) != MoveTree::kNone);
        note(Comments, !tree.comment(node).empty());
        note(Labels, !found_.contains(Labels) && !tree.labels(node).empty());
        for (const Markup& mark : tree.markup(node)) {
            note(PointMarks, true);
            note(Shapes, mark.shape != gomoku::renlib::kMarkShape);
        }
        note(Properties, !tree.properties(node).empty());
    }

    std::set<Content> found_;
};

} // namespace

std::set<Content> lossesInWriting(const QString& path, const MatchRecord& record) {
    const auto format = kCapacities.find(extensionOf(path));
    if (format == kCapacities.end() || !writableExtensions(record.game(), true).contains(format->first)) {
        return {};
    }
    const Capacity& capacity = format->second;
    std::set<Content> lost = Inventory(record).found();
    std::erase_if(lost, [&](Content content) { return capacity.holds.contains(content); });
    if (lost.contains(PointMarks)) {
        lost.erase(Shapes);
    }
    if (!capacity.rules.empty() && capacity.rules != record.match.start.rules) {
        lost.insert(Rules);
    }
    if (capacity.size != 0 && capacity.size != record.match.start.size) {
        lost.insert(BoardSize);
    }
    return lost;
}

std::set<Content> lossesInWriting(const QString& path, const FormationRecord& record) {
    // The name of a .jql is that of its file, which the user has just chosen.
    std::set<Content> lost;
    if (extensionOf(path) == "jql" && !record.notes.isEmpty()) {
        lost.insert(FormationNotes);
    }
    if (extensionOf(path) == "jql" && !record.extras.isEmpty()) {
        lost.insert(UnknownKeys);
    }
    return lost;
}

void requireOriginalSurvives(const QString& readFrom, const QString& writeTo, const MatchRecord& record) {
    if (!QFile::exists(readFrom) || QFileInfo(readFrom) != QFileInfo(writeTo)) {
        return;
    }
    if (record.gamesInFile > 1 || record.damage || !record.warnings.empty() ||
        !lossesInWriting(writeTo, record).empty()) {
        throw Refusal(Code::WouldOverwriteSource);
    }
}

} // namespace zhanqi
