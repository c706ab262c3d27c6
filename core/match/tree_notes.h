#pragma once

#include "core/game/basics.h"

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace zhanqi {

/// A few characters shown on a point of a position.
struct Label {
    Point point = kNoPoint;
    std::string text;
    bool operator==(const Label&) const = default;
};

/// A shape drawn on a point of a position.
struct Markup {
    enum class Shape { Triangle, Square, Circle, Cross };
    Point point = kNoPoint;
    Shape shape = Shape::Triangle;
    auto operator<=>(const Markup&) const = default;
};

/// One value of a node under its name in SGF. Most come from a foreign file, and are kept only to be written back.
struct Property {
    std::string name;
    std::string value;
    bool operator==(const Property&) const = default;
};

/// What is written at the nodes of a move tree, in UTF-8. An opening library has a label on most of its ten million
/// moves, so a note takes 12 bytes, equal texts are stored once, and adding one takes constant time.
/// Adding throws Refusal past the limit.
class TreeNotes {
public:
    using Node = int;
    static constexpr std::size_t kMaxNotes = 40'000'000;

    /// Empty where there is none.
    const std::string& comment(Node node) const;
    void setComment(Node node, const std::string& text);
    /// On a new line, if there is a comment already.
    void appendComment(Node node, const std::string& text);

    std::vector<Label> labels(Node node) const;
    /// Replaces any label on that point; an empty text removes it.
    void setLabel(Node node, const Label& label);

    std::vector<Markup> markup(Node node) const;
    void addMarkup(Node node, Markup markup);
    void removeMarkup(Node node, Point point);

    /// In the order in which they were added.
    std::vector<Property> properties(Node node) const;
    void addProperty(Node node, const Property& property);
    /// Empty where there is none.
    std::string property(Node node, const std::string& name) const;
    /// In place of all values of that name; an empty one removes them.
    void setProperty(Node node, const Property& property);

protected:
    static constexpr int kAbsent = -1;

    struct Head {
        int comment = kAbsent;
        int newestNote = kAbsent;
    };

    /// What it takes to put the notes back as they were. Notes and texts are only ever added, so the heads are enough.
    struct Journal {
        /// Nodes and comments from these on are newer than the journal.
        Node firstNewNode = 0;
        int firstNewComment = 0;
        std::vector<std::pair<Node, Head>> heads;
    };

    int commentCount() const { return static_cast<int>(comments_.size()); }
    /// Null to stop.
    void keepJournal(Journal* journal) { journal_ = journal; }
    /// See MoveTree::revert.
    void revertNotes(Journal& journal);
    void mapNotes(const std::function<Point(Point)>& image);

private:
    enum class Type : std::uint8_t { Label, Markup, Property };

    /// A link in a node's list, which runs from the newest note to the oldest.
    struct Note {
        int older;
        /// An index into texts_, or a shape.
        int content;
        std::int16_t point;
        Type type;
    };

    Head headOf(Node node) const { return std::cmp_less(node, heads_.size()) ? heads_[node] : Head{}; }
    Head& madeHeadOf(Node node);
    std::string& madeCommentOf(Node node);
    std::vector<Note> newestFirst(Node node, Type type) const;
    void add(Node node, Type type, Point point, int content);
    void removeIf(Node node, const std::function<bool(const Note&)>& isRemoved);
    int intern(const std::string& text);

    // Deques, since a vector that grows takes twice its memory for a moment.
    std::deque<Head> heads_;
    std::deque<Note> notes_;
    std::deque<std::string> comments_;
    std::vector<std::string> texts_;
    std::unordered_map<std::string, int> textNumbers_;
    Journal* journal_ = nullptr;
};

} // namespace zhanqi
