#pragma once

#include "app/replay/annotations.h"
#include "app/replay/edit_actions.h"
#include "app/replay/reviewer.h"
#include "app/replay/study_panel.h"
#include "app/replay/transport.h"
#include "app/storage/workspace.h"
#include "dialogs/prompts.h"
#include "views/jobs/background_job.h"
#include "views/panels/choice_bar.h"
#include "views/panels/curtain.h"
#include "views/panels/message_box.h"
#include "views/panels/page.h"
#include "views/panels/seat_list.h"

namespace zhanqi {

/// The replay studio.
class ReplayPage : public Page {
    Q_OBJECT

public:
    explicit ReplayPage(Workspace& workspace);

    /// `path` is the file that it came from, if any. Settle unsaved edits first.
    void open(EditedMatch match, const QString& path);
    /// Takes the viewpoint of that player, where there is a choice, and has the line reviewed unless it has been.
    void reviewFor(Seat player);
    void goToEnd() { document_->goTo(document_->length()); }
    /// From that seat, with the result withheld.
    void watchAs(Seat seat);
    const ReplayDocument& document() const { return *document_; }

    ExplorerPanel& explorer() { return *explorer_; }
    AnalysisPanel& analysis() { return study_->analysis(); }

    bool mayLeave() override;
    std::string rulesInForce() const override { return document_->record().match.start.rules(); }
    std::optional<Draft> unsavedWork() const override;
    QString menuTitle() const override { return Tr::tr("&Replay"); }
    QList<QAction*> menuActions() const override { return submenus_ + actions(); }

signals:
    void playWanted(const zhanqi::MatchRecord& record);
    /// The user has seen more of the person's match than the person's seat may.
    void peeked(const zhanqi::MatchRecord& record);
    /// For a foreign file: to read it again with other rules or another encoding.
    void rereadWanted(const QString& path, const zhanqi::ReadOptions& options);
    void fileSaved(const QString& path);

private:
    const GameLook& look() const { return lookOf(document_->record().game()); }
    void makeActions();
    bool hidesPieces() const { return look().game().hidesPieces(document_->record().match.start); }
    void drawCurtain();
    void showHeading();
    void showPlace();
    void report();
    void notePeekUnless(bool ownKnowledge);
    void keepReview();
    Losses lossesIn(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void suggest();
    void takeOver();
    void liftFormation();
    void exportPicture();
    void exportDiagram();
    void exportAnimation();

    Workspace& workspace_;
    std::unique_ptr<ReplayDocument> document_;
    /// The file that the document was read from, if any.
    QString readFrom_;
    /// Empty unless Save may overwrite the file.
    QString path_;
    /// When that file was last written, as far as this page knows.
    QDateTime written_;
    /// A review can be made again, so leaving does not ask about one.
    bool hasUnsavedReview_ = false;
    /// The end of the main line as it was opened.
    MoveTree::Node openedEnd_ = MoveTree::kRoot;

    ReplayBoard* board_ = new ReplayBoard;
    Transport* transport_ = new Transport;
    Annotations* annotations_ = new Annotations;
    Reviewer* reviewer_ = new Reviewer;
    ExplorerPanel* explorer_ = new ExplorerPanel(workspace_.library(), *board_);
    StudyPanel* study_ = new StudyPanel(*board_, explorer_);
    MessageBox* message_ = new MessageBox(3);
    EditActions* editActions_ = new EditActions(*board_, *message_);
    QComboBox* viewpoints_ = new QComboBox;
    QLabel* title_;
    QLabel* fileName_;
    QLabel* result_;
    SeatList* seats_ = new SeatList;
    ChoiceBar* choices_ = new ChoiceBar;
    Curtain* curtain_ = new Curtain(this);
    QAction* turn_ = nullptr;
    QAction* nextViewpoint_ = nullptr;
    QAction* suggest_ = nullptr;
    QAction* pass_ = nullptr;
    QAction* takeOver_ = nullptr;
    QAction* lift_ = nullptr;
    QAction* picture_ = nullptr;
    QAction* diagram_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* reread_ = nullptr;
    QAction* save_ = nullptr;
    QList<QAction*> submenus_;
    BackgroundJob suggesting_;
};

} // namespace zhanqi
