#include "app/puzzle/puzzle_page.h"

#include "app/puzzle/puzzle_words.h"
#include "core/puzzle/reading.h"
#include "views/style/side_panel.h"
#include "views/style/theme.h"
#include "views/text/reason_text.h"

#include <QGridLayout>
#include <QVariantList>

namespace zhanqi {
namespace {

std::vector<const GameLook*> looksWithPuzzles() {
    std::vector<const GameLook*> looks = allLooks();
    std::erase_if(looks, [](const GameLook* look) { return look->puzzleText() == nullptr; });
    return looks;
}

} // namespace

PuzzlePage::PuzzlePage() : tabs_(new GameTabs(looksWithPuzzles())) {
    hint_ = makeAction(this, Tr::later("Hint"), {"H"}, [this] { session_->giveHint(); });
    analyse_ = makeAction(this, Tr::later("Analyse"), {"A"}, [this] { emit analysisWanted(); });
    skip_ = makeAction(this, Tr::later("Another puzzle"), {"Ctrl+Right"}, [this] { emit nextWanted(); });
    retract_ = makeAction(this, Tr::later("Try again"), QKeySequence::Undo, [this] { session_->retract(); });
    next_ = makeAction(this, Tr::later("Next puzzle"), {"Space"}, [this] { emit nextWanted(); });
    bindText(kinds_, "accessibleName", Tr::later("Puzzles"));
    bindText(grades_, "accessibleName", Tr::later("Difficulty"));
    bindText(rules_, "accessibleName", Tr::later("Rules"));
    reading_ = makeAction(this, Tr::later("Read a game"), {}, [this] { emit readingWanted(); });
    saveWarning_->hide();

    QBoxLayout* panel = besideBoard(this, board_);
    panel->setSpacing(4);
    auto* choices = new QWidget;
    QAction* browse = makeAction(this, Tr::later("Browse…"), {"B"}, [this] { emit galleryWanted(); });
    kinds_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayoutOf(choices, vbox({hbox({{kinds_, 1}, {grades_, 1}}), rules_, figures_}, 4));
    addCells(
        panel,
        {tabs_,
         hbox({{makeFold(Tr::later("Kind"), choices), 1}, makeButton(reading_, "badge"), makeButton(browse, "badge")},
              4),
         choices,
         vbox({title_, factsLabel_}, 0),
         taskLabel_,
         answers_,
         message_,
         choiceBar_,
         saveWarning_,
         {moveList_, 100}});
    panel->addStretch(1);
    addCells(panel,
             {makeButton(retract_, "primary"), makeButton(next_, "primary"), buttonRow({hint_, analyse_, skip_})});

    connect(board_, &BoardView::animationEnded, this, [this] {
        showLine();
        showState();
    });
    connect(choiceBar_, &ChoiceBar::chosen, this, [this](const Move& move) { session_->play(move); });
    connect(answers_, &KindPad::chosen, this, [this](Kind kind) {
        session_->answer(session_->question()->point, kind);
        answers_->ruleOut(kind);
        board_->setFocus();
    });
    connect(rules_, &QComboBox::activated, this, [this] { emit rulesChosen(rules_->currentData().toString()); });
    connect(tabs_, &GameTabs::chosen, this, &PuzzlePage::gameChosen);
    connect(kinds_, &QComboBox::activated, this, &PuzzlePage::takeChoice);
    connect(grades_, &QComboBox::activated, this, &PuzzlePage::takeChoice);
    connect(board_, &PuzzleBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(moveList_, &QListView::pressed, this, [this](const QModelIndex& index) {
        const int row = index.row();
        board_->settle();
        board_->lookBack(row, views_[row]);
        moveList_->setCurrentIndex(moves_->index(row));
    });
    connect(board_, &BoardView::touched, moveList_, &QListView::clearSelection);
    whenRestyled(this, [this] {
        if (look_ != nullptr) {
            offerChoices();
            showState();
        }
    });
}

void PuzzlePage::setChoice(const GameLook& look, const PuzzleChoice& choice, std::vector<PuzzleChoice> kinds) {
    look_ = &look;
    offered_ = std::move(kinds);
    choice_ = choice;
    tabs_->setCurrent(look.game());
    offerChoices();
}

void PuzzlePage::offerChoices() {
    kinds_->clear();
    for (const PuzzleChoice& kind : offered_) {
        kinds_->addItem(kindName(look_->game(), kind));
        kinds_->setCurrentIndex(kind.isKindOf(choice_) ? kinds_->count() - 1 : kinds_->currentIndex());
    }
    grades_->clear();
    grades_->addItem(Tr::tr("At my rating"));
    for (const Puzzle::Grade grade : {Puzzle::Grade::Easy, Puzzle::Grade::Medium, Puzzle::Grade::Hard}) {
        grades_->addItem(gradeName(grade), static_cast<int>(grade));
    }
    grades_->setCurrentIndex(choice_.filter.grade ? grades_->findData(static_cast<int>(*choice_.filter.grade)) : 0);
    grades_->setEnabled(choice_.source == PuzzleChoice::Source::Book);
    rules_->clear();
    rules_->addItem(Tr::tr("Under any rules"), QString());
    for (const std::string& rules : PuzzleBook(look_->game()).ruleSets()) {
        rules_->addItem(look_->rulesName(rules), QString::fromStdString(rules));
    }
    rules_->setCurrentIndex(rules_->findData(QString::fromStdString(choice_.filter.rules)));
    rules_->setEnabled(!choice_.isScheduled());
    reading_->setVisible(canBeRead(look_->game()));
}

void PuzzlePage::takeChoice() {
    PuzzleChoice choice = offered_[kinds_->currentIndex()];
    if (choice.source == PuzzleChoice::Source::Book && grades_->currentIndex() > 0) {
        choice.filter.grade = static_cast<Puzzle::Grade>(grades_->currentData().toInt());
    }
    emit choiceMade(choice);
}

void PuzzlePage::setSession(PuzzleSession& session, const Text& facts, const Text& task) {
    session_ = &session;
    facts_ = facts;
    task_ = task;
    board_->setSession(session);
    connect(&session, &PuzzleSession::jumped, this, &PuzzlePage::showLine);
    connect(&session, &PuzzleSession::stateChanged, this, &PuzzlePage::showState);
    connect(&session, &PuzzleSession::failed, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(&session, &PuzzleSession::solved, this, [] { playSound(Sound::Win); });
    answers_->offer(*look_);
    showState();
    showLine();
    board_->setFocus();
}

void PuzzlePage::showNone(const Text& why) {
    session_ = nullptr;
    task_ = why;
    board_->showNone(*look_);
    showState();
}

void PuzzlePage::showLine() {
    views_ = session_->views();
    std::vector<MoveListModel::Row> rows;
    for (const Snapshot& view : views_) {
        rows.push_back(
            {rows.empty() ? Ply{} : session_->history()[rows.size() - 1], std::make_shared<const Snapshot>(view)});
    }
    moves_->setLine(*look_, seatColours(look_->game()), std::move(rows));
    moveList_->setCurrentIndex(moves_->index(moves_->rowCount() - 1));
    moveList_->clearSelection();
}

void PuzzlePage::showState() {
    if (board_->isAnimating()) {
        return;
    }
    using State = PuzzleSession::State;
    const bool hasPuzzle = session_ != nullptr;
    const State state = hasPuzzle ? session_->state() : State::Busy;
    taskLabel_->setText(task_ ? task_() : QString());
    for (QWidget* widget : QList<QWidget*>{title_, factsLabel_, moveList_}) {
        widget->setVisible(hasPuzzle);
    }
    hint_->setVisible(hasPuzzle && state != State::Solved);
    skip_->setVisible(hasPuzzle && state != State::Solved);
    analyse_->setVisible(state == State::Solved);
    next_->setVisible(state == State::Solved);
    answers_->setVisible(hasPuzzle && state != State::Solved && session_->question() &&
                         session_->question()->asksForKind());
    // A low window has no room for both.
    figures_->setVisible(hasPuzzle && (answers_->isHidden() || window()->height() >= scaled(600)));
    retract_->setVisible(state == State::Refuted && !session_->question());
    choiceBar_->offer(*look_, hasPuzzle ? session_->legalMoves() : std::vector<Move>());
    if (!hasPuzzle) {
        message_->say({});
        return;
    }
    hint_->setEnabled(state != State::Busy && session_->hint() != PuzzleSession::Hint::Answer);
    title_->setText(themeName(look_->game(), session_->theme()));
    factsLabel_->setText(facts_());
    const Text report = [text = puzzleReport(*session_)] { return text; };
    if (state == State::Solved) {
        message_->praise(report);
    } else if (state == State::Refuted) {
        message_->warn(report);
    } else {
        message_->say(report);
    }
}

void PuzzlePage::setProgress(const Standing& standing) {
    figures_->setFigures({standing.rating, QString("%1 / %2").arg(standing.solved).arg(standing.puzzles),
                          QString::number(standing.streak)});
}

void PuzzlePage::setSaveProblem(const std::optional<Reason>& problem) {
    showText(saveWarning_,
             problem ? Tr::tr("Your results are not being saved. %1").arg(reasonText(*problem)) : QString());
}

} // namespace zhanqi
