#include "views/siguo/partner_bar.h"

#include "core/siguo/player/grounds_finder.h"
#include "views/siguo/partner_text.h"
#include "views/siguo/siguo_signs.h"
#include "views/siguo/text/siguo_commentary.h"
#include "views/style/widgets.h"

namespace zhanqi::siguo {
namespace {

class PartnerBar : public QWidget {
public:
    explicit PartnerBar(const PlayContext& context)
        : session_(context.session), lookBack_(context.lookBack), board_(context.board) {
        for (const Request::Type type :
             {Request::Judgement, Request::AttackLeft, Request::AttackRight, Request::Defend}) {
            const QKeySequence key(QString("Alt+%1").arg(orders_.size() + 1));
            orders_ += makeToggle(
                this, [type] { return requestText(type); }, key, [this, type] { ask({type}); });
        }
        speech_->setObjectName("partnersWords");
        setLayoutOf(this, vbox({speech_, buttonRow(orders_)}, 2));
        context.column.insertWidget(context.column.indexOf(&context.buttons), this);
        board_.setPointCommands([this](Point point) { return requestsAbout(point); });
        connect(&board_, &PlayBoard::plyShown, this, &PartnerBar::hear);
        connect(&session_, &GameSession::jumped, this, [this] { say({}); });
        connect(&lookBack_, &LookBack::moved, this, &PartnerBar::showPlan);
        whenRestyled(this, [this] { say(said_); });
    }

private:
    /// The board may be behind the game, and nothing is told before it is shown.
    const Snapshot& shown() const { return board_.board().snapshot(); }

    bool canAsk(Request request) const {
        return !session_.isOver() && !session_.isConcealed() && session_.computerPartner() != kNoSeat &&
               canRequest(session_.view(), session_.history(), session_.person(), request);
    }

    Request asked() const {
        return session_.computerPartner() == kNoSeat ? Request() : Request::parse(session_.request());
    }

    /// One that can no longer be done has lapsed.
    Request inForce() const { return canAsk(asked()) ? asked() : Request(); }

    Plan plan() const {
        return planFor(Model::builtIn(), session_.observation(), session_.computerPartner(), inForce());
    }

    PlayBoard::PointCommands requestsAbout(Point point) {
        const PieceId piece = shown().pieceAt(point);
        const Seat owner = piece == kNoPiece ? kNoSeat : seatOf(piece);
        std::vector<Request> requests;
        if (owner != kNoSeat && shown().seats[owner].side != shown().seats[session_.person()].side) {
            const Point origin = shown().pieces[piece].origin;
            requests = {{Request::Attack, origin}, {Request::Probe, origin}, {Request::Avoid, origin}};
        } else if (Board::get().terrain(point) != Terrain::Headquarters) {
            requests = {{Request::Guard, point}};
            if (owner != session_.person()) {
                requests.push_back({Request::MakeWay, point});
            }
        }
        PlayBoard::PointCommands commands{askingText()};
        for (const Request request : requests) {
            if (canAsk(request) && !lookBack_.isActive()) {
                commands.commands.push_back({requestText(request.type), [this, request] { ask(request); }});
            }
        }
        return commands;
    }

    void ask(Request request) {
        // The game goes on while a palette is open.
        if (!canAsk(request)) {
            return;
        }
        session_.setRequest(request.text());
        const Plan answer = plan();
        const Rank runner = answer.runner == kNoPiece ? Unknown : rankOf(session_.view().pieces[answer.runner].kind);
        const bool seesRanks = visibilityOf(session_.header().options) != Visibility::Hidden;
        say([=] { return answerText(answer, runner, seesRanks); });
    }

    void hear() {
        const std::span<const Ply> history = board_.board().history();
        const Ply& ply = history.back();
        const Request request = asked();
        const bool holds = canRequest(shown(), history, session_.person(), request);
        if (ply.seat != session_.computerPartner() || ply.move.type != Move::Type::Play) {
            say(said_, nearer_);
        } else if (const auto* battle = ply.find<Battle>();
                   request.type != Request::Judgement &&
                   (holds || (battle != nullptr && battle->defender == request.target(shown())))) {
            const Remark remark = remarkOn(ply, shown(), request);
            say([=] { return remarkText(request.type, remark); },
                remark == Remark::Approaches ? ply.find<Moved>()->piece : kNoPiece);
        } else {
            say(battle == nullptr ? restraint() : Text());
        }
    }

    /// Why the partner has just passed up a capture. A person who sees its ranks knows all that it knew.
    Text restraint() const {
        Observation known = session_.observation();
        if (visibilityOf(known.options) == Visibility::Hidden || !canAsk({})) {
            return {};
        }
        const std::span<const Ply> history = board_.board().history();
        const Moved& moved = *history.back().find<Moved>();
        known.history.resize(history.size() - 1);
        known.snapshot = shown();
        known.snapshot.pieces[moved.piece].point = moved.path.front();
        known.seat = known.snapshot.turn = history.back().seat;
        const std::optional<Grounds> capture = riskyCapture(InformationSet(Model::builtIn(), known));
        return capture ? [capture, seen = shown()] { return restraintText(*capture, seen); } : Text();
    }

    void say(const Text& words, PieceId nearer = kNoPiece) {
        said_ = words;
        nearer_ = nearer;
        speech_->setText(said_ ? Tr::tr("Partner: “%1”").arg(said_())
                               : Tr::tr("Ask your partner, or right-click a piece or a point:"));
        setVisible(canAsk({}));
        for (int type = 0; type < orders_.size(); ++type) {
            orders_[type]->setEnabled(canAsk({static_cast<Request::Type>(type)}));
            orders_[type]->setChecked(inForce().type == type);
        }
        showPlan();
    }

    /// Where the partner's ranks are hidden, so is its choice of piece until that has moved.
    void showPlan() {
        BoardScene& scene = board_.board();
        if (!inForce().isPointed() || lookBack_.isActive()) {
            scene.setOverlay(Overlay::Plan, {});
            return;
        }
        Observation known = session_.observation();
        known.snapshot = shown();
        known.history.resize(scene.history().size());
        const Seat partner = session_.computerPartner();
        Plan intended = planFor(Model::builtIn(), known, partner, inForce());
        const bool isBlind = visibilityOf(known.options) == Visibility::Hidden;
        if (isBlind && intended.isInReach && nearer_ != kNoPiece && shown().pieces[nearer_].point != kNoPoint) {
            const Field field = State(detailOf(shown()).rules, shown()).field();
            intended.path = Routes(field, intended.goal).pathFrom(field.point(nearer_));
        }
        scene.setOverlay(Overlay::Plan, [&scene, intended, partner](QPainter& painter) {
            paintPlan(painter, scene.art(), intended, scene.framing().colours[partner]);
        });
    }

    GameSession& session_;
    LookBack& lookBack_;
    PlayBoard& board_;
    /// The standing orders, by Request::Type.
    QList<QAction*> orders_;
    QLabel* speech_ = makeLabel({}, "quiet");
    /// The partner's last words. Empty for none.
    Text said_;
    /// The piece that its last move brought nearer to what was pointed at.
    PieceId nearer_ = kNoPiece;
};

} // namespace

QWidget* makePartnerBar(const PlayContext& context) {
    return new PartnerBar(context);
}

} // namespace zhanqi::siguo
