#include "views/sanguo/sanguo_overlays.h"

#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/sanguo_game.h"
#include "views/board/battle_signs.h"
#include "views/board/board_scene.h"
#include "views/board/move_signs.h"
#include "views/board/signs.h"
#include "views/sanguo/guide_text.h"
#include "views/sanguo/rival_card.h"
#include "views/sanguo/sanguo_signs.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {

namespace {

constexpr qreal kSightRadius = 17.5;

/// The board, but for what its pieces cover.
QPainterPath aroundPieces(const BoardArt& art, const Snapshot& seen) {
    QPainterPath path;
    path.addRect(art.bounds());
    for (const SeenPiece& piece : seen.pieces) {
        if (piece.point != kNoPoint) {
            path.addPath(outlineAt(art, piece.point, 1));
        }
    }
    return path;
}

} // namespace

SanguoOverlays::SanguoOverlays(BoardScene& scene) : GameOverlays(scene) {
    // A few small signs are quicker drawn again than blended from a pixmap of the whole board.
    for (PaintedItem* item : {cards_.get(), halos_.get(), battles_.get(), signs_.get()}) {
        item->setCacheMode(QGraphicsItem::NoCache);
    }
}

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
    if (before != snapshot()) {
        // These wait for the history that led to it.
        odds_ = {};
        battles_->erase();
    }
    findThreats();
}

void SanguoOverlays::historyChanged() {
    if (!mode().hidden || !detailOf(snapshot()).count) {
        return;
    }
    const std::span<const Ply> history = scene().history();
    odds_ =
        Beliefs(
            {.options = scene().framing().options, .snapshot = snapshot(), .history = {history.begin(), history.end()}})
            .odds();
    const RankOdds before = std::exchange(shownOdds_, scene().options().isOn(kBattleBadges) ? odds_ : RankOdds());
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (badgeText(before[piece]) != badgeText(shownOdds_[piece])) {
            scene().pieceItem(piece)->update();
        }
    }
    findThreats();
    showLastRound();
}

void SanguoOverlays::showLosses(Seat seat, const QString& title) {
    GameOverlays::showLosses(seat, title);
    if (!std::exchange(hasCards_, true)) {
        historyChanged();
    }
}

void SanguoOverlays::restyle() {
    showTerritory();
    findThreats();
    historyChanged();
}

void SanguoOverlays::showLastRound() {
    std::vector<RivalCard> cards;
    std::vector<Ply> battles;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (const Ply* battle = lastBattleOf(scene().history(), snapshot(), seat)) {
            battles.push_back(*battle);
        }
        if (hasCards_ && snapshot().seats[seat].present && seat != scene().bottomSeat()) {
            cards.push_back(rivalCard(seat, snapshot(), scene().history(), shownOdds_));
        }
    }
    cards_->setPainting(cards.empty() ? QRectF() : art().bounds(), [this, cards](QPainter& painter) {
        for (const RivalCard& card : cards) {
            card.paint(painter, art(), map().cardRect(card.seat));
        }
    });
    battles_->setPainting(battles.empty() ? QRectF() : art().bounds(), [this, battles](QPainter& painter) {
        const auto kindOn = [this](PieceId piece) {
            const Kind seen = snapshot().pieces[piece].kind;
            return seen == kHiddenKind ? certainKind(shownOdds_[piece]) : seen;
        };
        for (const Ply& ply : battles) {
            const Battle& battle = *ply.find<Battle>();
            paintBattleResult(painter, art(), ply, snapshot(), {kindOn(battle.attacker), kindOn(battle.defender)});
        }
    });
}

void SanguoOverlays::paintOnPiece(QPainter& painter, PieceId piece) const {
    if (snapshot().pieces[piece].kind != kHiddenKind) {
        return;
    }
    paintKnown(painter, art(), seatOf(piece), shownOdds_[piece]);
    painter.save();
    painter.translate(0, badgeText(shownOdds_[piece]).isEmpty() ? 0 : -6);
    GameOverlays::paintOnPiece(painter, piece);
    painter.restore();
}

QString SanguoOverlays::certainty(PieceId piece) const {
    return certaintyText(shownOdds_[piece]);
}

