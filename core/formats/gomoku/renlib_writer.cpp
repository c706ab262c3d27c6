#include "core/formats/gomoku/renlib.h"
#include "core/formats/text_codec.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/grid.h"
#include "core/gomoku/stone_set_up.h"

#include <map>

namespace zhanqi::gomoku {
namespace {

using namespace renlib;

/// One node of the file.
struct Entry {
    /// kNone for one that is there only to carry a label or a mark.
    MoveTree::Node node = MoveTree::kNone;
    Point point = kNoPoint;
    unsigned flags = NotAMove;
    std::string label;
};

/// What hangs from the node: its moves, and then an entry for each other point that has a label or a mark.
std::vector<Entry> entriesBelow(const MoveTree& tree, MoveTree::Node node) {
    std::map<Point, Entry> signs;
    for (Label& label : tree.labels(node)) {
        signs[label.point].label = std::move(label.text);
    }
    for (const Markup& mark : tree.markup(node)) {
        signs[mark.point].flags |= Marked;
    }
    std::vector<Entry> entries;
    for (const MoveTree::Node child : tree.children(node)) {
        const Move move = tree.move(child);
        // An offer is no stone, and its point may be played further on.
        const Point point = move.isChoice() ? kNoPoint : move.to;
        auto sign = signs.extract(point);
        Entry& entry = entries.emplace_back(sign ? std::move(sign.mapped()) : Entry{});
        entry.node = child;
        entry.point = point;
        if (move.type == Move::Type::Play || move.type == Move::Type::Pass) {
            entry.flags &= ~NotAMove;
        }
    }
    for (auto& [point, sign] : signs) {
        if (pointFromTop(xOf(point), yOf(point), kRenjuSize) != kNoPoint) {
            sign.point = point;
            entries.push_back(std::move(sign));
        }
    }
    return entries;
}

class Writer {
public:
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

    TextCodec codec_{kEncoding};
    /// Version 3.4 is the first with labels.
    QByteArray bytes_ = (kSignature.toByteArray() + "\3\4").leftJustified(kHeaderSize, '\xFF');
};

} // namespace

QByteArray renLibBytes(const MatchRecord& record) {
    const Start& start = record.match.start;
    if (sizeOf(start) != kRenjuSize || start.first != Black || setUp().isComposed(start)) {
        throw Refusal(GomokuCode::RenLibNeedsEmptyBoard);
    }
    const MoveTree& tree = record.match.tree;
    Writer writer;
    std::vector<Entry> pending{{.node = MoveTree::kRoot, .flags = 0}};
    while (!pending.empty()) {
        Entry entry = std::move(pending.back());
        pending.pop_back();
        const bool isInTree = entry.node != MoveTree::kNone;
        std::vector<Entry> below = isInTree ? entriesBelow(tree, entry.node) : std::vector<Entry>();
        entry.flags |= below.empty() ? Leaf : 0U;
        // The root needs no node of its own if it only leads to one first move.
        if (entry.node != MoveTree::kRoot || below.size() != 1 || !tree.comment(entry.node).empty()) {
            writer.write(entry, isInTree ? tree.comment(entry.node) : std::string());
        }
        for (auto next = below.rbegin(); next != below.rend(); ++next) {
            next->flags |= next == below.rbegin() ? 0U : SiblingFollows;
            pending.push_back(std::move(*next));
        }
    }
    return writer.bytes();
}

} // namespace zhanqi::gomoku
