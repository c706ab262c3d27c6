#pragma once

#include "core/sanguo/threats.h"
#include "core/storage/board_options.h"
#include "views/board/game_overlays.h"
#include "views/sanguo/sanguo_art.h"

namespace zhanqi::sanguo {

inline constexpr Switch kTerritory{.key = "territory", .isOnByDefault = true};
/// In open play, pieces and destinations that an enemy can strike are marked.
inline constexpr Switch kDangers{.key = "dangers", .isOnByDefault = true, .isAid = true};

/// Territory, danger, the marks of hops, carries and shots, and what is said of whatever is pointed at.
class SanguoOverlays final : public GameOverlays {
public:
    using GameOverlays::GameOverlays;

    void snapshotChanged(const Snapshot& before) override;
    void restyle() override;
    void paintDestination(QPainter& painter, const Move& move) const override;
    void paintOutlook(QPainter& painter, const std::vector<Move>& moves) const override;
    QStringList describe(Point point, const std::vector<Move>& moves) const override;
    void paintVariant(QPainter& painter, const Move& move) const override;
    QString variantName(const Move& move) const override;
    void illustrate(const Move& solution, const std::vector<Move>& legalMoves) override;

private:
    const SanguoArt& map() const { return static_cast<const SanguoArt&>(art()); }
    Mode mode() const;
    QStringList describeOutlook(const std::vector<Move>& moves) const;
    void showTerritory();
    void showDangers();
    /// While an army is set up: the lines that lead to it from the others.
    std::vector<Step> linesOfFire() const;
    /// Without the threats, if dangers are not to be marked.
    Outlook shownOutlook(const Move& move) const;

    /// Nothing unless a game is under way.
    std::optional<State> state_;
    std::vector<Threat> threats_;
    std::unique_ptr<PaintedItem> halos_ = makeItem(Layer::Trails);
    std::unique_ptr<PaintedItem> dangers_ = makeItem(Layer::Signs);
    std::unique_ptr<PaintedItem> territory_ = makeItem(Layer::Board);
    std::unique_ptr<PaintedItem> alarms_ = makeItem(Layer::Signs);
};

} // namespace zhanqi::sanguo
