#include "views/board/board_scene.h"

#include "views/board/advice_signs.h"
#include "views/board/move_signs.h"
#include "views/board/note_signs.h"
#include "views/game/narration.h"
#include "views/game/piece_text.h"
#include "views/game/player_text.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

QRectF padded(const QRectF& rect, qreal margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

} // namespace

BoardScene::BoardScene(QObject* parent) : QGraphicsScene(parent) {
    setItemIndexMethod(NoIndex);
    // With a listener, an item that moves or shrinks has its old place repainted at once. Otherwise that is put off,
    // and a view that is painted in the meantime forgets where the item was.
    connect(this, &QGraphicsScene::changed, this, [] {});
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
    for (PaintedItem* item : {trayItem_, notes_, banner_}) {
        item->erase();
    }
    for (const auto& [overlay, item] : overlays_) {
        item->erase();
    }
    look_ = &look;
    framing_ = framing;
    Framing whole = framing;
    whole.closeUp.clear();
    art_ = look.art(whole);
    gameOverlays_ = look.overlays(*this);
    snapshot_ = {};
    history_.clear();
    traced_ = kNoPiece;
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
    QPolygonF centres;
    for (const Point point : framing.closeUp) {
        centres += art_->centre(point);
    }
    constexpr qreal kAroundCloseUp = 115;
    setSceneRect(centres.isEmpty() ? art_->bounds() : art_->bounds() & padded(centres.boundingRect(), kAroundCloseUp));
}

BoardOptions BoardScene::options() const {
    BoardOptions chosen = currentBoardOptions();
    chosen.allowsAids = framing_.allowsAids;
    return chosen;
}

void BoardScene::restyle() {
    setBackgroundBrush(theme().table);
    for (PieceId piece = 0; piece < std::ssize(snapshot_.pieces); ++piece) {
        repaintPiece(piece);
    }
    showPlates();
    if (hasStage()) {
        gameOverlays_->restyle();
    }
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
            item->setScale(art_->pieceScale(seen.point));
        }
        const SeenPiece old = piece < std::ssize(before.pieces) ? before.pieces[piece] : SeenPiece{};
        if (seen.seat != old.seat || seen.kind != old.kind || seen.origin != old.origin) {
            repaintPiece(piece);
        }
    }
    showPlates();
    gameOverlays_->snapshotChanged(before);
}

void BoardScene::setNotes(const std::vector<Label>& labels, const std::vector<Markup>& markup,
                          const std::vector<Point>& continuations) {
    notes_->setPainting(labels.empty() && markup.empty() && continuations.empty() ? QRectF() : sceneRect(),
                        [this, labels, markup, continuations](QPainter& painter) {
                            paintMarkup(painter, *art_, markup);
                            paintNotes(painter, *art_, labels, continuations);
                        });
}

void BoardScene::repaintPiece(PieceId piece) {
    if (piece >= std::ssize(snapshot_.pieces) || snapshot_.pieces[piece].seat == kNoSeat) {
        return;
    }
    const SeenPiece seen = snapshot_.pieces[piece];
    const Kind mark = markOn(piece);
    const std::optional<bool> isRight = seen.kind == kHiddenKind || mark == kHiddenKind
                                            ? std::nullopt
                                            : look_->game().info().isMarkRight(mark, seen.kind);
    pieces_[piece]->setPainting(padded(art_->pieceOutline().boundingRect(), 7), [=, this](QPainter& painter) {
        art_->paintPiece(painter, seen.seat, seen.kind);
        gameOverlays_->paintOnPiece(painter, piece);
        if (isRight) {
            paintGrade(painter, *art_, *isRight);
        }
    });
}

Kind BoardScene::markOn(PieceId piece) const {
    const SeenPiece& seen = snapshot_.pieces[piece];
    const auto found = guesses_.find(seen.origin);
    return found != guesses_.end() && (seen.kind == kHiddenKind || gradesGuesses_) ? found->second : kHiddenKind;
}

QString BoardScene::describePiece(PieceId piece) const {
    const SeenPiece& seen = snapshot_.pieces[piece];
    const bool hasOwnName =
        seen.kind != kHiddenKind && look_->fullName(seen.seat, seen.kind) != look_->pieceName(seen.kind);
    QStringList words{hasOwnName ? look_->fullName(seen.seat, seen.kind) : ownedName(*look_, snapshot_, piece),
                      seen.kind == kHiddenKind ? gameOverlays_->certainty(piece) : QString()};
    if (const Kind mark = markOn(piece); mark != kHiddenKind) {
        words += (isMarkDisproved(piece) ? Tr::tr("marked “%1”, which it cannot be") : Tr::tr("marked “%1”"))
                     .arg(markName(*look_, mark));
    }
    return joinParts(words, Tr::tr(", ", "between clauses"));
}

