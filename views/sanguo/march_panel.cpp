#include "views/sanguo/march_panel.h"

#include "core/sanguo/march.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QMenu>

namespace zhanqi::sanguo {
namespace {

void paintMarch(QPainter& painter, const BoardArt& art, Point from, Point goal) {
    painter.setPen(QPen(theme().allowed, 3, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(art.centre(from), art.centre(goal));
    paintEmblem(painter, QRectF(-12, -12, 24, 24).translated(art.centre(goal)), "insignia/F", theme().allowed);
}

class MarchPanel : public QWidget {
public:
    explicit MarchPanel(const PlayContext& context) : play_(context) {
        stop_ = makeAction(this, Tr::later("Stop the march"), {"Esc"}, [this] {
            marches_->stop(play_.session.person());
            play_.session.proceed();
        });
        (new QVBoxLayout(this))->addWidget(makeButton(stop_, "primary"));
        layout()->setContentsMargins({});
        play_.column.insertWidget(play_.column.indexOf(&play_.buttons), this);
        play_.session.setAutopilot(marches_);
        play_.board.setFarDropHandler([this](Point from, Point to) { return offer(from, to); });
        connect(&play_.session, &GameSession::statusChanged, this, &MarchPanel::refresh);
        connect(&play_.lookBack, &LookBack::moved, this, &MarchPanel::refresh);
        connect(&play_.board, &BoardView::animationEnded, this, &MarchPanel::refresh);
        refresh();
    }

private:
    void draw(Point from, Point goal) {
        BoardScene& scene = play_.board.board();
        scene.setOverlay(Overlay::Plan,
                         [&scene, from, goal](QPainter& painter) { paintMarch(painter, scene.art(), from, goal); });
    }

    bool offer(Point from, Point to) {
        const March march{play_.session.view().pieceAt(from), to};
        const auto first = nextMarchMove(play_.session.observation(), march.piece, to, true);
        if (std::holds_alternative<Reason>(first)) {
            return false;
        }
        draw(from, to);
        QMenu* menu = play_.board.menuAt(to);
        connect(menu, &QMenu::aboutToHide, this, &MarchPanel::refresh);
        menu->addAction(Tr::tr("March here"), this, [this, march, move = std::get<Move>(first)] {
            const Seat seat = play_.session.person();
            if (const auto objection = play_.session.play(move)) {
                play_.message.warn(*objection);
                return;
            }
            marches_->add(seat, march);
            marches_->update(play_.session.view());
            play_.session.proceed();
        });
        return true;
    }

    void refresh() {
        if (play_.board.isBehind()) {
            return;
        }
        const GameSession& session = play_.session;
        const Snapshot& shown = play_.board.board().snapshot();
        // A marcher is not handed the screen, so a march can be stopped from any person's view. Its key also ends
        // looking back.
        const bool isMarching = !marches_->isEmpty() && !session.isOver();
        stop_->setVisible(isMarching && !play_.lookBack.isActive());
        setVisible(stop_->isVisible());
        play_.board.board().setOverlay(Overlay::Plan, {});
        const std::optional<March> march = marches_->shownTo(session.person(), session.keepsSecrets());
        if (isMarching && march && !shown.pieces.empty() && shown.pieces[march->piece].point != kNoPoint) {
            draw(shown.pieces[march->piece].point, march->goal);
        }
        if (const auto& halt = marches_->halt(); halt && session.awaitedPerson() == kNoSeat) {
            play_.message.warn(
                [reason = *halt] { return Tr::tr("The march has stopped. %1").arg(reasonText(reason)); });
        }
    }

    PlayContext play_;
    std::shared_ptr<Marches> marches_ = std::make_shared<Marches>();
    QAction* stop_;
};

} // namespace

QWidget* makeMarchPanel(const PlayContext& context) {
    return new MarchPanel(context);
}

} // namespace zhanqi::sanguo
