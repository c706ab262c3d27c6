#include "core/siguo/player/analyst.h"

#include "core/siguo/player/calibration.h"
#include "core/siguo/player/grounds_finder.h"
#include "core/siguo/player/motives.h"
#include "core/siguo/player/search.h"

namespace zhanqi::siguo {
namespace {

class Analyst {
public:
    Analyst(const Model& model, const Observation& observation, const AnalysisRequest& request)
        : infoSet_(model, observation), determinizer_(infoSet_), request_(request),
          settings_(SearchSettings().fittedTo(withDefaultBudget(request.limits))),
          seed_(Random(request.limits.seed, observation.history.size()).next()) {
        if (request.played && (request.played->type == Move::Type::Play || request.played->type == Move::Type::Pass)) {
            played_ = request.played->type == Move::Type::Play ? stepOf(*request.played) : kSkip;
        }
    }

    Analysis run(const SearchBudget& budget) const {
        SearchTask task{.settings = settings_,
                        .threads = request_.limits.threads,
                        .seed = seed_,
                        .wanted = wanted(),
                        .pinned = played_};
        if (request_.progress) {
            task.progress = [this](const SearchResult& result) { request_.progress(analysisOf(result)); };
        }
        return analysisOf(search(infoSet_, task, budget));
    }

private:
    std::size_t wanted() const { return std::max(1, request_.moves); }

    Analysis analysisOf(const SearchResult& result) const {
        Analysis analysis{.depth = settings_.plies, .nodes = result.nodes};
        const CalibrationInputs inputs = calibrationInputs(infoSet_, result.ranking.front().score);
        for (SuccessiveElimination::MoveValue moveValue : result.ranking) {
            if (isAmongPeople(infoSet_)) {
                moveValue.score = calibrated(moveValue.score, inputs, infoSet_.model.calibration);
            }
            if (analysis.moves.size() < wanted() || moveValue.step == played_) {
                // The order also weighs the policy's opinion and the pace, and no move may seem better than one above.
                const double most = analysis.moves.empty() ? 1 : analysis.moves.back().score;
                analysis.moves.push_back(appraisalOf({moveValue.step, std::min(moveValue.score, most)}));
            }
        }
        return analysis;
    }

    Appraisal appraisalOf(const SuccessiveElimination::MoveValue& moveValue) const {
        const Step step = moveValue.step;
        const Move move = moveOf(step);
        Appraisal appraisal{.move = move, .score = moveValue.score, .line = {move}};
        if (step != kSkip) {
            explainMove(infoSet_, determinizer_.asSeen(), appraisal);
        }
        if (step != kSkip && winsAtOnce(determinizer_.asSeen(), step)) {
            appraisal.score = 1;
            appraisal.winIn = 1;
        }
        return appraisal;
    }

    InformationSet infoSet_;
    Determinizer determinizer_;
    const AnalysisRequest& request_;
    SearchSettings settings_;
    std::uint64_t seed_;
    std::optional<Step> played_;
};

} // namespace

Analysis analysePosition(const Model& model, const Observation& observation, const AnalysisRequest& request,
                         const std::stop_token& stop) {
    const SearchBudget budget(withDefaultBudget(request.limits), stop);
    return Analyst(model, observation, request).run(budget);
}

void explainMove(const InformationSet& infoSet, const Determinization& asSeen, Appraisal& appraisal) {
    appraisal.motive = motiveOf(asSeen, ThreatMap(asSeen), stepOf(appraisal.move));
    appraisal.grounds = AnyValue::of(groundsOf(infoSet, stepOf(appraisal.move)));
}

} // namespace zhanqi::siguo