void BoardScene::showPlates() {
    for (Seat seat = 0; seat < std::ssize(snapshot_.seats); ++seat) {
        const QRectF rect = art_->plateRect(seat);
        if (!snapshot_.seats[seat].present || rect.isEmpty() || !framing_.closeUp.empty()) {
            continue;
        }
        const QString label = look_->seatLabel(snapshot_, seat);
        const QString player = participantNames(players_)[seat];
        const Plate plate{label == look_->seatName(seat) ? look_->playerName(seat, framing_.options) : label,
                          joinParts({player == label ? QString() : player, styleName(*look_, players_[seat]),
                                     look_->status().seatNote(snapshot_, seat)}),
                          look_->emblem(seat),
                          framing_.colours[seat],
                          snapshot_.turn == seat,
                          snapshot_.seats[seat].defeated,
                          look_->status().alarm(snapshot_, seat),
                          snapshot_.turn == seat ? clock_ : QString(),
                          players_[seat].character};
        if (std::exchange(platesShown_[seat], plate) != plate) {
            plates_[seat]->setPainting(padded(rect, 3), [=](QPainter& painter) { paintPlate(painter, rect, plate); });
        }
    }
}

void BoardScene::setHistory(std::span<const Ply> history) {
    history_ = std::vector(history.begin(), history.end());
    setTraced(kNoPiece);
    showLastMoves();
    gameOverlays_->historyChanged();
}

void BoardScene::setTraced(PieceId piece) {
    if (std::exchange(traced_, piece) == piece) {
        return;
    }
    setOverlay(Overlay::Trace, {});
    if (piece != kNoPiece) {
        setOverlay(Overlay::Trace, [this, piece](QPainter& painter) { paintTrace(painter, *art_, history_, piece); });
    }
}

void BoardScene::showLastMoves() {
    std::vector<const Moved*> last(framing_.colours.size());
    for (const Ply& ply : history_) {
        if (ply.move.type == Move::Type::Play || ply.move.type == Move::Type::Pass) {
            last[ply.seat] = ply.find<Moved>();
        }
    }
    for (std::size_t seat = 0; seat < last.size(); ++seat) {
        PaintedItem* trail = lastMoves_[2 * seat];
        PaintedItem* brackets = lastMoves_[2 * seat + 1];
        // Of pieces that are placed, only the latest is marked.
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
                [this, point = path.back()](QPainter& painter) { paintLastPlaced(painter, *art_, point); });
            continue;
        }
        trail->setPainting(padded(art_->route(path).boundingRect(), reach),
                           [this, path, colour](QPainter& painter) { paintTrail(painter, *art_, path, colour); });
        brackets->setPainting(
            padded({art_->centre(path.back()), QSizeF(0, 0)}, reach),
            [this, point = path.back(), colour](QPainter& painter) { paintBrackets(painter, *art_, point, colour); });
    }
}

void BoardScene::setGuesses(const std::map<Point, Kind>& guesses, bool graded, const std::set<PieceId>& disproved) {
    if (guesses_ != guesses || gradesGuesses_ != graded || disproved_ != disproved) {
        disproved_ = disproved;
        guesses_ = guesses;
        gradesGuesses_ = graded;
        for (PieceId piece = 0; piece < std::ssize(snapshot_.pieces); ++piece) {
            repaintPiece(piece);
        }
    }
}

void BoardScene::setOverlay(Overlay overlay, const PaintedItem::Painting& painting) {
    PaintedItem*& item = overlays_[overlay];
    if (item == nullptr) {
        item = addPainted(overlay == Overlay::Trace ? Layer::Trails : Layer::Signs);
        item->setZValue(item->zValue() + (1 + static_cast<int>(overlay)) / 20.0);
        // A few small signs are quicker drawn again than blended from a pixmap of the whole board.
        item->setCacheMode(QGraphicsItem::NoCache);
    }
    if (painting || !item->boundingRect().isEmpty()) {
        item->setPainting(painting ? sceneRect() : QRectF(), painting);
    }
}

void BoardScene::setAppraisals(const std::vector<Appraisal>& moves) {
    setOverlay(Overlay::Appraisals, [this, moves](QPainter& painter) { paintAppraisals(painter, *this, moves); });
}

void BoardScene::setLine(const std::vector<Move>& line, const QColor& colour) {
    setOverlay(Overlay::Line, {});
    if (!line.empty()) {
        setOverlay(Overlay::Line, [this, line, colour](QPainter& painter) { paintLine(painter, *this, line, colour); });
    }
    if (const auto appraisals = overlays_.find(Overlay::Appraisals); appraisals != overlays_.end()) {
        appraisals->second->setVisible(line.empty());
    }
}

void BoardScene::setLeftOut(const std::vector<Move>& moves) {
    setOverlay(Overlay::LeftOut, {});
    if (!moves.empty()) {
        setOverlay(Overlay::LeftOut, [this, moves](QPainter& painter) { paintLeftOut(painter, *art_, moves); });
    }
}

void BoardScene::setHint(const std::optional<Move>& move) {
    if (move && move->namesPoint()) {
        setOverlay(Overlay::Hint, [this, move](QPainter& painter) {
            gameOverlays_->paintVariant(painter, *move);
            paintHint(painter, *this, *move);
        });
    } else {
        setOverlay(Overlay::Hint, {});
    }
}

void BoardScene::setDestinations(const std::vector<Move>& moves) {
    setOverlay(Overlay::Destinations, hasStage() ? gameOverlays_->takeInHand(moves) : nullptr);
}

void BoardScene::setPlayers(const std::vector<Participant>& players) {
    players_ = players;
    showPlates();
}

void BoardScene::setClock(const QString& clock) {
    clock_ = clock;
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
    rect = gameOverlays_->placeBanner(rect);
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
