#pragma once

#include "app/play/game_session.h"
#include "views/text/tr.h"

#include <QActionGroup>
#include <QLabel>

namespace zhanqi {

/// A button for each thing that the person can ask of a computer partner, and what the partner says. Hidden when there
/// is nobody to ask.
class PartnerBar : public QWidget {
public:
    PartnerBar();

    /// The session must outlive its use here.
    void setSession(GameSession& session);

private:
    const Narrator& narrator() const { return lookOf(*session_->header().game).narrator(); }
    void ask(const std::string& request);
    void hearPly();
    void refresh();

    GameSession* session_ = nullptr;
    /// In the order of GameInfo::requests.
    QList<QAction*> requests_;
    QWidget* buttons_ = nullptr;
    QLabel* speech_;
    /// The partner's last words. Empty for none.
    Text said_;
};

} // namespace zhanqi
