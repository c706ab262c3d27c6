#include "views/panels/analysis_panel.h"

#include "core/formats/game_plugin.h"
#include "views/board/board_scene.h"
#include "views/game/narration.h"
#include "views/text/advice_text.h"
#include "views/text/reason_text.h"

#include <QGraphicsView>

namespace zhanqi {
namespace {

constexpr std::chrono::seconds kTimeForAnEngine(1);

/// Such as 940, 51k or 2.4M, as engines have it in every language.
QString roundedCount(double count) {
    if (count >= 1e6) {
        return QString::number(count / 1e6, 'f', count >= 1e8 ? 0 : 1) + 'M';
    }
    return count >= 1e4 ? QString::number(count / 1e3, 'f', 0) + 'k' : QString::number(count, 'f', 0);
}

} // namespace

AnalysisPanel::AnalysisPanel(const GameLook& look, BoardScene& board, Preferences& preferences, PositionSource position)
    : board_(board), look_(look), preferences_(preferences), source_(std::move(position)) {
    // The board has the action, since a hidden widget's shortcut does not work.
    toggle_ = makeToggle(board.views().first(), Tr::later("Analysis"), {"A"});
    advisers_->keepOnlyAdvisers();
    bindText(advisers_, "toolTip", Tr::later("Engine to analyse with"));

    setLayoutOf(this, vbox({advisers_, {lines_, 1}, state_}, 4));
    hide();
    if (advisers_->count() == 1) {
        advisers_->hide();
    }

    connect(toggle_, &QAction::toggled, this, [this](bool isOn) {
        setVisible(isOn);
        if (!isOn) {
            goal_.clear();
            leftOut_.clear();
            restart();
        }
    });
    // An engine that is added for a game or for advice is on offer for both.
    const auto offerEngines = [this] {
        engines_ = preferences_.choices(look_.game()).engines;
        advisers_->offerEngines();
    };
    offerEngines();
    connect(&preferences, &Preferences::choicesChanged, this, offerEngines);
    connect(advisers_, &PlayerBox::engineAdded, this, [this] {
        GameChoices choices = preferences_.choices(look_.game());
        choices.engines = engines_;
        preferences_.setChoices(look_.game(), choices);
    });
    connect(advisers_, &QComboBox::currentIndexChanged, this, &AnalysisPanel::restart);
    connect(&preferences, &Preferences::analysisOptionsChanged, this, &AnalysisPanel::restart);
    connect(lines_, &AnalysisLines::pointed, this, &AnalysisPanel::showPointedLine);
    connect(lines_, &AnalysisLines::activated, this, &AnalysisPanel::lineActivated);
    whenRestyled(this, [this] {
        advisers_->nameAdvisers();
        showAdvice();
    });
}

void AnalysisPanel::reset(Viewpoint viewpoint) {
    viewpoint_ = viewpoint;
    goal_.clear();
    leftOut_.clear();
    restart();
}

void AnalysisPanel::setGoal(const std::string& goal) {
    goal_ = goal;
    toggle_->setChecked(true);
    restart();
}

void AnalysisPanel::toggleLeftOut(const Move& move) {
    if (std::erase(leftOut_, move) == 0 && position_ && std::ranges::count(position_->legalMoves, move) > 0) {
        leftOut_.push_back(move);
    }
    restart();
}

std::vector<std::vector<Move>> AnalysisPanel::chosenLines() const {
    const Analysis* found = analysis();
    if (found == nullptr || found->moves.empty() || !found->proof.empty()) {
        return found == nullptr ? std::vector<std::vector<Move>>() : found->proof;
    }
    return {chosen().line.empty() ? std::vector{chosen().move} : chosen().line};
}

const Appraisal& AnalysisPanel::chosen() const {
    return analysis()->moves[std::clamp<int>(lines_->currentRow(), 0, lines_->count() - 1)];
}

std::vector<Label> AnalysisPanel::scoreLabels() const {
    std::vector<Label> labels;
    for (const Appraisal& each : analysis() != nullptr ? analysis()->moves : std::vector<Appraisal>()) {
        if (each.move.from == kNoPoint && each.move.namesPoint() && each.foreignScore != "") {
            labels.push_back({each.move.to, shortVerdict(each).toStdString()});
        }
    }
    return labels;
}

QString AnalysisPanel::conclusion() const {
    const Analysis* found = analysis();
    if (found == nullptr || found->moves.empty() || chosen().foreignScore == "") {
        return {};
    }
    const bool isProven = chosen().winIn != 0;
    const QString facts = joinParts({verdictText(chosen()), isProven           ? Tr::tr("proven")
                                                            : found->depth > 0 ? Tr::tr("Depth %1").arg(found->depth)
                                                                               : QString()});
    return Tr::tr("%1: %2", "a verdict, and why")
        .arg(asksEngine() ? advisers_->currentText() : Tr::tr("Zhanqi"), facts);
}

/// An engine can be asked only for its best move.
bool AnalysisPanel::asksEngine() const {
    return engines_.contains(advisers_->choice()) && goal_.empty() && leftOut_.empty();
}

Adviser AnalysisPanel::adviser() const {
    if (!asksEngine()) {
        return [game = &look_.game(), threads = preferences_.analysisOptions().limits().threads](
                   const Observation& known, AnalysisRequest request, const std::stop_token& stop) {
            request.limits.threads = threads;
            return game->analyse(known, request, stop);
        };
    }
    SearchLimits limits = limitsFor(preferences_.choices(look_.game()).engineSettings.value(advisers_->choice()), {});
    limits.time = limits.time.value_or(kTimeForAnEngine);
    return [game = &look_.game(), program = advisers_->choice(),
            limits](const Observation& known, const AnalysisRequest& /*request*/, const std::stop_token& stop) {
        return pluginOf(*game).engineProtocols.front().analyse(program, known, limits, stop);
    };
}

void AnalysisPanel::restart() {
    job_.cancel();
    advice_.reset();
    lines_->setCurrentRow(-1);
    position_ = toggle_->isChecked() && isVisible() ? source_() : std::nullopt;
    if (position_) {
        const AnalysisRequest request{.limits = preferences_.analysisOptions().limits(),
                                      .moves = preferences_.analysisOptions().lines,
                                      .progress =
                                          job_.channel<Analysis>([this](const Analysis& news) { present(news); }),
                                      .goal = goal_,
                                      .leftOut = leftOut_};
        sinceStart_.start();
        job_.start([ask = adviser(), known = *position_,
                    request](const std::stop_token& stop) { return ask(known, request, stop); },
                   [this](const Analysis& found) { present(found); },
                   [this](const Reason& reason) { present(reason); });
    }
    showAdvice();
}

void AnalysisPanel::present(const Advice& advice) {
    advice_ = advice;
    milliseconds_ = sinceStart_.elapsed();
    showAdvice();
}

QString AnalysisPanel::lineText(const Appraisal& appraisal) const {
    // Where the replies cannot be foreseen, the grounds take their place.
    if (appraisal.grounds != AnyValue()) {
        Snapshot viewed = position_->snapshot;
        viewed.viewpoint = viewpoint_;
        return verdictText(appraisal) + "  " + adviceText(look_.game(), appraisal, viewed);
    }
    QStringList words{appraisal.foreignScore ? joinParts({advisers_->currentText() + ':', verdictText(appraisal)}, " ")
                                             : verdictText(appraisal) + ' '};
    for (const Move& move : appraisal.line) {
        words += moveName(look_, move);
    }
    const QString merit =
        appraisal.foreignScore ? QString() : commentaryOf(look_.game()).merit(appraisal, position_->snapshot);
    return joinParts({words.join(' '), merit}, "\n");
}

QString AnalysisPanel::stateText() const {
    if (!advice_) {
        return position_ ? Tr::tr("Thinking…") : Tr::tr("There is nothing to analyse here.");
    }
    const Analysis* found = analysis();
    if (found == nullptr) {
        return reasonText(std::get<Reason>(*advice_));
    }
    QStringList figures;
    if (found->depth > 0) {
        figures += Tr::tr("Depth %1").arg(found->depth);
    }
    if (const auto nodes = static_cast<double>(found->nodes); nodes > 0) {
        figures += Tr::tr("%1 nodes").arg(roundedCount(nodes));
        figures += Tr::tr("%1 a second")
                       .arg(roundedCount(1000 * nodes / static_cast<double>(std::max<qint64>(milliseconds_, 1))));
    }
    if (!figures.isEmpty() && !job_.isRunning()) {
        figures += Tr::tr("done");
    }
    QString finding = found->moves.empty() ? Tr::tr("Every move is excluded.") : QString();
    finding = goal_.empty() ? finding : look_.info().goals.at(goal_).finding(*found);
    return (finding + '\n' + figures.join(" · ")).trimmed();
}

void AnalysisPanel::showAdvice() {
    const std::vector<Appraisal> moves = analysis() != nullptr ? analysis()->moves : std::vector<Appraisal>();
    QStringList lines;
    for (const Appraisal& appraisal : moves) {
        lines += lineText(appraisal);
    }
    lines_->setLines(lines);
    state_->setText(stateText());
    if (board_.hasStage()) {
        board_.setAppraisals(moves);
        board_.setLeftOut(leftOut_);
        showPointedLine();
    }
    emit changed();
}

void AnalysisPanel::showPointedLine() {
    const int row = lines_->pointedRow();
    board_.setLine(row < 0 ? std::vector<Move>() : analysis()->moves[row].line);
}

} // namespace zhanqi
