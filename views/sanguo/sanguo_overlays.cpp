#include "views/sanguo/sanguo_overlays.h"

#include "core/sanguo/sanguo_game.h"
#include "views/board/board_scene.h"
#include "views/sanguo/danger_signs.h"
#include "views/sanguo/gait_signs.h"
#include "views/sanguo/guide_text.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {

void SanguoOverlays::snapshotChanged(const Snapshot& before) {
    const std::optional<Count>& old = detailOf(before).count;
    const Detail& detail = detailOf(snapshot());
    if (old.has_value() != detail.count.has_value()) {
        showTerritory();
    } else if (old) {
        // Most moves shift one corner of the territory, and only that is painted again.
        std::vector<std::pair<Point, Seat>> changed;
        std::ranges::set_symmetric_difference(old->territory, detail.count->territory, std::back_inserter(changed));
        const QRectF cell = art().pieceOutline().boundingRect().adjusted(-8, -8, 8, 8);
        for (const auto& [point, holder] : changed) {
            territory_->update(cell.translated(art().centre(point)));
        }
    }
    alarms_->setPainting(detail.checks.empty() && detail.cornered.empty() ? QRectF() : art().bounds(),
                         [this](QPainter& painter) { map().paintAlarms(painter, snapshot()); });
    state_ = snapshot().turn == kNoSeat || !detail.count ? std::nullopt : std::optional(State(mode(), snapshot()));
    showDangers();
}

void SanguoOverlays::restyle() {
    showTerritory();
    showDangers();
}

Mode SanguoOverlays::mode() const {
    return modeNamed(scene().framing().options.rules());
}

std::vector<Step> SanguoOverlays::linesOfFire() const {
    std::vector<Step> lines;
    const Seat seat = scene().bottomSeat();
    const Framing::Extent extent = scene().framing().extent;
    if (detailOf(snapshot()).count || extent == Framing::Extent::OwnArea) {
        return lines;
    }
    for (Seat enemy = 0; enemy < std::ssize(snapshot().seats); ++enemy) {
        if (enemy != seat && (snapshot().seats[enemy].present || extent != Framing::Extent::WholeBoard)) {
            std::ranges::copy(firstMoveLines(mode().mobile, seat, enemy), std::back_inserter(lines));
        }
    }
    return lines;
}

void SanguoOverlays::showDangers() {
    const Seat viewer = snapshot().viewpoint.value_or(kNoSeat);
    const bool isWanted = scene().options().isOn(kDangers);
    threats_ = isWanted && state_ && viewer != kNoSeat ? threatsTo(*state_, viewer) : std::vector<Threat>();
    const std::vector<Step> lines = linesOfFire();
    const QRectF room = lines.empty() && threats_.empty() ? QRectF() : art().bounds();
    // A few small signs are quicker drawn again than blended from a pixmap of the whole board.
    halos_->setCacheMode(QGraphicsItem::NoCache);
    dangers_->setCacheMode(QGraphicsItem::NoCache);
    const auto pointOf = [this](PieceId piece) { return snapshot().pieces[piece].point; };
    halos_->setPainting(room, [=, this](QPainter& painter) {
        for (const Step line : lines) {
            paintHalo(painter, art(), line.to);
        }
        for (const Threat& threat : threats_) {
            paintHalo(painter, art(), pointOf(threat.victim));
        }
    });
    dangers_->setPainting(room, [=, this](QPainter& painter) {
        paintFirstMoveLines(painter, art(), lines);
        for (const Threat& threat : threats_) {
            paintLineOfFire(painter, art(), pointOf(threat.attacker), pointOf(threat.victim));
        }
    });
}

Outlook SanguoOverlays::shownOutlook(const Move& move) const {
    Outlook outlook = outlookOf(*state_, Step(move));
    if (!scene().options().isOn(kDangers)) {
        outlook.threats.clear();
    }
    return outlook;
}

void SanguoOverlays::showTerritory() {
    const std::optional<Count>& count = detailOf(snapshot()).count;
    const bool shown = count && count->byTerritory && scene().options().isOn(kTerritory);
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
    if (state_ && !shownOutlook(move).threats.empty()) {
        const bool isTaken = snapshot().pieceAt(move.to) != kNoPiece;
        paintWarning(painter, art().centre(move.to) + (isTaken ? QPointF(-11, -10) : QPointF(0, 0.5)), 7.5);
    }
}

void SanguoOverlays::paintOutlook(QPainter& painter, const std::vector<Move>& moves) const {
    if (!state_ || moves.empty()) {
        return;
    }
    // Of several ways to a point the first is drawn, and the caption tells of them all.
    const Move& move = moves.front();
    const Outlook outlook = shownOutlook(move);
    map().paintLandChange(painter, snapshot(), outlook.gained, outlook.lost);
    const Step step(move);
    for (const Threat& threat : outlook.threats) {
        const Point from = snapshot().pieces[threat.victim].point;
        const Point to = from == step.from ? Point{step.to} : from == step.carrier ? step.carrierTo() : from;
        paintLineOfFire(painter, art(), snapshot().pieces[threat.attacker].point, to);
    }
}

QStringList SanguoOverlays::describeOutlook(const std::vector<Move>& moves) const {
    QStringList lines;
    for (const Move& move : state_ ? moves : std::vector<Move>()) {
        QStringList ofMove = outlookLines(snapshot(), *state_, Step(move), shownOutlook(move));
        if (moves.size() > 1 && !ofMove.isEmpty()) {
            ofMove.prepend(variantName(move));
        }
        lines += ofMove;
    }
    return lines;
}

QStringList SanguoOverlays::describe(Point point, const std::vector<Move>& moves) const {
    const PieceId piece = snapshot().pieceAt(point);
    if (!moves.empty() || piece == kNoPiece) {
        return describeOutlook(moves);
    }
    const SeenPiece& seen = snapshot().pieces[piece];
    std::vector<Threat> own = threats_;
    std::erase_if(own, [piece](const Threat& threat) { return threat.victim != piece; });
    QStringList lines = threatLines(snapshot(), own);
    if (std::ranges::count(linesOfFire(), seen.point, &Step::to) > 0) {
        lines += kWarningSign + Tr::tr("An enemy can strike this place on its first move.");
    }
    return seen.kind == kHiddenKind ? lines : lines + pieceGuide(rankOf(seen.kind), mode());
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
    const auto isAlike = [&](int direction) {
        const PieceId other = snapshot().pieceAt(move.from + direction);
        return other != kNoPiece && seatOf(other) == snapshot().turn && snapshot().pieces[other].kind == kind;
    };
    const QString name = scene().look().pieceName(kind);
    return std::ranges::count_if(kDirections, isAlike) > 1
               ? Tr::tr("Ride with the %1 on %2").arg(name, QString::fromStdString(nameOf(carrier)))
               : Tr::tr("Ride the %1").arg(name);
}

void SanguoOverlays::illustrate(const Move& solution, const std::vector<Move>& legalMoves) {
    const Gait gait = gaitOf(snapshot(), solution);
    territory_->erase();
    halos_->erase();
    dangers_->erase();
    state_.reset();
    // Among all the carries, a shot would be hard to see.
    GameOverlays::illustrate(solution, gait == Gait::Shot ? std::vector{solution} : legalMoves);
    if (gait != Gait::Plain) {
        scene().setHint(std::nullopt);
    }
}

} // namespace zhanqi::sanguo
