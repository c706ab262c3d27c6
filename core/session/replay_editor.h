#pragma once

#include "core/match/tree_edit.h"
#include "core/session/replay_line.h"

namespace zhanqi {

/// Edits a document at the place where a line stands. An edit that is refused changes nothing, and is told of by
/// `refused`.
class ReplayEditor : public QObject {
    Q_OBJECT

public:
    /// Keeps both references.
    ReplayEditor(MatchDocument& document, ReplayLine& line) : document_(document), line_(line) {}

    ReplayLine& line() const { return line_; }

    /// Follows the move, or returns the rule against it. One that is new becomes a variation, unless the tree has the
    /// position elsewhere: then that line is previewed, turned to fit.
    std::optional<Reason> play(const Move& move);
    /// Makes the previewed lines part of the match.
    void keepPreview() { apply(additionsOfPreview(), line_.place()); }
    /// These two write where the page has its notes from. A note on a previewed move keeps the whole preview.
    void setComment(const QString& text);
    /// An empty text removes it.
    void setLabel(Point point, const QString& text);
    void promoteLine() { apply({{TreeEdit::Type::Promote, line_.movesTo(line_.length())}}, line_.place()); }
    /// Removes the current move with all that follows it. Requires a move.
    void removeFromHere();
    /// The same from the first move of its variation. Requires a place off the main line.
    void removeVariation();
    /// Requires a turning that the game has.
    void turn(Turning turning);

signals:
    void refused(const zhanqi::Reason& reason);

private:
    const PreviewTree& tree() const { return line_.tree(); }
    const Start& start() const { return document_.record().match.start; }
    std::vector<TreeEdit> additionsOfPreview() const;
    void apply(const std::vector<TreeEdit>& edits, const ReplayLine::Line& after);
    void applyToNotes(MoveTree::Node node, TreeEdit edit);

    MatchDocument& document_;
    ReplayLine& line_;
};

} // namespace zhanqi
