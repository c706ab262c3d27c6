#pragma once

#include "core/match/tree_edit.h"
#include "core/record/match_details.h"
#include "core/session/replay_line.h"

namespace zhanqi {

/// Edits a document at the place where a line stands. An edit that is refused changes nothing, and is told of by
/// `refused`.
class ReplayEditor : public QObject {
    Q_OBJECT

public:
    /// Keeps both references.
    ReplayEditor(MatchDocument& document, ReplayLine& line);

    ReplayLine& line() const { return line_; }

    /// Follows the move, or returns the rule against it. One that is new becomes a variation, unless the tree has the
    /// position elsewhere: then that line is previewed, turned to fit.
    std::optional<Reason> play(const Move& move);
    /// Steps back, so that the next move played takes the place of the current one and keeps all that follows it.
    /// Going anywhere else calls that off. Requires a move of the stored tree.
    void beginCorrection();
    /// Whether the line ends here in a foul that the opponent may not have claimed.
    bool mayOverlookFoul() const;
    void overlookFoul() { apply({{TreeEdit::Type::OverlookFoul, line_.place()}}, line_.place()); }
    /// Previews the lines that an analysis has found here. If they are kept, so are its labels, on points that have
    /// none or an earlier score, and its comment on the first move.
    void previewAnalysis(const std::vector<ReplayLine::Line>& lines, const std::vector<Label>& scores,
                         const QString& comment);
    /// Makes the previewed lines part of the match.
    void keepPreview() { apply(additionsOfPreview(), line_.place()); }
    /// These three write where the page has its notes from. A note on a previewed move keeps the whole preview.
    void setComment(const QString& text);
    /// An empty text removes it.
    void setLabel(Point point, const QString& text);
    void setMarkup(Point point, std::optional<Markup::Shape> shape);
    void setDetails(const MatchDetails& details);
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
    std::vector<TreeEdit> notesOfAnalysis() const;
    std::vector<TreeEdit> additionsOfPreview() const;
    void apply(const std::vector<TreeEdit>& edits, const ReplayLine::Line& after);
    void applyToNotes(MoveTree::Node node, TreeEdit edit);
    /// At the twin that has such a note on the edit's point. Without one, only an edit that `adds` is made.
    void applyToPoint(TreeEdit edit, bool adds, const std::function<bool(MoveTree::Node, Point)>& hasNote);

    MatchDocument& document_;
    ReplayLine& line_;
    /// Of previewAnalysis, until other lines are shown or these are kept.
    struct Analysed {
        ReplayLine::Line place;
        ReplayLine::Line afterFirst;
        std::vector<Label> scores;
        std::string comment;
    };
    std::optional<Analysed> analysed_;
    /// The line to the move that is being corrected, or empty.
    ReplayLine::Line corrected_;
};

} // namespace zhanqi
