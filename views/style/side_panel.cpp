#include "views/style/side_panel.h"

#include "views/style/appearance.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QEvent>
#include <QScrollArea>
#include <QSplitter>

namespace zhanqi {
namespace {

/// The panel's widths are before scaling.
constexpr int kNarrowestPanel = 290;
constexpr int kUsualPanel = 316;
constexpr int kWidestByItself = 430;
constexpr int kNarrowestBoard = 180;

/// A scroll area gives wrapped text's container its preferred height. This asks for the least, so as to scroll seldom.
class PanelContent : public QWidget {
public:
    int heightForWidth(int width) const override { return layout()->totalMinimumHeightForWidth(width); }
};

class BoardSplitter : public QSplitter {
public:
    BoardSplitter(QGraphicsView* board, QScrollArea* panel) : board_(board), panel_(panel) {
        setChildrenCollapsible(false);
        setHandleWidth(6);
        addWidget(board);
        addWidget(panel);
        board->setMinimumWidth(kNarrowestBoard);
        connect(this, &QSplitter::splitterMoved, this,
                [this] { Appearance::instance().setPanelWidth(qRound(panel_->width() / textScale())); });
        connect(board->scene(), &QGraphicsScene::sceneRectChanged, this, &BoardSplitter::share);
        handle(1)->installEventFilter(this);
        whenRestyled(this, [this] { share(); });
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QSplitter::resizeEvent(event);
        share();
    }

    /// A double click on the handle gives the panel its own width back.
    bool eventFilter(QObject* /*handle*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonDblClick) {
            Appearance::instance().setPanelWidth(0);
            share();
        }
        return event->type() == QEvent::MouseButtonDblClick;
    }

    void showEvent(QShowEvent* /*event*/) override { share(); }

private:
    void share() {
        const int room = width() - handleWidth();
        const QSizeF shape = board_->sceneRect().size();
        const int spare = shape.isEmpty() ? 0 : room - qRound(height() * shape.width() / shape.height()) - scaled(24);
        const int widest = std::max(room / 2, scaled(kNarrowestPanel));
        const int chosen = Appearance::instance().panelWidth();
        const int wanted =
            chosen > 0 ? scaled(chosen) : std::clamp(spare, scaled(kUsualPanel), scaled(kWidestByItself));
        const int panel = std::clamp(wanted, scaled(kNarrowestPanel), widest);
        panel_->setMinimumWidth(scaled(kNarrowestPanel));
        panel_->setMaximumWidth(widest);
        setSizes({std::max(room - panel, kNarrowestBoard), panel});
    }

    QGraphicsView* board_;
    QScrollArea* panel_;
};

} // namespace

QBoxLayout* besideBoard(QWidget* page, QGraphicsView* board) {
    auto* content = new PanelContent;
    QBoxLayout* column = setLayoutOf(content, vbox({}, 6), {6, 8, 12, 10});
    auto* panel = withName("sidePanel", new QScrollArea);
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    panel->setWidgetResizable(true);
    panel->setWidget(content);
    setLayoutOf(page, hbox({{new BoardSplitter(board, panel), 1}}, 0));
    return column;
}

} // namespace zhanqi
