#include "views/siguo/partner_bar.h"

#include "views/siguo/partner_text.h"
#include "views/style/widgets.h"

#include <QActionGroup>

namespace zhanqi::siguo {
namespace {

class PartnerBar : public QWidget {
public:
    explicit PartnerBar(const PlayContext& context) : session_(context.session) {
        auto* group = new QActionGroup(this);
        for (const std::string_view name : kRequestNames) {
            const Request request = requestNamed(name);
            const QKeySequence key(QString("Alt+%1").arg(requests_.size() + 1));
            requests_ += group->addAction(makeAction(
                this, [request] { return requestText(request); }, key,
                [this, name, request] {
                    session_.setRequest(std::string(name));
                    say([request] { return answerText(request); });
                }));
            requests_.last()->setCheckable(true);
        }
        speech_->setObjectName("partnersWords");
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(speech_);
        column->addLayout(buttonRow(requests_));
        context.belowMoves.addWidget(this);
        connect(&session_, &GameSession::played, this, &PartnerBar::hearPly);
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

    void hearPly() {
        const Ply& ply = session_.history().back();
        if (ply.seat != session_.computerPartner() || ply.move.type != Move::Type::Play) {
            say(said_);
        } else if (const Request request = inForce(); request == Request::Judgement) {
            say({});
        } else {
            say([request, remark = remarkOn(ply, session_.view(), request)] { return remarkText(request, remark); });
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
