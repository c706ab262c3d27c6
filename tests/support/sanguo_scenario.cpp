#include "tests/support/sanguo_scenario.h"

#include "core/sanguo/board.h"
#include "core/sanguo/sanguo_game.h"
#include "core/sanguo/sanguo_position.h"

#include <QStringList>

namespace zhanqi::test {
namespace {

using namespace sanguo;

constexpr std::string_view kKingdomInitials = "wsu";
constexpr std::array kSparePoints{std::array{"m21", "n20"}, std::array{"m5", "m6"}, std::array{"u5", "t6"}};

} // namespace

SanguoScenario::SanguoScenario(const std::string& rules, const QString& pieces, const std::string& bare, int rounds,
                               Scoring scoring)
    : rules_(rules) {
    std::vector<SeenPiece> placed;
    for (const QString& piece : pieces.split(' ', Qt::SkipEmptyParts)) {
        placed.push_back({static_cast<Seat>(kKingdomInitials.find(piece[0].toLatin1())), piece[1].toLatin1(),
                          pointNamed(piece.mid(3).toStdString())});
    }
    const Seat seats = std::ranges::count(placed, Wu, &SeenPiece::seat) > 0 ? 3 : 2;
    for (Seat seat = 0; seat < seats; ++seat) {
        if (!pieces.contains(QString(kKingdomInitials[seat]) + "T:")) {
            placed.push_back({seat, 'T', placesOf(seat, modeNamed(rules).mobile)[kStatePlace]});
        }
        if (bare.find(kKingdomInitials[seat]) == std::string::npos) {
            placed.push_back({seat, 'S', pointNamed(kSparePoints[seat][0])});
        }
    }
    Mode mode = modeNamed(rules);
    mode.scoring = scoring;
    position_ = std::make_unique<SanguoPosition>(State(mode, setUp().sketched(placed), rounds));
}

std::optional<AnyEnum> SanguoScenario::objection(const std::string& move) const {
    const auto reason = position_->objection(game().parseMove(move));
    return reason ? std::optional(reason->code) : std::nullopt;
}

bool SanguoScenario::allows(const std::string& move) const {
    return !objection(move) && std::ranges::count(position_->legalMoves(), game().parseMove(move)) == 1;
}

Ply SanguoScenario::play(const QString& moves) {
    Ply ply;
    for (const QString& text : moves.split(' ')) {
        const Seat seat = position_->turn();
        const auto& spare = kSparePoints.at(seat);
        const int from = at(spare[0]).empty() ? 1 : 0;
        const Move move = text == "wait" ? Move::play(pointNamed(spare[from]), pointNamed(spare[1 - from]))
                                         : game().parseMove(text.toStdString());
        if (const auto reason = position_->objection(move)) {
            throw Refusal(*reason);
        }
        ply = {move, seat, position_->play(move), seat};
    }
    return ply;
}

std::string SanguoScenario::at(const std::string& point, Viewpoint viewpoint) const {
    const Snapshot seen = position_->snapshot(viewpoint);
    const PieceId piece = seen.pieceAt(pointNamed(point));
    if (piece == kNoPiece) {
        return {};
    }
    return {kKingdomInitials[seatOf(piece)], seen.pieces[piece].kind == kHiddenKind ? '?' : seen.pieces[piece].kind};
}

Observation SanguoScenario::observe() const {
    const char* scoring = std::array{"basic", "claims", "escort"}[static_cast<int>(state().field().mode().scoring)];
    return {position_->turn(),
            {{kRules, rules_}, {kScoring, scoring}},
            position_->snapshot(position_->turn()),
            {},
            position_->legalMoves()};
}

} // namespace zhanqi::test
