#include "core/formats/tree_json.h"

namespace zhanqi {
namespace {

using Node = MoveTree::Node;

/// Walks the file's nodes depth first, keeping a position only where a branch is still to come.
class TreeReader {
public:
    TreeReader(const TreeJson& json, Match& match)
        : json_(json), match_(match), mainMoves_(static_cast<int>(json.moves.size())),
          entries_(1 + mainMoves_ + json.variations.size()) {}

    std::optional<Reason> read() {
        link();
        entries_[0].node = MoveTree::kRoot;
        struct Branch {
            int number;
            std::unique_ptr<Position> position;
        };
        std::vector<Branch> pending;
        pending.push_back({entries_[0].firstChild, match_.game->begin(match_.start)});
        while (!pending.empty()) {
            Branch branch = std::move(pending.back());
            pending.pop_back();
            for (int number = branch.number; number != 0; number = entries_[number].firstChild) {
                if (entries_[number].nextSibling != 0) {
                    pending.push_back({entries_[number].nextSibling, branch.position->clone()});
                }
                if (!play(number, *branch.position)) {
                    break;
                }
            }
        }
        readComments();
        return fault_;
    }

private:
    struct Entry {
        int parent = 0;
        int firstChild = 0;
        int nextSibling = 0;
        Node node = MoveTree::kNone;
    };

    QJsonValue variation(int number) const { return json_.variations[number - mainMoves_ - 1]; }

    void link() {
        for (int number = static_cast<int>(entries_.size()) - 1; number > 0; --number) {
            const int parent = number <= mainMoves_ ? number - 1 : variation(number)[0].toInt(-1);
            if (parent < 0 || parent >= number) {
                fault_ = Reason(Code::BadValue, {"variations"});
                continue;
            }
            entries_[number].parent = parent;
            entries_[number].nextSibling = std::exchange(entries_[parent].firstChild, number);
        }
    }

    bool play(int number, Position& position) {
        const bool onMainLine = number <= mainMoves_;
        const std::string text = (onMainLine ? json_.moves[number - 1] : variation(number)[1]).toString().toStdString();
        Move move;
        std::optional<Reason> objection;
        try {
            move = match_.game->parseMove(text);
            objection = position.objection(move);
        } catch (const Refusal& refusal) {
            objection = refusal.reason();
        }
        if (objection) {
            const Reason place(onMainLine ? Code::AtMove : Code::InVariation,
                               {std::to_string(onMainLine ? number : number - mainMoves_), text});
            fault_ = fault_.value_or(place.because(*objection));
            return false;
        }
        position.play(move);
        entries_[number].node = match_.tree.add(entries_[entries_[number].parent].node, move);
        return true;
    }

    void readComments() {
        for (auto comment = json_.comments.begin(); comment != json_.comments.end(); ++comment) {
            bool isNumber = false;
            const uint number = comment.key().toUInt(&isNumber);
            if (isNumber && number < entries_.size() && entries_[number].node != MoveTree::kNone &&
                comment->isString()) {
                match_.tree.setComment(entries_[number].node, comment->toString().toStdString());
            } else if (!fault_) {
                fault_ = Reason(Code::BadValue, {"comments"});
            }
        }
    }

    const TreeJson& json_;
    Match& match_;
    int mainMoves_;
    std::vector<Entry> entries_;
    std::optional<Reason> fault_;
};

} // namespace

std::optional<Reason> readTree(const TreeJson& json, Match& match) {
    if (json.moves.size() > MoveTree::kMaxDepth) {
        throw Refusal(Code::LineTooLong);
    }
    if (std::cmp_greater(json.moves.size() + json.variations.size(), MoveTree::kMaxMoves)) {
        throw Refusal(Code::TooManyMoves);
    }
    return TreeReader(json, match).read();
}

TreeJson treeJson(const Match& match) {
    const MoveTree& tree = match.tree;
    const auto text = [&](Node node) { return QString::fromStdString(match.game->moveText(tree.move(node))); };
    TreeJson json;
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
            json.comments[QString::number(number)] = QString::fromStdString(comment);
        }
    }
    return json;
}

} // namespace zhanqi
