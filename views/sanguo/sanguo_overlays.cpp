#include "views/sanguo/sanguo_overlays.h"

#include "core/sanguo/sanguo_game.h"
#include "views/board/board_scene.h"
#include "views/sanguo/gait_signs.h"
#include "views/style/appearance.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {

void SanguoOverlays::follow(const Snapshot& before) {
    const std::optional<Count>& old = detailOf(before).count;
    const Detail& detail = detailOf(snapshot());
    if (old.has_value() != detail.count.has_value()) {
        showTerritory();
    } else if (old) {
        // Most moves shift one corner of the territory, and only that is painted again.
        std::vector<std::pair<Point, Seat>> changed;
        std::ranges::set_symmetric_difference(old->territory, detail.count->territory, std::back_inserter(changed));
        const QRectF cell = art().pieceOutline().boundingRect().adjusted(-6, -6, 6, 6);
        for (const auto& [point, holder] : changed) {
            territory_->update(cell.translated(art().centre(point)));
        }
    }
    alarms_->setPainting(detail.checks.empty() && detail.cornered.empty() ? QRectF() : art().bounds(),
                         [this](QPainter& painter) { map().paintAlarms(painter, snapshot()); });
}

void SanguoOverlays::showTerritory() {
    const std::optional<Count>& count = detailOf(snapshot()).count;
    const bool shown = count && count->byTerritory && Appearance::instance().boardOptions().territory;
    territory_->setPainting(shown ? art().bounds() : QRectF(),
                            [this](QPainter& painter) { map().paintTerritory(painter, *detailOf(snapshot()).count); });
}

void SanguoOverlays::paintDestination(QPainter& painter, const Move& move) const {
    // While an army is set up it is nobody's turn, and a piece is simply put down.
    const Gait gait = snapshot().turn == kNoSeat ? Gait::Plain : gaitOf(snapshot(), move);
    if (gait == Gait::Plain) {
        GameOverlays::paintDestination(painter, move);
    } else {
        paintWay(painter, art(), move, gait);
    }
}

void SanguoOverlays::paintVariant(QPainter& painter, const Move& move) const {
    if (carrierOf(move) != kNoPoint) {
        paintCarryPreview(painter, art(), snapshot(), move);
    }
}

QString SanguoOverlays::variantName(const Move& move) const {
    const Point carrier = carrierOf(move);
    if (carrier == kNoPoint) {
        return Tr::tr("Go alone");
    }
    const Kind kind = snapshot().pieces[snapshot().pieceAt(carrier)].kind;
    return Tr::tr("Ride with the %1 on %2")
        .arg(scene().look().pieceName(kind), QString::fromStdString(nameOf(carrier)));
}

void SanguoOverlays::illustrate(const Move& solution, const std::vector<Move>& legalMoves) {
    const Gait gait = gaitOf(snapshot(), solution);
    territory_->erase();
    // Among all the carries, a shot would be hard to see.
    GameOverlays::illustrate(solution, gait == Gait::Shot ? std::vector{solution} : legalMoves);
    if (gait != Gait::Plain) {
        scene().setHint(std::nullopt);
    }
}

} // namespace zhanqi::sanguo
