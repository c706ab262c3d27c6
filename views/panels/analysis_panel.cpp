#include "views/panels/analysis_panel.h"

#include "core/engines/engines.h"
#include "views/game/advice_text.h"
#include "views/game/narration.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QThread>

namespace zhanqi {
namespace {

constexpr int kMovesShown = 3;
constexpr int kLinesOfGrounds = 3;
/// After this it rests, so that a window left open does not keep the processor busy.
constexpr std::chrono::seconds kLongestAnalysis(30);
constexpr std::chrono::seconds kTimeForAnEngine(1);

} // namespace

AnalysisPanel::AnalysisPanel(const EnginePicker& pickEngine)
    : source_(new PlayerBox({}, QString::number(kHighestLevel), &engines_, pickEngine)),
      lines_(makeLabel({}, "message")) {
    toggle_ = makeAction(this, Tr::later("Live analysis"), {"A"}, [this] {
        lines_->setVisible(toggle_->isChecked());
        restart();
    });
    toggle_->setCheckable(true);
    lines_->setObjectName("analysis");
    lines_->setAlignment(Qt::AlignTop);
    lines_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    source_->setObjectName("adviser");
    source_->keepOnlyAdvisers();
    bindText(source_, "toolTip", Tr::later("Who suggests the move"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(source_);
    column->addWidget(lines_);
    lines_->hide();

    connect(source_, &PlayerBox::engineAdded, this, [this] {
        source_->offerEngines();
        emit enginesChanged(engines_);
    });
    connect(source_, &QComboBox::currentIndexChanged, this, &AnalysisPanel::restart);
    whenRestyled(this, [this] {
        source_->nameAdvisers();
        showLines();
    });
}

void AnalysisPanel::setPosition(const GameLook& look, std::optional<Observation> position, Viewpoint viewpoint) {
    hasGrounds_ = std::exchange(look_, &look) == &look && hasGrounds_;
    position_ = std::move(position);
    viewed_ = position_ ? position_->snapshot : Snapshot();
    viewed_.viewpoint = viewpoint;
    source_->setVisible(hasEngines(look.game()));
    restart();
}

void AnalysisPanel::setEngines(const QStringList& engines) {
    engines_ = engines;
    source_->offerEngines();
}

bool AnalysisPanel::asksEngine() const {
    return hasEngines(look_->game()) && engines_.contains(source_->choice());
}

Adviser AnalysisPanel::adviser() const {
    if (!asksEngine()) {
        return [game = &look_->game()](const Observation& known, AnalysisRequest request, const std::stop_token& stop) {
            request.limits.threads = QThread::idealThreadCount();
            return game->analyse(known, request, stop);
        };
    }
    return [program = source_->choice()](const Observation& known, const AnalysisRequest& /*request*/,
                                         const std::stop_token& stop) {
        return Analysis{.moves = {{makeEngine(program)->choose(known, {.time = kTimeForAnEngine}, stop).move}}};
    };
}

void AnalysisPanel::restart() {
    job_.cancel();
    if (std::exchange(advice_, std::nullopt)) {
        emit appraised({});
    }
    if (toggle_->isChecked() && isVisible() && position_) {
        const AnalysisRequest request{.limits = {.time = kLongestAnalysis},
                                      .moves = kMovesShown,
                                      .progress =
                                          job_.channel<Analysis>([this](const Analysis& news) { present(news); })};
        job_.start([ask = adviser(), known = *position_,
                    request](const std::stop_token& stop) { return ask(known, request, stop); },
                   [this](const Analysis& analysis) { present(analysis); },
                   [this](const Reason& reason) { present(reason); });
    }
    showLines();
}

void AnalysisPanel::present(const Advice& advice) {
    advice_ = advice;
    showLines();
    if (const auto* analysis = std::get_if<Analysis>(&advice)) {
        emit appraised(analysis->moves);
    }
}

QString AnalysisPanel::lineText(const Appraisal& appraisal) const {
    // Where the replies cannot be foreseen, the grounds take their place.
    if (appraisal.grounds != AnyValue()) {
        return verdictText(appraisal) + "  " + adviceText(*look_, appraisal, viewed_);
    }
    QStringList words{appraisal.line.empty() ? source_->currentText() + ": " + moveName(*look_, appraisal.move)
                                             : verdictText(appraisal) + ' '};
    for (const Move& move : appraisal.line) {
        words += moveName(*look_, move);
    }
    return words.join(' ');
}

void AnalysisPanel::showLines() {
    QStringList lines;
    if (!advice_) {
        lines += position_ ? Tr::tr("Thinking…") : Tr::tr("There is no move to look for here.");
    } else if (const auto* failure = std::get_if<Reason>(&*advice_)) {
        lines += reasonText(*failure);
    } else {
        const std::vector<Appraisal>& moves = std::get<Analysis>(*advice_).moves;
        hasGrounds_ = moves.front().grounds != AnyValue();
        for (const Appraisal& appraisal : moves) {
            lines += lineText(appraisal);
        }
    }
    lines_->setToolTip(Qt::convertFromPlainText(lines.join('\n'), Qt::WhiteSpaceNormal));
    // Grounds are sentences, and the best move's are given in full.
    for (qsizetype at = hasGrounds_ ? 1 : 0; at < lines.size(); ++at) {
        lines[at] = fontMetrics().elidedText(lines[at], Qt::ElideRight, width() - 24);
    }
    lines_->setWordWrap(hasGrounds_);
    lines_->setFixedHeight((kMovesShown + (hasGrounds_ ? kLinesOfGrounds : 0)) * fontMetrics().lineSpacing() + 18);
    lines_->setText(lines.join('\n'));
}

} // namespace zhanqi
