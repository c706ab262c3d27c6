#pragma once

#include "app/replay/annotations.h"
#include "app/replay/playback_bar.h"
#include "app/replay/review_bar.h"
#include "app/replay/study_panel.h"
#include "views/panels/choice_bar.h"
#include "views/panels/curtain.h"
#include "views/panels/page.h"
#include "views/panels/seat_list.h"
#include "views/replay/studio_context.h"
#include "views/style/widgets.h"

namespace zhanqi {

class Navigator;

/// One game's replay studio.
class ReplayPage : public Page {
    Q_OBJECT

public:
    /// See MatchDocument for these two.
    ReplayPage(Navigator& navigator, EditedMatch match, const QString& path);
    void open(EditedMatch match, const QString& path);

    /// Takes the viewpoint of that player, where there is a choice, and has the line reviewed unless it has been.
    void reviewFor(Seat player);
    /// From that seat, with the result withheld.
    void watchAs(Seat seat);
    const MatchDocument& document() const { return document_; }
    ReplayLine& line() { return line_; }

    /// It ends any review first.
    bool mayLeave() override;
    std::string rulesInForce() const override { return line_.header().options.rules(); }
    std::optional<Draft> unsavedWork() const override;
    QString menuTitle() const override { return Tr::tr("&Replay"); }
    QList<QAction*> menuActions() const override { return submenus_ + actions(); }

private:
    StudioContext context();
    QList<StudioPanel> makeGamePanels();
    /// It stops autoplay before it runs.
    QAction* addCommand(const Text& text, const QKeySequence& keys, const std::function<void()>& run);
    void makeActions();
    void layOut(const QList<QAction*>& editActions);
    void showOpened();
    void takeViewpoint(Seat seat);
    void drawCurtain();
    void showHeading();
    void showPlace();
    void showMessage();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void suggest();
    void takeOver();
    void keepFormation();
    void exportPicture();

    Navigator& navigator_;
    MatchDocument document_;
    ReplayLine line_{document_};
    ReplayEditor editor_{document_, line_};
    Reviewer reviewer_{document_, editor_};
    const GameLook& look_ = lookOf(line_.game());

    ReplayBoard* board_ = new ReplayBoard(editor_);
    MessageBox* message_ = new MessageBox(3);
    PlaybackBar* playback_ = new PlaybackBar(line_);
    Annotations* annotations_ = new Annotations(editor_);
    ReviewBar* reviewBar_ = new ReviewBar(reviewer_, line_, *board_, *message_);
    StudyPanel* study_;
    QComboBox* viewpoints_ = withName("viewpoint", new QComboBox);
    QLabel* title_ = makeLabel({}, "title");
    QLabel* fileName_ = withName("fileName", makeLabel());
    QLabel* result_ = withName("result", makeLabel({}, "quiet"));
    SeatList* seats_ = new SeatList;
    ChoiceBar* choices_ = new ChoiceBar;
    Curtain* curtain_ = new Curtain(this);
    QAction* turn_ = nullptr;
    QAction* nextViewpoint_ = nullptr;
    QAction* suggest_ = nullptr;
    QAction* pass_ = nullptr;
    QAction* takeOver_ = nullptr;
    QAction* keepFormation_ = nullptr;
    QAction* reread_ = nullptr;
    QAction* save_ = nullptr;
    QList<QAction*> submenus_;
    BackgroundJob suggesting_;
};

} // namespace zhanqi
