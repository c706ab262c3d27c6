#include "views/board/match_board.h"

#include "views/board/mark_palette.h"
#include "views/game/deduction_text.h"
#include "views/game/piece_text.h"

#include <QMenu>
#include <QTimer>

namespace zhanqi {

QString MatchBoard::describe(Point point) const {
    const Snapshot& shown = board().snapshot();
    const PieceId piece = shown.pieceAt(point);
    QString text = BoardView::describe(point);
    if (piece == kNoPiece || board().look().gesture() != Gesture::Carry) {
        return text;
    }
    const QString history = pieceHistoryText(board().look(), shown, board().history(), piece);
    const bool isAided = board().options().isOn(kDeductionAid) && shown.pieces[piece].kind == kHiddenKind;
    if (const std::optional<Observation> known = isAided ? observation() : std::nullopt) {
        const std::vector<Deduction> deductions = board().look().game().deduce(*known);
        if (const auto own = std::ranges::find(deductions, piece, &Deduction::piece); own != deductions.end()) {
            // Its clues tell of its battles.
            return joinParts({text, history.section('\n', 0, 0), deductionText(board().look(), *known, *own)}, "\n");
        }
    }
    return text + '\n' + history;
}

std::vector<Point> MatchBoard::movablePieces() const {
    std::vector<Point> points;
    std::ranges::transform(legalMoves(), std::back_inserter(points), &Move::from);
    std::erase(points, kNoPoint);
    return points;
}

std::optional<std::vector<Move>> MatchBoard::pickUp(const Grip& grip) {
    const Snapshot& shown = board().snapshot();
    if (grip.point == kNoPoint) {
        return std::nullopt;
    }
    const std::vector<Move> moves = legalMoves();
    if (moves.empty()) {
        emit refused(shown.outcome ? Code::GameOver : Code::NotYourTurn);
        return std::nullopt;
    }
    if (shown.pieces[shown.pieceAt(grip.point)].seat != shown.turn) {
        emit refused(Code::NotYourPiece);
        return std::nullopt;
    }
    std::vector<Move> ways;
    for (const Move& move : moves) {
        if (move.from == grip.point) {
            ways.push_back(move);
        }
    }
    return ways;
}

bool MatchBoard::drop(const Grip& grip, Point to) {
    if (to == kNoPoint) {
        emit refused(Code::NotAMove);
        return false;
    }
    std::vector<Move> ways = legalMoves();
    std::erase_if(ways, [&](const Move& move) { return move.from != grip.point || move.to != to; });
    if (ways.size() > 1) {
        askWhichWay(ways);
        return false;
    }
    if (ways.empty() && onFarDrop_ && onFarDrop_(grip.point, to)) {
        return false;
    }
    return tryMove(ways.empty() ? Move::play(grip.point, to) : ways.front());
}

Point MatchBoard::hiddenOrigin(Point point) const {
    const Snapshot& shown = board().snapshot();
    const PieceId piece = shown.pieceAt(point);
    return piece != kNoPiece && shown.pieces[piece].kind == kHiddenKind ? shown.pieces[piece].origin : kNoPoint;
}

void MatchBoard::rightClick(Point point) {
    const Point origin = hiddenOrigin(point);
    const auto [title, commands] = pointCommands_ ? pointCommands_(point) : PointCommands();
    if (origin == kNoPoint && commands.empty()) {
        return;
    }
    auto* palette = new MarkPalette(this);
    if (origin != kNoPoint) {
        palette->addMarks(board().look(), board().markOn(board().snapshot().pieceAt(point)));
    }
    palette->addCommands(title, commands);
    connect(palette, &MarkPalette::chosen, this, [this, origin](Kind mark) { setMark(origin, mark); });
    palette->popUp(viewport()->mapToGlobal(positionOf(point)));
}

std::function<void()> MatchBoard::actionOf(Point point, const QKeyEvent& key) {
    const Point origin = hiddenOrigin(point);
    const std::optional<Kind> mark = MarkPalette::markFor(board().look().game(), key);
    if (!mark || origin == kNoPoint) {
        return {};
    }
    return [this, origin, mark] { setMark(origin, *mark); };
}

void MatchBoard::setMark(Point origin, Kind mark) {
    std::map<Point, Kind> marks = board().guesses();
    marks[origin] = mark;
    board().setGuesses(marks);
    emit contentChanged();
}

Move MatchBoard::placement(Point point) const {
    const std::vector<Move> moves = legalMoves();
    const auto like = std::ranges::find_if(moves, &Move::namesPoint);
    Move move = like == moves.end() ? Move::place(point) : *like;
    move.to = point;
    return move;
}

bool MatchBoard::tryMove(const Move& move) {
    const std::optional<Reason> objection = play(move);
    if (objection) {
        emit refused(*objection);
    }
    return !objection;
}

QMenu* MatchBoard::menuAt(Point point) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QPoint corner = viewport()->mapToGlobal(positionOf(point) + QPoint(44, 24));
    QTimer::singleShot(0, menu, [menu, corner] {
        menu->popup(corner);
        menu->setActiveAction(menu->actions().first());
    });
    return menu;
}

void MatchBoard::askWhichWay(const std::vector<Move>& ways) {
    QMenu* menu = menuAt(ways.front().to);
    for (const Move& way : ways) {
        QAction* action = menu->addAction(board().gameOverlays().variantName(way), this, [this, way] { tryMove(way); });
        connect(action, &QAction::hovered, this, [this, way] { preview({way}); });
    }
    connect(menu, &QMenu::aboutToHide, this, [this] { preview({}); });
}

} // namespace zhanqi
