#include "tests/toy/toy_look.h"

#include "core/registry.h"
#include "tests/toy/toy_game.h"
#include "views/formation/army_workbench.h"
#include "views/text/commentary.h"
#include "views/text/reason_text.h"

namespace zhanqi::toy {
namespace {

class Art final : public BoardArt {
public:
    explicit Art(Framing framing) : framing_(std::move(framing)) {}

private:
    QRectF bounds() const override { return {0, 0, 100 * kLength, 400}; }
    std::vector<Point> points() const override { return {0, 1, 2, 3, 4, 5, 6, 7}; }
    QPointF centre(Point point) const override { return {50.0 + 100 * point, 200}; }
    void paintBoard(QPainter& painter) const override { painter.drawLine(centre(0), centre(kLength - 1)); }

    QPainterPath route(std::span<const Point> path) const override {
        QPainterPath line(centre(path.front()));
        line.lineTo(centre(path.back()));
        return line;
    }

    QPainterPath pieceOutline() const override {
        QPainterPath disc;
        disc.addEllipse({0, 0}, 30, 30);
        return disc;
    }

    void paintPiece(QPainter& painter, Seat seat, Kind kind) const override {
        painter.fillPath(pieceOutline(), framing_.colours[seat]);
        painter.drawText(pieceOutline().boundingRect(), Qt::AlignCenter, kind == kHiddenKind ? QString() : QChar(kind));
    }

    Framing framing_;
};

class Look final : Narrator, StatusText, public GameLook {
public:
    Look()
        : GameLook({.game = toy::game(),
                    .narrator = *this,
                    .status = *this,
                    .title = Tr::later("Bridge"),
                    .tagline = Tr::later("Three against three."),
                    .seatNames = {[] { return "Left"; }, [] { return "Right"; }},
                    .emblems = {"emblems/glint", "emblems/shade"}}) {}

private:
    Workbench* makeWorkbench() const override { return new ArmyWorkbench(*this, setUp()); }
    std::unique_ptr<BoardArt> art(const Framing& framing) const override { return std::make_unique<Art>(framing); }

    QString pieceName(Kind kind) const override { return QChar(kind); }
    QString rulesName(const std::string& rules) const override { return QString::fromStdString(rules); }
    QStringList rulesDifferences(const std::string& /*rules*/) const override { return {}; }
    QString choiceName(int /*variant*/) const override { return "Boast"; }

    QString sentence(const Event& event, const Ply& /*ply*/, const Snapshot& /*seen*/) const override {
        if (const auto* defeat = eventAs<Defeated>(event); defeat != nullptr && defeat->cause == Cause::Routed) {
            return seatName(defeat->seat) + " is routed.";
        }
        const auto* boast = eventAs<Boasted>(event);
        return boast == nullptr ? QString() : seatName(boast->seat) + " boasted.";
    }

    QString seatNote(const Snapshot& seen, Seat seat) const override {
        return seen.detailAs<Detail>().hasBoasted[seat] ? "has boasted" : "";
    }
};

class Reasons final : public ReasonsOf<ToyCode> {
    QString textOf(ToyCode code) const override {
        switch (code) {
        case ToyCode::NotOneStep: return "A piece takes one step forward.";
        case ToyCode::AlreadyBoasted: return "Each player boasts once.";
        case ToyCode::UnknownTies: return "A tie cannot go to %1.";
        case ToyCode::TiesUnderSuddenRules: break;
        }
        return "Under sudden rules a tie goes to the defender.";
    }
};

} // namespace

void addToWindow() {
    static const Look look;
    static const Reasons reasons;
    addGame(game());
    addLook(look);
    addReasons(reasons);
    static const Commentary commentary(look.game());
    addCommentary(commentary);
}

} // namespace zhanqi::toy
