#include "core/gomoku/formats/capacity.h"

#include "core/gomoku/content.h"
#include "core/gomoku/formats/psq.h"
#include "core/gomoku/formats/renlib.h"
#include "core/gomoku/formats/rif.h"
#include "core/gomoku/formats/undeclared_encoding.h"
#include "core/gomoku/stone_set_up.h"
#include "core/gomoku/unclaimed_fouls.h"

#include <set>

namespace zhanqi::gomoku {
namespace {

/// A foreign format for Gomoku matches.
struct Capacity {
    /// What a file is read as, where the format does not say; else empty or 0.
    std::string rules;
    int size;
    std::set<Content> holds;
};

const std::map<QString, Capacity> kCapacities{
    {"sgf",
     {"",
      0,
      {Content::SetUpStones, Content::Passes, Content::GivenResult, Content::Variations, Content::Comments,
       Content::Labels, Content::PointMarks, Content::Shapes, Content::Properties, Content::Names, Content::Date,
       Content::Tags}}},
    {"lib",
     {"renju", 15, {Content::Passes, Content::Variations, Content::Comments, Content::Labels, Content::PointMarks}}},
    {"psq", {"", 0, {Content::GivenResult, Content::Names}}},
    {"txt", {"freestyle", 15, {Content::Passes}}},
};

class Inventory {
public:
    explicit Inventory(const MatchRecord& record) {
        const Start& start = record.match.start;
        note(Content::SetUpStones, setUp().isComposed(start));
        note(Content::OpeningRule, openingRuleOf(start.options) != OpeningRule::Free);
        for (const Participant& player : record.players) {
            note(Content::Names, !player.name.isEmpty());
            note(Content::Seating, player.person || player.level > 0 || player.engine);
            note(Content::Clocks, player.timeUsed > 0 || record.timeLimit > 0);
        }
        note(Content::Date, record.date.isKnown());
        note(Content::Tags, !record.tags.isEmpty());
        const MoveTree& tree = record.match.tree;
        const MoveTree::Node mainEnd = tree.lineEnd();
        std::vector<Move> stones = tree.mainLine();
        std::erase_if(stones, [](const Move& move) { return move.type != Move::Type::Play; });
        const auto setUpStones = std::ssize(stonesOf(start)[Black]) + std::ssize(stonesOf(start)[White]);
        for (const auto& [stone, point] : unclaimedFoulsOf(start)) {
            const auto played = stone - setUpStones;
            note(Content::UnclaimedFouls, played < 1 || played > std::ssize(stones) || stones[played - 1].to != point);
        }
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
        note(Content::Passes, move == Move::pass());
        note(endsMainLine ? Content::GivenResult : Content::OtherEndings, givesResult);
        note(Content::OtherEndings, move == Move::abandon());
    }

    void noteNode(const MoveTree& tree, MoveTree::Node node) {
        note(Content::Variations, tree.nextSibling(node) != MoveTree::kNone);
        note(Content::Comments, !tree.comment(node).empty());
        note(Content::Labels, !found_.contains(Content::Labels) && !tree.labels(node).empty());
        for (const Markup& mark : tree.markup(node)) {
            note(Content::PointMarks, true);
            note(Content::Shapes, mark.shape != renlib::kMarkShape);
        }
        note(Content::Properties, !tree.properties(node).empty());
    }

    std::set<Content> found_;
};

/// Whether the encoding in which the format is written has every character of the texts that it holds.
bool canEncodeTexts(const QString& extension, const MatchRecord& record) {
    if ((extension != "lib" && extension != "psq") || !record.extras.contains(kTextEncodingKey)) {
        return true;
    }
    TextCodec codec = codecForWriting(record, extension == "lib" ? renlib::kEncoding : kPsqEncoding);
    const auto survives = [&](const QString& text) {
        return text.isEmpty() || codec.decode(codec.encode(text)) == text;
    };
    if (extension == "psq") {
        return std::ranges::all_of(record.players, survives, &Participant::name);
    }
    const MoveTree& tree = record.match.tree;
    for (MoveTree::Node node = MoveTree::kRoot; node != MoveTree::kNone; node = tree.nextInPreorder(node)) {
        std::string texts = tree.comment(node);
        for (const Label& label : tree.labels(node)) {
            texts += label.text;
        }
        if (!survives(QString::fromStdString(texts))) {
            return false;
        }
    }
    return true;
}

} // namespace

Losses lossesIn(const QString& extension, const MatchRecord& record) {
    const auto format = kCapacities.find(extension);
    if (format == kCapacities.end()) {
        return {};
    }
    const Capacity& capacity = format->second;
    std::set<Content> lost = Inventory(record).found();
    std::erase_if(lost, [&](Content content) { return capacity.holds.contains(content); });
    if (lost.contains(Content::PointMarks)) {
        lost.erase(Content::Shapes);
    }
    if (!capacity.rules.empty() && capacity.rules != record.match.start.rules()) {
        lost.insert(Content::Rules);
    }
    if (capacity.size != 0 && capacity.size != sizeOf(record.match.start)) {
        lost.insert(Content::BoardSize);
    }
    if (!canEncodeTexts(extension, record)) {
        lost.insert(Content::Characters);
    }
    Losses all(lost.begin(), lost.end());
    // Where the library had it from is no part of the game.
    QJsonObject unknown = record.extras;
    for (const char* key : {"importedFrom", "line", kRenjuNetKey, kTextEncodingKey}) {
        unknown.remove(key);
    }
    if (!unknown.isEmpty()) {
        all.emplace_back(Loss::UnknownKeys);
    }
    return all;
}

} // namespace zhanqi::gomoku
