#include "views/board/board_scene.h"

#include "views/board/move_signs.h"
#include "views/board/stone_signs.h"
#include "views/narration.h"
#include "views/style/appearance.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

QRectF padded(const QRectF& rect, qreal margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

} // namespace

BoardScene::BoardScene(QObject* parent) : QGraphicsScene(parent) {
    setItemIndexMethod(NoIndex);
    whenRestyled(this, [this] { restyle(); });
}

PaintedItem* BoardScene::addPainted(Layer layer) {
    auto* item = new PaintedItem(layer);
    addItem(item);
    return item;
}

void BoardScene::setStage(const GameLook& look, const Framing& framing) {
    for (auto* items : {&pieces_, &plates_, &lastMoves_}) {
        qDeleteAll(*items);
        items->clear();
    }
    for (PaintedItem* item : {territory_, trayItem_, foulsAndRows_, notes_, alarms_, banner_}) {
        item->erase();
    }
    for (const auto& [overlay, item] : overlays_) {
        item->erase();
    }
    look_ = &look;
    framing_ = framing;
    art_ = look.art(framing);
    snapshot_ = {};
    guesses_.clear();
    players_.assign(framing.colours.size(), {});
    tray_ = {};
    platesShown_.assign(framing.colours.size(), {});
    pathsShown_.assign(framing.colours.size(), {});
    for (std::size_t seat = 0; seat < framing.colours.size(); ++seat) {
        plates_.push_back(addPainted(Layer::Trails));
        lastMoves_.push_back(addPainted(Layer::Trails));
        lastMoves_.push_back(addPainted(Layer::Signs));
    }
    board_->setPainting(art_->bounds(), [this](QPainter& painter) { art_->paintBoard(painter); });
    setSceneRect(art_->bounds());
}

void BoardScene::restyle() {
    setBackgroundBrush(theme().table);
    for (PieceId piece = 0; piece < std::ssize(snapshot_.pieces); ++piece) {
        dress(piece);
    }
    showPlates();
    showTerritory();
    for (QGraphicsItem* item : items()) {
        item->update();
    }
}

void BoardScene::show(const Snapshot& snapshot) {
    const Snapshot before = std::exchange(snapshot_, snapshot);
    while (pieces_.size() < snapshot.pieces.size()) {
        pieces_.push_back(addPainted(Layer::Pieces));
    }
    for (PieceId piece = 0; piece < std::ssize(pieces_); ++piece) {
        PaintedItem* item = pieces_[piece];
        const SeenPiece seen = piece < std::ssize(snapshot.pieces) ? snapshot.pieces[piece] : SeenPiece{};
        item->setVisible(seen.point != kNoPoint);
        item->setLayer(Layer::Pieces);
        item->setOpacity(1);
        if (seen.point != kNoPoint) {
            item->setPos(art_->centre(seen.point));
        }
        const SeenPiece old = piece < std::ssize(before.pieces) ? before.pieces[piece] : SeenPiece{};
        if (seen.seat != old.seat || seen.kind != old.kind || seen.origin != old.origin) {
            dress(piece);
        }
    }
    showPlates();
    showFoulsAndRows();
    showTerritoryChanges(before);
    alarms_->setPainting(snapshot.checks.empty() && snapshot.cornered.empty() ? QRectF() : sceneRect(),
                         [this](QPainter& painter) { art_->paintAlarms(painter, snapshot_); });
}

void BoardScene::showTerritory() {
    const bool shown =
        snapshot_.count && snapshot_.count->byTerritory && Appearance::instance().boardOptions().territory;
    territory_->setPainting(shown ? sceneRect() : QRectF(),
                            [this](QPainter& painter) { art_->paintTerritory(painter, *snapshot_.count); });
}

/// Most moves shift one corner of the territory, and only that is painted again.
void BoardScene::showTerritoryChanges(const Snapshot& before) {
    if (before.count.has_value() != snapshot_.count.has_value()) {
        showTerritory();
    } else if (before.count) {
        std::vector<std::pair<Point, Seat>> changed;
        std::ranges::set_symmetric_difference(before.count->territory, snapshot_.count->territory,
                                              std::back_inserter(changed));
        const QRectF cell = padded(art_->pieceOutline().boundingRect(), 6);
        for (const auto& [point, holder] : changed) {
            territory_->update(cell.translated(art_->centre(point)));
        }
    }
}

