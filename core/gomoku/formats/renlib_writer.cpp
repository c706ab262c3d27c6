#include "core/gomoku/formats/renlib.h"
#include "core/gomoku/formats/undeclared_encoding.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/grid.h"
#include "core/gomoku/stone_set_up.h"

#include <map>

namespace zhanqi::gomoku {
namespace {

using namespace renlib;

using Nodes = std::vector<MoveTree::Node>;

/// One node of the file.
struct Entry {
    /// Those of the tree that it stands for: lines that differ only in their choices are one. None if it is there only
    /// to carry a label or a mark.
    Nodes nodes;
    Point point = kNoPoint;
    unsigned flags = NotAMove;
    std::string label;
};

/// The nodes, and all that follow them with no stone or pass between.
Nodes withUnwritten(const Match& match, Nodes nodes) {
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        std::ranges::copy_if(match.tree.children(nodes[at]), std::back_inserter(nodes),
                             [&](MoveTree::Node child) { return !match.game->isNumbered(match.tree.move(child)); });
    }
    return nodes;
}

/// The stones and passes that come next, the main line's first.
Nodes writtenChildren(const Match& match, const Nodes& nodes) {
    Nodes found;
    for (const MoveTree::Node node : nodes) {
        Nodes pending = match.tree.children(node);
        std::ranges::reverse(pending);
        while (!pending.empty()) {
            const MoveTree::Node next = pending.back();
            pending.pop_back();
            if (match.game->isNumbered(match.tree.move(next))) {
                found.push_back(next);
            } else {
                const Nodes children = match.tree.children(next);
                pending.insert(pending.end(), children.rbegin(), children.rend());
            }
        }
    }
    return found;
}

/// What hangs from the entry: its moves, and then an entry for each other point that has a label or a mark.
std::vector<Entry> entriesBelow(const Match& match, const Entry& above) {
    const MoveTree& tree = match.tree;
    std::map<Point, Entry> signs;
    for (const MoveTree::Node node : withUnwritten(match, above.nodes)) {
        for (Label& label : tree.labels(node)) {
            signs[label.point].label = std::move(label.text);
        }
        for (const Markup& mark : tree.markup(node)) {
            signs[mark.point].flags |= Marked;
        }
    }
    std::vector<Entry> entries;
    for (const MoveTree::Node child : writtenChildren(match, above.nodes)) {
        const Point point = tree.move(child).to;
        if (const auto same = std::ranges::find(entries, point, &Entry::point); same != entries.end()) {
            same->nodes.push_back(child);
            continue;
        }
        auto sign = signs.extract(point);
        Entry& entry = entries.emplace_back(sign ? std::move(sign.mapped()) : Entry{});
        entry.nodes = {child};
        entry.point = point;
        entry.flags &= ~NotAMove;
    }
    for (auto& [point, sign] : signs) {
        if (pointFromTop(xOf(point), yOf(point), kRenjuSize) != kNoPoint) {
            sign.point = point;
            entries.push_back(std::move(sign));
        }
    }
    return entries;
}

std::string commentOf(const Match& match, const Entry& entry) {
    std::string comment;
    for (const MoveTree::Node node : withUnwritten(match, entry.nodes)) {
        const std::string& part = match.tree.comment(node);
        comment += (comment.empty() || part.empty() ? "" : "\n") + part;
    }
    return comment;
}

bool hasPass(const MoveTree& tree) {
    MoveTree::Node node = tree.nextInPreorder(MoveTree::kRoot);
    while (node != MoveTree::kNone && tree.move(node) != Move::pass()) {
        node = tree.nextInPreorder(node);
    }
    return node != MoveTree::kNone;
}

class Writer {
public:
    explicit Writer(TextCodec codec) : codec_(std::move(codec)) {}

    void write(const Entry& entry, const std::string& comment) {
        const int place = entry.point == kNoPoint ? 0 : 16 * yFromTop(entry.point, kRenjuSize) + xOf(entry.point) + 1;
        bytes_ += static_cast<char>(place);
        bytes_ +=
            static_cast<char>(entry.flags | (comment.empty() ? 0U : Comment) | (entry.label.empty() ? 0U : Extended));
        if (!entry.label.empty()) {
            bytes_.append('\0').append(static_cast<char>(kHasLabel));
        }
        writeText(comment);
        writeText(entry.label);
    }

    const QByteArray& bytes() const { return bytes_; }

private:
    /// Byte 08 parts the title, which is the first line, from the body.
    void writeText(const std::string& utf8) {
        if (utf8.empty()) {
            return;
        }
        QString text = QString::fromStdString(utf8).remove(QChar(0));
        if (const qsizetype titleEnd = text.indexOf('\n'); titleEnd >= 0) {
            text[titleEnd] = '\b';
        }
        bytes_ += codec_.encode(text.replace('\n', "\r\n"));
        bytes_.append(2 - bytes_.size() % 2, '\0');
    }

    TextCodec codec_;
    /// Version 3.4 is the first with labels.
    QByteArray bytes_ = (kSignature.toByteArray() + "\3\4").leftJustified(kHeaderSize, '\xFF');
};

} // namespace

QByteArray renLibBytes(const MatchRecord& record) {
    const Start& start = record.match.start;
    if (sizeOf(start) != kRenjuSize || start.first != Black || setUp().isComposed(start)) {
        throw Refusal(GomokuCode::RenLibNeedsEmptyBoard);
    }
    Writer writer(codecForWriting(record, kEncoding));
    std::vector<Entry> pending{{.nodes = {MoveTree::kRoot}, .flags = 0}};
    for (bool isRoot = true; !pending.empty(); isRoot = false) {
        Entry entry = std::move(pending.back());
        pending.pop_back();
        std::vector<Entry> below = entriesBelow(record.match, entry);
        const std::string comment = commentOf(record.match, entry);
        entry.flags |= below.empty() ? Leaf : 0U;
        // RenLib drops the first node that has no point, taking it for the root. Without a root that would be a pass.
        if (!isRoot || below.size() != 1 || !comment.empty() || hasPass(record.match.tree)) {
            writer.write(entry, comment);
        }
        for (auto next = below.rbegin(); next != below.rend(); ++next) {
            next->flags |= next == below.rbegin() ? 0U : SiblingFollows;
            pending.push_back(std::move(*next));
        }
    }
    return writer.bytes();
}

} // namespace zhanqi::gomoku
