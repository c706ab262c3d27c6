#include "core/record/match_details.h"

namespace zhanqi {
namespace {

constexpr auto kEvent = "EV";
constexpr auto kRound = "RO";

/// The last of the main line that is no result.
MoveTree::Node lastMoveOf(const MoveTree& tree) {
    MoveTree::Node node = tree.lineEnd();
    while (node != MoveTree::kRoot && tree.move(node).givesUp()) {
        node = tree.parent(node);
    }
    return node;
}

std::optional<Result> resultOf(const Referee& referee) {
    const std::optional<Outcome> outcome = referee.snapshot(kReferee).outcome;
    return outcome ? std::optional(outcome->result()) : std::nullopt;
}

/// The comments on the old result move to the new one.
void addResultEdits(std::vector<TreeEdit>& edits, const MoveTree& tree, const std::vector<Move>& entries) {
    const MoveTree::Node last = lastMoveOf(tree);
    std::vector<Move> line = tree.movesTo(last);
    std::string comment;
    for (auto node = tree.firstChild(last); node != MoveTree::kNone; node = tree.firstChild(node)) {
        comment += (comment.empty() || tree.comment(node).empty() ? "" : "\n") + tree.comment(node);
    }
    if (tree.firstChild(last) != MoveTree::kNone) {
        edits.push_back({TreeEdit::Type::Remove, tree.movesTo(tree.firstChild(last))});
    }
    line.insert(line.end(), entries.begin(), entries.end());
    edits.push_back({TreeEdit::Type::Promote, line});
    if (!comment.empty()) {
        const std::string before = entries.empty() && !tree.comment(last).empty() ? tree.comment(last) + '\n' : "";
        edits.push_back({TreeEdit::Type::SetComment, line, before + comment});
    }
}

} // namespace

std::vector<PossibleResult> possibleResults(const Match& match) {
    Referee referee = match.refereeAt(lastMoveOf(match.tree));
    const std::size_t moves = referee.history().size();
    const Snapshot end = referee.snapshot(kReferee);
    std::vector<PossibleResult> results{{{}, resultOf(referee)}};
    const auto offer = [&](const std::vector<Move>& entries) {
        PossibleResult given;
        for (const Move& entry : entries) {
            if (!referee.objection(entry)) {
                given.entries.push_back(referee.play(entry).move);
            }
        }
        given.result = resultOf(referee);
        referee.rewind(moves);
        if (given.result && std::ranges::count(results, given.result, &PossibleResult::result) == 0) {
            results.push_back(given);
        }
    };
    for (int side = 0; side < end.sideCount(); ++side) {
        std::vector<Move> others;
        for (const Seat seat : match.start.seats) {
            if (end.seats[seat].side != side) {
                others.push_back(Move::leave(seat));
            }
        }
        offer(others);
    }
    offer({Move::draw()});
    // Whatever else it has now, such as being abandoned, can be kept.
    const std::vector<Move> line = match.tree.mainLine();
    offer({line.begin() + static_cast<std::ptrdiff_t>(moves), line.end()});
    return results;
}

MatchDetails detailsOf(const MatchRecord& record) {
    const MoveTree& tree = record.match.tree;
    const std::vector<PossibleResult> results = possibleResults(record.match);
    const auto result = std::ranges::find(results, resultOf(record.match.refereeAtEnd()), &PossibleResult::result);
    MatchDetails details{.event = QString::fromStdString(tree.property(MoveTree::kRoot, kEvent)),
                         .round = QString::fromStdString(tree.property(MoveTree::kRoot, kRound)),
                         .date = record.date,
                         .result = static_cast<int>(result - results.begin())};
    std::ranges::transform(record.players, std::back_inserter(details.names), &Participant::name);
    return details;
}

std::vector<TreeEdit> editsToGive(const MatchRecord& record, const MatchDetails& details) {
    const MatchDetails now = detailsOf(record);
    std::vector<TreeEdit> edits;
    const auto set = [&](TreeEdit::Type type, const QString& before, const QString& after, const std::string& prefix,
                         int number) {
        if (before != after) {
            edits.push_back({.type = type, .text = prefix + after.toStdString(), .number = number});
        }
    };
    for (const Seat seat : record.match.start.seats) {
        set(TreeEdit::Type::SetName, now.names[seat], details.names[seat], {}, seat);
    }
    set(TreeEdit::Type::SetProperty, now.event, details.event, std::string(kEvent) + ':', 0);
    set(TreeEdit::Type::SetProperty, now.round, details.round, std::string(kRound) + ':', 0);
    set(TreeEdit::Type::SetDate, now.date.iso(), details.date.iso(), {}, 0);
    if (details.result != now.result) {
        addResultEdits(edits, record.match.tree, possibleResults(record.match)[details.result].entries);
    }
    return edits;
}

} // namespace zhanqi
