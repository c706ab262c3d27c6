#include "app/play/partner_bar.h"

#include "views/style/widgets.h"

namespace zhanqi {

PartnerBar::PartnerBar() : speech_(makeLabel({}, "quiet")) {
    speech_->setObjectName("partnersWords");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(speech_);
    whenRestyled(this, [this] { refresh(); });
}

void PartnerBar::setSession(GameSession& session) {
    session_ = &session;
    said_ = {};
    requests_.clear();
    delete std::exchange(buttons_, new QWidget);
    layout()->addWidget(buttons_);
    auto* group = new QActionGroup(buttons_);
    for (const std::string& request : session.header().game->info().requests) {
        const Text name = [words = &narrator(), request] { return words->requestName(request); };
        const QKeySequence key(QString("Alt+%1").arg(requests_.size() + 1));
        QAction* action = requests_.emplace_back(makeAction(buttons_, name, key, [this, request] { ask(request); }));
        action->setCheckable(true);
        group->addAction(action);
    }
    buttons_->setLayout(buttonRow(requests_));
    buttons_->layout()->setContentsMargins({});
    connect(&session, &GameSession::played, this, &PartnerBar::hearPly);
    connect(&session, &GameSession::jumped, this, [this] {
        said_ = {};
        refresh();
    });
    refresh();
}

void PartnerBar::ask(const std::string& request) {
    session_->setRequest(request);
    said_ = [words = &narrator(), request] { return words->answer(request); };
    refresh();
}

void PartnerBar::hearPly() {
    const Ply& ply = session_->history().back();
    if (ply.seat == session_->computerPartner() && ply.move.type == Move::Type::Play) {
        said_ = [words = &narrator(), request = session_->request(), ply, seen = session_->view()] {
            return words->partnersRemark(request, ply, seen);
        };
    }
    refresh();
}

void PartnerBar::refresh() {
    if (session_ == nullptr) {
        return;
    }
    const std::vector<std::string>& requests = session_->header().game->info().requests;
    setVisible(!requests.empty() && session_->canRequest(requests.front()));
    const std::string asked = session_->request();
    for (int at = 0; at < requests_.size(); ++at) {
        requests_[at]->setEnabled(session_->canRequest(requests[at]));
        if (at == 0 || requests[at] == asked) {
            requests_[at]->setChecked(true);
        }
    }
    const QString words = said_ ? said_() : QString();
    speech_->setText(words.isEmpty() ? Tr::tr("Ask your partner:") : Tr::tr("Partner: “%1”").arg(words));
}

} // namespace zhanqi