void BoardScene::showFoulsAndRows() {
    const bool any = !snapshot_.fouls.empty() || snapshot_.winningLine;
    foulsAndRows_->setPainting(any ? sceneRect() : QRectF(), [this](QPainter& painter) {
        paintFoulsAndRows(painter, *art_, snapshot_, explainedFoul_);
    });
    const auto foul = std::ranges::find(snapshot_.fouls, explainedFoul_, &Foul::point);
    foulsAndRows_->setToolTip(foul == snapshot_.fouls.end() ? QString() : reasonText(foul->code));
}

void BoardScene::explainFoul(Point point) {
    const Point foul = std::ranges::count(snapshot_.fouls, point, &Foul::point) > 0 ? point : kNoPoint;
    if (std::exchange(explainedFoul_, foul) != foul) {
        showFoulsAndRows();
    }
}

void BoardScene::setNotes(const std::vector<Label>& labels, const std::vector<Markup>& markup,
                          const std::vector<Point>& continuations) {
    notes_->setPainting(labels.empty() && markup.empty() && continuations.empty() ? QRectF() : sceneRect(),
                        [this, labels, markup, continuations](QPainter& painter) {
                            paintMarkup(painter, *art_, markup);
                            paintNotes(painter, *art_, labels, continuations);
                        });
}

void BoardScene::dress(PieceId piece) {
    if (piece >= std::ssize(snapshot_.pieces) || snapshot_.pieces[piece].seat == kNoSeat) {
        return;
    }
    const SeenPiece seen = snapshot_.pieces[piece];
    const auto found = guesses_.find(seen.origin);
    const Kind guess = seen.kind == kHiddenKind && found != guesses_.end() ? found->second : kHiddenKind;
    const bool numbered =
        seen.kind == kStone && seen.origin != kNoPoint && Appearance::instance().boardOptions().moveNumbers;
    const QString number =
        numbered ? QString::number(piece + 1 - std::ranges::count(snapshot_.pieces, kNoPoint, &SeenPiece::origin))
                 : QString();
    const QRectF outline = art_->pieceOutline().boundingRect();
    pieces_[piece]->setPainting(padded(outline, 7), [this, seen, guess, number, outline](QPainter& painter) {
        art_->paintPiece(painter, seen.seat, seen.kind);
        if (guess != kHiddenKind) {
            paintGuess(painter, *art_, guess);
        }
        if (!number.isEmpty()) {
            paintText(painter, padded(outline, -5), number, 17, inkOn(framing_.colours[seen.seat]));
        }
    });
    const QString guessed = guess == kHiddenKind ? "" : Tr::tr("Your guess: %1").arg(look_->pieceName(guess));
    pieces_[piece]->setToolTip(seen.kind == kHiddenKind ? guessed : look_->fullName(seen.seat, seen.kind));
}

void BoardScene::showPlates() {
    for (Seat seat = 0; seat < std::ssize(snapshot_.seats); ++seat) {
        const QRectF rect = art_->plateRect(seat);
        if (!snapshot_.seats[seat].present || rect.isEmpty()) {
            continue;
        }
        const Plate plate{look_->seatName(seat),
                          participantNames(players_)[seat],
                          look_->emblem(seat),
                          framing_.colours[seat],
                          snapshot_.turn == seat,
                          snapshot_.seats[seat].defeated,
                          alarmText(*look_, snapshot_, seat)};
        if (std::exchange(platesShown_[seat], plate) != plate) {
            plates_[seat]->setPainting(padded(rect, 3), [=](QPainter& painter) { paintPlate(painter, rect, plate); });
        }
    }
}

