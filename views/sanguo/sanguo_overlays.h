#pragma once

#include "views/board/game_overlays.h"
#include "views/sanguo/sanguo_art.h"

namespace zhanqi::sanguo {

/// Territory, the States in danger, and the marks of hops, carries and shots.
class SanguoOverlays final : public GameOverlays {
public:
    using GameOverlays::GameOverlays;

    void follow(const Snapshot& before) override;
    void restyle() override { showTerritory(); }
    void paintDestination(QPainter& painter, const Move& move) const override;
    void paintVariant(QPainter& painter, const Move& move) const override;
    QString variantName(const Move& move) const override;
    void illustrate(const Move& solution, const std::vector<Move>& legalMoves) override;

private:
    const SanguoArt& map() const { return static_cast<const SanguoArt&>(art()); }
    void showTerritory();

    std::unique_ptr<PaintedItem> territory_ = makeItem(Layer::Board);
    std::unique_ptr<PaintedItem> alarms_ = makeItem(Layer::Signs);
};

} // namespace zhanqi::sanguo
