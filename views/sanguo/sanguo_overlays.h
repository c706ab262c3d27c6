#pragma once

#include "core/sanguo/outlook.h"
#include "core/storage/board_options.h"
#include "views/board/game_overlays.h"
#include "views/sanguo/sanguo_art.h"

namespace zhanqi::sanguo {

inline constexpr Switch kTerritory{.key = "territory", .isOnByDefault = true};
/// Pieces and destinations that an enemy can strike are marked, and so are the pieces that the viewer can take.
inline constexpr Switch kDangers{.key = "dangers", .isOnByDefault = true, .isAid = true};

/// Land, dangers and chances, what hidden play has told, and what is said of whatever is pointed at. The board shows
/// one thing at a time: the threats, or the ways of the piece in the hand. A line of fire is drawn only when it is
/// pointed at.
class SanguoOverlays final : public GameOverlays {
public:
    explicit SanguoOverlays(BoardScene& scene);

    void snapshotChanged(const Snapshot& before) override;
    void historyChanged() override;
    void showLosses(Seat seat, const QString& title) override;
    void restyle() override;
    void hover(Point point) override;
    void paintOnPiece(QPainter& painter, PieceId piece) const override;
    QString certainty(PieceId piece) const override;
    PaintedItem::Painting takeInHand(const std::vector<Move>& moves) override;
    void paintOutlook(QPainter& painter, const std::vector<Move>& moves) const override;
    QStringList describe(Point point, const std::vector<Move>& moves) const override;
    void paintVariant(QPainter& painter, const Move& move) const override;
    QString variantName(const Move& move) const override;

    /// Those on show: to the viewer, and by the viewer on their turn.
    std::vector<Threat> threats() const { return holdsPiece_ ? std::vector<Threat>() : threats_; }

private:
    const SanguoArt& map() const { return static_cast<const SanguoArt&>(art()); }
    Mode mode() const;
    bool isViewers(PieceId piece) const { return snapshot().viewpoint == seatOf(piece); }
    Point pointOf(PieceId piece) const { return snapshot().pieces[piece].point; }
    QStringList describeOutlook(const std::vector<Move>& moves) const;
    void showTerritory();
    void findThreats();
    void showThreats();
    void paintThreats(QPainter& painter) const;
    void showLastRound();
    /// While an army is set up: the lines that lead to it from the others.
    std::vector<Step> linesOfFire() const;
    /// Without the threats, if dangers are not to be marked.
    Outlook shownOutlook(const Move& move) const;

    /// Nothing unless a game is under way.
    std::optional<State> state_;
    /// In hidden play: as the viewpoint can work them out, and as far as they are to be shown.
    RankOdds odds_{};
    RankOdds shownOdds_{};
    std::vector<Threat> threats_;
    Point pointed_ = kNoPoint;
    bool holdsPiece_ = false;
    bool hasCards_ = false;
    std::unique_ptr<PaintedItem> cards_ = makeItem(Layer::Trails);
    std::unique_ptr<PaintedItem> halos_ = makeItem(Layer::Trails);
    std::unique_ptr<PaintedItem> battles_ = makeItem(Layer::Signs);
    std::unique_ptr<PaintedItem> signs_ = makeItem(Layer::Signs);
    std::unique_ptr<PaintedItem> territory_ = makeItem(Layer::Board);
    std::unique_ptr<PaintedItem> alarms_ = makeItem(Layer::Signs);
};

} // namespace zhanqi::sanguo
