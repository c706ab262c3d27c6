#pragma once

#include "core/library/match_summary.h"
#include "core/session/fair_play.h"
#include "views/game/board_art.h"
#include "views/style/widgets.h"

#include <QLabel>

namespace zhanqi {

/// One game of the library at a glance: a position or its formations, its players, and where it came from.
class MatchPreview : public QWidget {
public:
    static constexpr int kWidth = 220;

    struct Content {
        MatchSummary match;
        QStringList tags;
        /// Empty for none.
        QString result;
        QString comment;
        Framing framing;
        /// The position is drawn if there are no formations.
        FairPlay::Preview shown;
    };

    MatchPreview();

    void showMatch(const Content& content);
    /// In place of a game.
    void showNote(const QString& note);

private:
    QLabel* picture_;
    QLabel* heading_ = makeLabel({}, "reading");
    QLabel* facts_ = withName("previewFacts", makeLabel());
    QLabel* notes_ = withName("previewNotes", makeLabel({}, "quiet"));
};

} // namespace zhanqi