void BoardScene::setLastMoves(std::span<const Ply> history) {
    std::vector<const Moved*> last(framing_.colours.size());
    for (const Ply& ply : history) {
        if (ply.move.type == Move::Type::Play || ply.move.type == Move::Type::Pass) {
            last[ply.seat] = ply.find<Moved>();
        }
    }
    for (std::size_t seat = 0; seat < last.size(); ++seat) {
        PaintedItem* trail = lastMoves_[2 * seat];
        PaintedItem* brackets = lastMoves_[2 * seat + 1];
        // Of stones only the latest is marked.
        const bool isShown = last[seat] != nullptr &&
                             (last[seat]->path.size() > 1 ? !snapshot_.seats[seat].defeated
                                                          : last[seat]->piece + 1 == std::ssize(snapshot_.pieces));
        const std::vector<Point> path = isShown ? last[seat]->path : std::vector<Point>();
        if (std::exchange(pathsShown_[seat], path) == path) {
            continue;
        }
        if (path.empty()) {
            trail->erase();
            brackets->erase();
            continue;
        }
        const QColor colour = framing_.colours[seat];
        const qreal reach = art_->pieceOutline().boundingRect().width();
        if (path.size() == 1) {
            brackets->setPainting(
                padded({art_->centre(path.back()), QSizeF(0, 0)}, reach),
                [this, point = path.back()](QPainter& painter) { paintLastStone(painter, *art_, point); });
            continue;
        }
        trail->setPainting(padded(art_->route(path).boundingRect(), reach),
                           [this, path, colour](QPainter& painter) { paintTrail(painter, *art_, path, colour); });
        brackets->setPainting(
            padded({art_->centre(path.back()), QSizeF(0, 0)}, reach),
            [this, point = path.back(), colour](QPainter& painter) { paintBrackets(painter, *art_, point, colour); });
    }
}

void BoardScene::setGuesses(const std::map<Point, Kind>& guesses) {
    if (std::exchange(guesses_, guesses) != guesses) {
        for (PieceId piece = 0; piece < std::ssize(snapshot_.pieces); ++piece) {
            dress(piece);
        }
    }
}

void BoardScene::setOverlay(Overlay overlay, const PaintedItem::Painting& painting) {
    PaintedItem*& item = overlays_[overlay];
    if (item == nullptr) {
        item = addPainted(Layer::Signs);
        item->setZValue(item->zValue() + (1 + static_cast<int>(overlay)) / 10.0);
        // A few small signs are quicker drawn again than blended from a pixmap of the whole board.
        item->setCacheMode(QGraphicsItem::NoCache);
    }
    if (painting || !item->boundingRect().isEmpty()) {
        item->setPainting(painting ? sceneRect() : QRectF(), painting);
    }
}

void BoardScene::setAppraisals(const std::vector<Appraisal>& moves) {
    setOverlay(Overlay::Appraisals, [this, moves](QPainter& painter) { paintAppraisals(painter, *art_, moves); });
}

void BoardScene::setHint(const std::optional<Move>& move) {
    if (move && move->type == Move::Type::Play) {
        setOverlay(Overlay::Hint, [this, move](QPainter& painter) {
            if (move->carrier != kNoPoint) {
                paintCarryPreview(painter, *art_, snapshot_, *move);
            }
            paintHint(painter, *art_, *move);
        });
    } else {
        setOverlay(Overlay::Hint, {});
    }
}

void BoardScene::setPlayers(const std::vector<Participant>& players) {
    players_ = players;
    showPlates();
}

void BoardScene::setTray(const Tray& tray) {
    if (std::exchange(tray_, tray) == tray) {
        return;
    }
    const bool shown = !tray.kinds.empty() && !art_->trayRect().isEmpty();
    trayItem_->setPainting(shown ? padded(art_->trayRect(), 2) : QRectF(),
                           [this](QPainter& painter) { tray_.paint(painter, *art_); });
}

void BoardScene::setBanner(const Banner& banner) {
    QRectF rect({}, banner.size().boundedTo(sceneRect().size() - QSizeF(16, 16)));
    rect.moveCenter(sceneRect().center());
    if (snapshot_.outcome && snapshot_.size > 0 && !snapshot_.pieces.empty()) {
        // Away from the last stone, so that the row that ended the game stays in view.
        const bool below = art_->centre(snapshot_.pieces.back().point).y() < rect.center().y();
        rect.moveTop(below ? sceneRect().bottom() - rect.height() - 8 : sceneRect().top() + 8);
    }
    banner_->setPainting(banner.title.isEmpty() ? QRectF() : padded(rect, 2),
                         [=](QPainter& painter) { paintBanner(painter, rect, banner); });
}

Point BoardScene::pointNear(QPointF position) const {
    // Distances are in piece sizes, since pieces need not be square.
    const QSizeF piece = art_->pieceOutline().boundingRect().size();
    Point nearest = kNoPoint;
    qreal least = 1.1;
    for (const Point point : art_->points()) {
        const QPointF offset = art_->centre(point) - position;
        const qreal distance = std::hypot(offset.x() / piece.width(), offset.y() / piece.height());
        if (distance < least) {
            least = distance;
            nearest = point;
        }
    }
    return nearest;
}

} // namespace zhanqi
