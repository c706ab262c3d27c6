#include "core/sanguo/sanguo_options.h"

#include "core/sanguo/sanguo_code.h"

#include <algorithm>

namespace zhanqi::sanguo {
namespace {

/// In the order of Scoring.
constexpr std::array kScoringNames{"basic", "claims", "escort"};

Options withScoring(const Options& options, Scoring scoring) {
    return options.with(kScoring, kScoringNames[static_cast<int>(scoring)]);
}

/// docs/sanguo-computer.md has the measurements behind the numbers.
Options withLength(const Options& options) {
    const Mode mode = modeNamed(options.rules());
    const auto [quick, standard] = !mode.mobile  ? std::pair(20, 40)
                                   : mode.hidden ? std::pair(40, 200)
                                                 : std::pair(55, 80);
    const bool isQuick = options[kLength] == "quick";
    const int rounds = isQuick ? quick : options[kLength] == "standard" ? standard : 0;
    return withScoring(options.with(kRounds, std::to_string(rounds)),
                       isQuick && mode.mobile && mode.hidden ? Scoring::Escort : Scoring::Basic);
}

Options withCurrentScoring(const Options& options) {
    return modeNamed(options.rules()).mobile ? options : withScoring(options, Scoring::Claims);
}

} // namespace

std::vector<Option> gameOptions(Option seats) {
    return {Option::words(kRules, {"positional-open", "positional-hidden", "mobile-open", "mobile-hidden"},
                          Code::UnknownRules),
            std::move(seats), Option::limit(kRounds, kRoundsRange, SanguoCode::RoundsOutOfRange),
            Option::presets(kLength, {"quick", "standard", "unlimited"}, withLength),
            Option::ruling(kScoring, {kScoringNames.begin(), kScoringNames.end()}, SanguoCode::UnknownScoring,
                           withCurrentScoring)};
}

std::optional<Reason> conflictOfScoring(const Options& options) {
    const Mode mode = modeOf(options);
    if (mode.scoring == Scoring::Claims && mode.mobile) {
        return SanguoCode::ClaimsArePositional;
    }
    if (mode.scoring == Scoring::Escort && !(mode.mobile && mode.hidden && options.number(kRounds) > 0)) {
        return SanguoCode::EscortIsHiddenRace;
    }
    return std::nullopt;
}

Mode modeOf(const Options& options) {
    Mode mode = modeNamed(options.rules());
    for (const Scoring scoring : {Scoring::Claims, Scoring::Escort}) {
        mode.scoring = options[kScoring] == kScoringNames[static_cast<int>(scoring)] ? scoring : mode.scoring;
    }
    return mode;
}

} // namespace zhanqi::sanguo
