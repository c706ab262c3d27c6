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

/// One game's replay. It starts with the moves and the way through them, and a row of buttons opens the tools.
class ReplayPage : public Page {
    Q_OBJECT

public:
    /// See MatchDocument for these two.
    ReplayPage(Navigator& navigator, EditedMatch match, const QString& path);
    void open(EditedMatch match, const QString& path);

    /// For a game that is being entered: its first save puts it in the collection with that title.
    void recordInto(const QString& collection);
    /// From that seat, with the result withheld.
    void watchAs(Seat seat);
    const MatchDocument& document() const { return document_; }
    MatchDocument& document() { return document_; }
    Reviewer& reviewer() { return reviewer_; }
    ReplayLine& line() { return line_; }

    /// It ends any review first.
    bool mayLeave() override;
    std::string rulesInForce() const override { return line_.header().options.rules(); }
    std::optional<Draft> unsavedWork() const override;

protected:
    void showEvent(QShowEvent* /*event*/) override { drawCurtain(); }

private:
    StudioContext context();
    QList<StudioPanel> makeGamePanels();
    /// It stops autoplay before it runs.
    QAction* addCommand(const Text& text, const QKeySequence& keys, const std::function<void()>& run);
    QAction* makeLessonsCommand();
    QAction* makeExportMenu();
    QToolButton* makeMenu(const QList<QAction*>& editActions);
    void layOut(const QList<QAction*>& editActions);
    void showTools();
    void showOpened();
    void drawCurtain();
    void showHeading();
    void showPlace();
    void showSeats();
    void showMessage();
    bool save();
    bool saveAs();
    bool saveInCollection();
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
    MessageBox* message_ = new MessageBox;
    PlaybackBar* playback_ = new PlaybackBar(line_);
    Annotations* annotations_ = new Annotations(editor_, *board_);
    ReviewBar* reviewBar_ = new ReviewBar(reviewer_, line_, *board_, *message_, makeLessonsCommand());
    StudyPanel* study_;
    /// A board no wider than it is tall leaves room for the study in a column of its own. Otherwise it goes under the
    /// moves.
    bool hasStudyColumn_ = board_->sceneRect().width() <= board_->sceneRect().height();
    QWidget* editTools_ = new QWidget;
    QComboBox* viewpoints_ = withName("viewpoint", new QComboBox);
    QLabel* title_ = makeLabel({}, "title");
    QLabel* result_ = withName("result", makeLabel({}, "quiet"));
    SeatList* seats_ = new SeatList(false);
    ChoiceBar* choices_ = new ChoiceBar;
    Curtain* curtain_ = new Curtain(this);
    QAction* edit_ = nullptr;
    QAction* turn_ = nullptr;
    QAction* nextViewpoint_ = nullptr;
    QAction* suggest_ = nullptr;
    QAction* pass_ = nullptr;
    QAction* takeOver_ = nullptr;
    QAction* makeProblem_ = nullptr;
    QAction* read_ = nullptr;
    QAction* reread_ = nullptr;
    QAction* save_ = nullptr;
    QToolButton* saveButton_ = nullptr;
    QToolButton* treeButton_ = nullptr;
    /// See recordInto. Empty for none.
    QString collection_;
    BackgroundJob suggesting_;
};

} // namespace zhanqi
