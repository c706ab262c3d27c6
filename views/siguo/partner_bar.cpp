#include "views/siguo/partner_bar.h"

#include "core/siguo/request.h"
#include "views/style/widgets.h"

#include <QActionGroup>

namespace zhanqi::siguo {
namespace {

/// Short enough for a button.
QString requestText(Request request) {
    return std::array{Tr::later("Free", "a request"), Tr::later("Hit left"), Tr::later("Hit right"),
                      Tr::later("Help me")}[static_cast<int>(request)]();
}

QString answerText(Request request) {
    return std::array{Tr::later("I'll use my judgement."), Tr::later("All right, I'll go for Left."),
                      Tr::later("All right, I'll go for Right."),
                      Tr::later("Hold on, I'm coming.")}[static_cast<int>(request)]();
}

/// Requires a request that has a subject.
QString remarkText(Request request, Remark remark) {
    const bool defends = request == Request::Defend;
    const QString enemy = request == Request::AttackLeft ? Tr::tr("Left", "the seat that moves before yours")
                                                         : Tr::tr("Right", "the seat that moves after yours");
    switch (remark) {
    case Remark::Strikes:
        return defends ? Tr::tr("I'm taking on your intruder.") : Tr::tr("I'm attacking %1.").arg(enemy);
    case Remark::Approaches: return defends ? Tr::tr("Help is on its way.") : Tr::tr("I'm moving on %1.").arg(enemy);
    case Remark::IsInPlace:
        return defends ? Tr::tr("I'm on guard in your area.") : Tr::tr("I have a foothold in %1's area.").arg(enemy);
    case Remark::DefendsItself: return Tr::tr("I have to defend my own area first.");
    case Remark::FightsElsewhere: return Tr::tr("This fight first, then I'll get to it.");
    case Remark::Prepares: break;
    }
    return Tr::tr("One moment, I'm getting ready.");
}

class PartnerBar : public QWidget {
public:
    explicit PartnerBar(const PlayContext& context) : session_(context.session) {
        auto* group = new QActionGroup(this);
        for (const std::string_view name : kRequestNames) {
            const Request request = requestNamed(name);
            const QKeySequence key(QString("Alt+%1").arg(requests_.size() + 1));
            requests_ += group->addAction(makeToggle(
                this, [request] { return requestText(request); }, key,
                [this, name, request] {
                    session_.setRequest(std::string(name));
                    say([request] { return answerText(request); });
                }));
        }
        speech_->setObjectName("partnersWords");
        setLayoutOf(this, vbox({speech_, buttonRow(requests_)}, 2));
        context.column.insertWidget(context.column.indexOf(&context.buttons), this);
        connect(&context.board, &PlayBoard::plyShown, this,
                [this, &scene = context.board.board()] { hear(scene.history().back(), scene.snapshot()); });
        connect(&session_, &GameSession::jumped, this, [this] { say({}); });
        whenRestyled(this, [this] { say(said_); });
    }

private:
    bool canAsk(Request request) const {
        return !session_.isOver() && session_.computerPartner() != kNoSeat &&
               canRequest(session_.view(), session_.person(), request);
    }

    /// One that can no longer be done has lapsed.
    Request inForce() const {
        const Request asked = canAsk(Request::Judgement) ? requestNamed(session_.request()) : Request::Judgement;
        return canAsk(asked) ? asked : Request::Judgement;
    }

    void hear(const Ply& ply, const Snapshot& seen) {
        if (ply.seat != session_.computerPartner() || ply.move.type != Move::Type::Play) {
            say(said_);
        } else if (const Request request = inForce(); request == Request::Judgement) {
            say({});
        } else {
            say([request, remark = remarkOn(ply, seen, request)] { return remarkText(request, remark); });
        }
    }

    void say(const Text& words) {
        said_ = words;
        speech_->setText(said_ ? Tr::tr("Partner: “%1”").arg(said_()) : Tr::tr("Ask your partner:"));
        setVisible(canAsk(Request::Judgement));
        for (int at = 0; at < requests_.size(); ++at) {
            requests_[at]->setEnabled(canAsk(static_cast<Request>(at)));
        }
        requests_[static_cast<int>(inForce())]->setChecked(true);
    }

    GameSession& session_;
    /// By Request.
    QList<QAction*> requests_;
    QLabel* speech_ = makeLabel({}, "quiet");
    /// The partner's last words. Empty for none.
    Text said_;
};

} // namespace

QWidget* makePartnerBar(const PlayContext& context) {
    return new PartnerBar(context);
}

} // namespace zhanqi::siguo
