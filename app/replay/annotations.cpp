#include "app/replay/annotations.h"

#include "views/prompts/prompts.h"
#include "views/style/theme.h"
#include "views/text/advice_text.h"

namespace zhanqi {

Annotations::Annotations(ReplayEditor& editor, const BoardView& board) : editor_(editor), board_(board) {
    makeAction(this, Tr::later("Previous variation"), {"Up"}, [this] { switchVariation(-1); });
    makeAction(this, Tr::later("Next variation"), {"Down"}, [this] { switchVariation(1); });
    mainLine_ = makeAction(this, Tr::later("Main line"), {"M"}, [this] {
        const std::vector<MoveTree::Node> main = line_.tree().path(line_.tree().lineEnd());
        int shared = 0;
        while (shared < std::min<int>(line_.ply(), static_cast<int>(main.size())) &&
               main[shared] == line_.nodeAt(shared + 1)) {
            ++shared;
        }
        line_.goToNode(line_.nodeAt(shared));
    });
    promote_ = makeAction(this, Tr::later("Make main line"), {}, [this] { editor_.promoteLine(); });
    remove_ = makeAction(this, Tr::later("Delete line"), {}, [this] {
        if (confirm(this, Tr::tr("Delete this variation, with all its moves and comments?"), Tr::tr("Delete"))) {
            editor_.removeVariation();
        }
    });
    keep_ = makeAction(this, Tr::later("Add to the tree"), {"Insert"}, [this] { editor_.keepPreview(); });
    setLayoutOf(lineTools_, buttonRow({promote_, remove_}));
    bindText(variations_, "accessibleName", Tr::later("Variations"));
    variations_->setFocusPolicy(Qt::NoFocus);
    variations_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bindText(comment_, "placeholderText", Tr::later("Comment on this move"));

    setLayoutOf(this, vbox({{list_, 1},
                            variations_,
                            hbox({buttonRow({mainLine_, keep_}), lineTools_}),
                            caption_,
                            comment_,
                            comment_->notice()},
                           4));

    connect(list_, &QListView::pressed, this, [this](const QModelIndex& index) { line_.goTo(index.row()); });
    connect(variations_, &QComboBox::activated, this, [this](int choice) { chooseVariation(choice); });
    connect(comment_, &QPlainTextEdit::textChanged, this, [this] {
        editor_.setComment(comment_->comment());
        moves_->setHasComment(line_.ply(), !comment_->comment().isEmpty());
        emit commentStarted();
    });
    connect(&line_, &ReplayLine::lineChanged, this, &Annotations::showLine);
    connect(&line_, &ReplayLine::moved, this, &Annotations::showPlace);
    connect(&board, &BoardView::animationEnded, this, [this] {
        if (line_.isResultWithheld()) {
            showPlace();
        }
    });
    showLine();
    showPlace();
    whenRestyled(this, [this] { showVariations(); });
}

void Annotations::setMode(Mode mode) {
    mode_ = mode;
    showComment();
    showVariations();
}

void Annotations::showLine() {
    const PreviewTree& tree = line_.tree();
    const MatchHeader match = line_.header();
    std::vector<MoveListModel::Row> rows;
    const int shown = line_.isResultWithheld() ? line_.ply() - (board_.isAnimating() ? 1 : 0) : line_.length();
    for (int ply = 0; ply <= shown; ++ply) {
        const MoveTree::Node node = line_.nodeAt(ply);
        rows.push_back({.ply = ply == 0 ? Ply{} : line_.plies()[ply - 1],
                        .seen = line_.snapshotAt(ply),
                        .lostOnTime = ply > 0 && match.isLossOnTime(line_.plies()[ply - 1], *line_.snapshotAt(ply)),
                        .hasComment = !tree.stored().comment(node).empty(),
                        .hasAlternatives = ply > 0 && tree.children(tree.parent(node)).size() > 1});
        if (const ReviewedMove* reviewed = line_.reviewAt(ply); reviewed != nullptr && reviewed->isMarked()) {
            rows.back().remark = [move = *reviewed] { return markText(move); };
            rows.back().isPraised = reviewed->isOnlyMove();
        } else if (const auto turn = std::ranges::find(line_.turningPoints(), ply, &TurningPoint::ply);
                   turn != line_.turningPoints().end()) {
            rows.back().remark = Tr::later("Turning point");
            rows.back().isPraised = turn->to > turn->from;
        }
    }
    moves_->setLine(lookOf(*match.game), seatColours(*match.game, match.players), std::move(rows));
}

void Annotations::showPlace() {
    if (line_.isResultWithheld()) {
        showLine();
    }
    list_->setCurrentIndex(moves_->index(line_.ply()));
    list_->scrollTo(list_->currentIndex());
    // Typing can lead here, and must not be disturbed.
    if (const QString text = QString::fromStdString(line_.tree().stored().comment(line_.page().commented));
        std::exchange(shownPlace_, line_.place()) != line_.place() || text != comment_->comment()) {
        const QSignalBlocker quietly(comment_);
        comment_->setComment(text);
    }
    showComment();
    showVariations();
}

void Annotations::showComment() {
    constexpr qsizetype kLongestShown = 90;
    // What is said of the whole game may well say how it ended.
    const bool isKeptBack = mode_ == Mode::MovesOnly || (line_.isResultWithheld() && line_.ply() == 0);
    comment_->setVisible(!isKeptBack && (mode_ == Mode::Editing || !comment_->comment().isEmpty()));
    // As tall as its words, from one line to six, and with room to write while editing.
    const int line = comment_->fontMetrics().lineSpacing() + 1;
    const int words = comment_->fontMetrics()
                          .boundingRect(0, 0, width() - scaled(26), 0, Qt::TextWordWrap, comment_->comment().left(600))
                          .height();
    comment_->setFixedHeight(std::clamp(words + line / 2, mode_ == Mode::Editing ? 4 * line : line, 6 * line) + 12);
    const QString caption = isKeptBack ? QString() : captionText();
    showText(caption_, caption.left(kLongestShown).simplified() + (caption.size() > kLongestShown ? "…" : ""));
    caption_->setToolTip(Qt::convertFromPlainText(caption, Qt::WhiteSpaceNormal));
}

/// What an SGF calls the game or the move, and where it was played; and what other lines say of the position.
QString Annotations::captionText() const {
    constexpr qsizetype kLongest = 1000;
    static const std::set<std::string> kShown{"GN", "EV", "RO", "PC", "GC", "N"};
    QStringList parts;
    for (const auto& [name, value] : line_.tree().stored().properties(line_.node())) {
        if (kShown.contains(name) && !value.empty()) {
            parts += QString::fromStdString(value);
        }
    }
    const BookPage page = line_.page();
    for (const auto& twin : page.twins) {
        if (const std::string& comment = line_.tree().stored().comment(twin.node);
            !comment.empty() && comment != line_.tree().stored().comment(page.commented)) {
            parts += QString::fromStdString(comment);
        }
    }
    return parts.join(" · ").left(kLongest);
}

void Annotations::showVariations() {
    choices_ = line_.ply() > 0 ? line_.pageAt(line_.ply() - 1).distinctMoves : std::vector<Move>();
    variations_->clear();
    for (const Move& choice : choices_) {
        const QString move = commentaryOf(line_.game()).proposal({choice}, *line_.snapshotAt(line_.ply() - 1));
        variations_->addItem(
            Tr::tr("Variation %1 of %2: %3").arg(variations_->count() + 1).arg(choices_.size()).arg(move));
        if (choice == line_.tree().move(line_.node())) {
            variations_->setCurrentIndex(variations_->count() - 1);
        }
    }
    variations_->setVisible(variations_->count() > 1);
    const bool isPreviewed = PreviewTree::isPreviewed(line_.nodeAt(line_.length()));
    mainLine_->setVisible(!line_.isOnMainLine());
    promote_->setVisible(!line_.isOnMainLine() && !isPreviewed);
    remove_->setVisible(promote_->isVisible());
    keep_->setVisible(isPreviewed);
    lineTools_->setVisible(mode_ == Mode::Editing && promote_->isVisible());
}

void Annotations::switchVariation(int by) {
    chooseVariation(variations_->currentIndex() + by);
}

void Annotations::chooseVariation(int choice) {
    if (choice >= 0 && choice < std::ssize(choices_)) {
        ReplayLine::Line instead = line_.place();
        instead.back() = choices_[choice];
        line_.goToPlace(instead);
    }
}

} // namespace zhanqi