Mode SanguoOverlays::mode() const {
    return modeOf(scene().framing().options);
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

void SanguoOverlays::findThreats() {
    threats_.clear();
    if (const Seat viewer = snapshot().viewpoint.value_or(kNoSeat);
        state_ && viewer != kNoSeat && scene().options().isOn(kDangers)) {
        threats_ = threatsTo(*state_, viewer, odds_);
        if (viewer == snapshot().turn) {
            std::ranges::copy(threatsBy(*state_, viewer, odds_), std::back_inserter(threats_));
        }
    }
    showThreats();
}

void SanguoOverlays::showThreats() {
    const std::vector<Step> lines = linesOfFire();
    const QRectF room = lines.empty() && (threats_.empty() || holdsPiece_) ? QRectF() : art().bounds();
    halos_->setPainting(room, [=, this](QPainter& painter) {
        for (const Step line : lines) {
            paintHalo(painter, art(), line.to);
        }
    });
    signs_->setPainting(room, [=, this](QPainter& painter) {
        paintFirstMoveLines(painter, art(), lines);
        paintThreats(painter);
    });
}

void SanguoOverlays::paintThreats(QPainter& painter) const {
    for (const Threat& threat : threats_) {
        const Point victim = pointOf(threat.victim);
        if (victim == pointed_) {
            paintLineOfFire(painter, art(), pointOf(threat.attacker), victim,
                            isViewers(threat.victim) ? theme().danger : theme().ink);
        }
        if (isViewers(threat.victim)) {
            paintWarningOn(painter, art(), victim);
        } else {
            paintSight(painter, art().centre(victim), kSightRadius);
        }
    }
}

void SanguoOverlays::hover(Point point) {
    if (std::exchange(pointed_, point) != point) {
        signs_->update();
    }
}

Outlook SanguoOverlays::shownOutlook(const Move& move) const {
    Outlook outlook = outlookOf(*state_, Step(move), odds_);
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

PaintedItem::Painting SanguoOverlays::takeInHand(const std::vector<Move>& moves) {
    holdsPiece_ = !moves.empty();
    showThreats();
    if (!state_) {
        return GameOverlays::takeInHand(moves);
    }
    struct Stop {
        bool isSafe = false;
        int land = 0;
    };
    // One sign for each point, as good as the best way there.
    std::map<Point, Stop> stops;
    for (const Move& move : moves) {
        const Outlook outlook = shownOutlook(move);
        Stop& stop = stops[move.to];
        stop = {stop.isSafe || outlook.threats.empty(), std::max(stop.land, outlook.landChange())};
    }
    const PieceId held = moves.empty() ? kNoPiece : snapshot().pieceAt(moves.front().from);
    return [this, stops, held](QPainter& painter) {
        for (const auto& [point, stop] : stops) {
            const PieceId piece = snapshot().pieceAt(point);
            if (piece != kNoPiece && seatOf(piece) != snapshot().turn) {
                if (std::ranges::any_of(threats_, [&](const Threat& threat) {
                        return threat.attacker == held && threat.victim == piece;
                    })) {
                    paintSight(painter, art().centre(point), kSightRadius);
                } else {
                    paintTarget(painter, art(), snapshot(), point);
                }
                if (!stop.isSafe) {
                    paintWarningOn(painter, art(), point);
                }
            } else {
                // Its area shows the land to be won there.
                paintStop(painter, art().centre(point), mode().mobile ? 5.4 : std::sqrt(18 + 2.4 * stop.land),
                          stop.isSafe);
            }
        }
    };
}

void SanguoOverlays::paintOutlook(QPainter& painter, const std::vector<Move>& moves) const {
    if (!state_ || moves.empty()) {
        return;
    }
    // Of several ways to a point the first is drawn, and the caption tells of them all.
    const Move& move = moves.front();
    const Outlook outlook = shownOutlook(move);
    painter.save();
    painter.setClipPath(aroundPieces(art(), snapshot()), Qt::IntersectClip);
    map().paintLandChange(painter, snapshot().turn, outlook.gained, outlook.lost);
    painter.restore();
    const Step step(move);
    for (const Threat& threat : outlook.threats) {
        const Point from = snapshot().pieces[threat.victim].point;
        const Point to = from == step.from ? Point{step.to} : from == step.carrier ? step.carrierTo() : from;
        paintLineOfFire(painter, art(), pointOf(threat.attacker), to, theme().danger);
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

} // namespace zhanqi::sanguo
