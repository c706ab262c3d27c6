#include "app/pbrain/brain.h"

#include "app/pbrain/search_report.h"
#include "core/gomoku/analysis/analyst.h"
#include "core/gomoku/fouls.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/motive.h"
#include "core/gomoku/player/swap2.h"
#include "core/gomoku/rule_number.h"
#include "core/gomoku/threats/tactics.h"

#include <iterator>
#include <sstream>

namespace zhanqi::pbrain {
namespace {

using namespace gomoku;

/// The whole numbers at the start of the text, parted by commas or spaces.
std::vector<int> numbersIn(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    return {std::istream_iterator<int>(words), {}};
}

/// The score that a balancing move should leave its player with.
int biasIn(const std::string& argument) {
    const std::vector<int> numbers = numbersIn(argument);
    return numbers.empty() ? 0 : std::clamp(numbers.front(), -kWin, kWin);
}

} // namespace

std::string Brain::respond(const std::string& line, const std::stop_token& stop) {
    asked_ = std::chrono::steady_clock::now();
    const bool mayThink = line == "DONE" || line == "BEGIN" || line.starts_with("TURN");
    std::string reply = obey(line, stop);
    if (mayThink) {
        budget_.spend(elapsed());
    }
    return reply;
}

std::string Brain::obey(const std::string& line, const std::stop_token& stop) {
    const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
    const std::string command = line.substr(0, space);
    const std::string argument = line.substr(space);
    if (command == "INFO") {
        setInfo(argument);
        return {};
    }
    if (line.empty() || command == "YXSTOP") {
        return {};
    }
    if (!listCommand_.empty()) {
        return continueList(line, stop);
    }
    if (std::exchange(skipsList_, false) && (line == "DONE" || !numbersIn(line).empty())) {
        skipsList_ = line != "DONE";
        return {};
    }
    if (const std::optional<std::string> reply = obeyYixin(command, argument, stop)) {
        return *reply;
    }
    if (command == "ABOUT") {
        return R"(name="Zhanqi", version=")" ZHANQI_VERSION "\"";
    }
    if (command == "START" || command == "RESTART") {
        return start(command == "START" ? argument : std::to_string(size_));
    }
    if (command == "BOARD" || command == "YXBOARD" || command == "SWAP2BOARD") {
        listCommand_ = command;
        listComplaint_ = size_ == 0 ? "ERROR send START first" : "";
        stones_.clear();
        return {};
    }
    if (command == "TAKEBACK") {
        return size_ == 0 ? complaint() : takeBack(argument);
    }
    if (command != "BEGIN" && command != "TURN") {
        return "UNKNOWN command";
    }
    const std::string problem = complaint().empty() && command == "TURN" ? addStone(argument, false) : complaint();
    return problem.empty() ? move(stop) : problem;
}

std::optional<std::string> Brain::obeyYixin(const std::string& command, const std::string& argument,
                                            const std::stop_token& stop) {
    if (command == "YXSHOWINFO") {
        isYixinBoard_ = true;
        budget_.allowLongThought();
        return "MESSAGE INFO MAX_THREAD_NUM " + std::to_string(kMostThreads) + "\nMESSAGE INFO MAX_HASH_SIZE " +
               std::to_string(MoveBudget::kLargestTablePower);
    }
    if (command == "YXHASHCLEAR") {
        engine_.clearTable();
    } else if (command == "YXBLOCKRESET") {
        blocked_.clear();
    } else if (command == "YXBLOCK" || command == "YXBLOCKUNDO") {
        listCommand_ = command;
        listComplaint_.clear();
    } else if (command == "YXSHOWFORBID") {
        return size_ == 0 ? complaint() : forbidden();
    } else if (command == "YXNBEST") {
        const std::vector<int> numbers = numbersIn(argument);
        return analyse({}, numbers.empty() ? 1 : std::clamp(numbers.front(), 1, kMostPoints), stop);
    } else if (command == "YXSEARCHDEFEND") {
        return analyse(kDefences, 1, stop);
    } else if (command == "YXBALANCEONE") {
        return analyse(kEvenMoves, 1, stop, biasIn(argument));
    } else if (command == "YXBALANCETWO") {
        return balanceTwo(biasIn(argument), stop);
    } else if (command.starts_with("YX") && command != "YXBOARD") {
        skipsList_ = true;
        // It asks its database after every move, and no answer means that nothing is in it.
        return command.starts_with("YXQUERYDATABASE") ? "" : "UNKNOWN command: Zhanqi does not take " + command;
    } else {
        return std::nullopt;
    }
    return std::string();
}

std::string Brain::start(const std::string& argument) {
    const std::vector<int> numbers = numbersIn(argument);
    const bool isSquare = numbers.size() == 1 || (numbers.size() == 2 && numbers[0] == numbers[1]);
    if (!isSquare || numbers[0] < kSmallestSize || numbers[0] > kLargestSize) {
        return "ERROR START takes a size from 9 to 22";
    }
    size_ = numbers[0];
    stones_.clear();
    budget_.startGame();
    return "OK";
}

void Brain::setInfo(const std::string& argument) {
    std::string key;
    long long value = 0;
    if (!(std::istringstream(argument) >> key >> value)) {
        return;
    }
    if (key == "RULE") {
        setRules(value);
    } else {
        budget_.set(key, value);
    }
}

void Brain::setRules(long long number) {
    const auto rules = rulesNumbered(number, isYixinBoard_ ? Dialect::YixinBoard : Dialect::Piskvork);
    if (const auto* ours = std::get_if<Rules>(&rules)) {
        rules_ = *ours;
        rulesComplaint_.clear();
    } else if (std::get<AnyEnum>(rules) == Code::UnknownRules) {
        rulesComplaint_ = "ERROR there is no rule " + std::to_string(number);
    } else {
        const std::string name = std::get<AnyEnum>(rules) == GomokuCode::CaroNotPlayed ? "Caro" : "the continuous game";
        rulesComplaint_ = "ERROR Zhanqi does not play " + name;
    }
}

std::string Brain::takeBack(const std::string& argument) {
    const std::vector<int> numbers = numbersIn(argument);
    const Point point = numbers.size() < 2 ? kNoPoint : pointFromTop(numbers[0], numbers[1], size_);
    return std::erase_if(stones_, [&](const Stone& stone) { return stone.point == point; }) > 0
               ? "OK"
               : "ERROR no stone there";
}

std::string Brain::addStone(const std::string& argument, std::optional<bool> own) {
    const std::vector<int> numbers = numbersIn(argument);
    if (numbers.size() != (own ? 2 : 3) || (!own && numbers[2] != 1 && numbers[2] != 2)) {
        return own ? "ERROR expected x,y" : "ERROR expected x,y,1 or x,y,2";
    }
    const Point point = pointFromTop(numbers[0], numbers[1], size_);
    if (point == kNoPoint || std::ranges::count(stones_, point, &Stone::point) > 0) {
        return point == kNoPoint ? "ERROR that point is off the board" : "ERROR that point is taken";
    }
    stones_.push_back({point, own ? *own : numbers[2] == 1});
    return {};
}

std::string Brain::continueList(const std::string& line, const std::stop_token& stop) {
    if (listCommand_.starts_with("YXBLOCK")) {
        if (line == "DONE") {
            listCommand_.clear();
            return listComplaint_;
        }
        listComplaint_ = listComplaint_.empty() ? setBlocked(line, listCommand_ == "YXBLOCK") : listComplaint_;
        return {};
    }
    if (line != "DONE") {
        // In a Swap2 list the black stones count as ours until a colour is taken.
        const auto own = listCommand_ == "SWAP2BOARD" ? std::optional(stones_.size() % 2 == 0) : std::nullopt;
        listComplaint_ = listComplaint_.empty() ? addStone(line, own) : listComplaint_;
        return {};
    }
    const std::string command = std::exchange(listCommand_, {});
    if (!complaint().empty() && command != "YXBOARD") {
        return complaint();
    }
    if (!listComplaint_.empty() || command == "YXBOARD") {
        return listComplaint_;
    }
    return command == "BOARD" ? move(stop) : swap2(stop);
}

std::string Brain::setBlocked(const std::string& line, bool isBlocked) {
    const std::vector<int> numbers = numbersIn(line);
    const Point point = numbers.size() < 2 ? kNoPoint : pointFromTop(numbers[0], numbers[1], size_);
    if (point == kNoPoint) {
        return "ERROR expected x,y on the board";
    }
    std::erase(blocked_, point);
    if (isBlocked) {
        blocked_.push_back(point);
    }
    return {};
}

std::string Brain::move(const std::stop_token& stop) {
    const ThreatBoard position = board(ownColour(), ownColour());
    if (isYixinBoard_ && position.stoneCount() > 0 && candidateMoves(position).size() > 1) {
        return analyse({}, 1, stop);
    }
    const SearchLimits allowed = limits();
    const long long planned = elapsed() + allowed.time->count();
    const SearchResult result = engine_.think(position, allowed, stop, {.leftOut = blocked_, .onlyChooses = true});
    budget_.noteOverrun(elapsed() - planned);
    if (result.moves.empty()) {
        return "ERROR there is no move to play";
    }
    stones_.push_back({result.moves.front().point, true});
    return (result.depth > 0 ? summaryOf(result, size_, elapsed()) + '\n' : "") +
           pointText(stones_.back().point, size_);
}

/// It ends with a move, as any search does.
std::string Brain::analyse(const std::string& goal, int moves, const std::stop_token& stop, int bias) {
    if (!complaint().empty()) {
        return complaint();
    }
    const ThreatBoard position = board(ownColour(), ownColour());
    AnalysisRequest request{.limits = limits(), .moves = moves, .goal = goal};
    std::ranges::transform(blocked_, std::back_inserter(request.leftOut), Move::place);
    request.progress = [&](const Analysis& news) {
        tell_(realtimeReport(news, position, goal == kDefences, blocked_, elapsed()));
    };
    // The analysis has a table of its own, and both together could pass the limit on memory.
    engine_.clearTable();
    Analysis analysis = analyseBoard(position, request, stop, bias);
    request.progress(analysis);
    if (analysis.moves.empty() && !goal.empty()) {
        return analyse({}, 1, stop);
    }
    if (analysis.moves.empty()) {
        return "ERROR there is no move to play";
    }
    stones_.push_back({analysis.moves.front().move.to, true});
    return pointText(stones_.back().point, size_);
}

/// A stone for each side, of which the second leaves the game as near to the bias as it can be.
std::string Brain::balanceTwo(int bias, const std::stop_token& stop) {
    std::string reply = complaint();
    const Colour own = ownColour();
    for (int placed = 0; placed < 2 && complaint().empty(); ++placed) {
        AnalysisRequest request{.limits = shareOf(limits(), 2 - placed), .goal = kEvenMoves};
        std::ranges::transform(blocked_, std::back_inserter(request.leftOut), Move::place);
        const Analysis analysis = placed == 0 ? analyseBoard(board(own, own), request, stop, bias)
                                              : analyseBoard(board(own, other(own)), request, stop, -bias);
        if (analysis.moves.empty()) {
            return placed == 0 ? "ERROR there is no move to play" : reply;
        }
        stones_.push_back({analysis.moves.front().move.to, placed == 0});
        reply += (placed == 0 ? "" : " ") + pointText(stones_.back().point, size_);
    }
    return reply;
}

std::string Brain::swap2(const std::stop_token& stop) {
    if (stones_.empty()) {
        std::string reply;
        for (int placed = 0; placed < 3; ++placed) {
            const Colour turn = placed % 2 == 0 ? Black : White;
            stones_.push_back({openingStone(engine_, board(Black, turn), limits(), stop).point, turn == Black});
            reply += (placed == 0 ? "" : " ") + pointText(stones_.back().point, size_);
        }
        return reply;
    }
    if (stones_.size() != 3 && stones_.size() != 5) {
        return "ERROR SWAP2BOARD takes 0, 3 or 5 stones";
    }
    if (betterColour(engine_, board(Black, White), shareOf(limits(), 2), stop) == Black) {
        return "SWAP";
    }
    for (Stone& stone : stones_) {
        stone.own = !stone.own;
    }
    return move(stop);
}

std::string Brain::forbidden() const {
    const auto twoDigits = [](int number) { return (number < 10 ? "0" : "") + std::to_string(number); };
    // The list may leave either side to move. It is Black with equal numbers, or after a white stone.
    const auto own = std::ranges::count(stones_, true, &Stone::own);
    std::string reply = "FORBID ";
    if (2 * own == std::ssize(stones_) || stones_.back().own != stones_.front().own) {
        for (const Foul& foul : allFouls(grid(colourByOrder()), Black)) {
            reply += twoDigits(xOf(foul.point)) + twoDigits(yFromTop(foul.point, size_));
        }
    }
    return reply + '.';
}

/// Whoever has the first stone is Black.
Colour Brain::colourByOrder() const {
    return stones_.empty() || stones_.front().own ? Black : White;
}

/// The protocol names no colours. In Renju the stones come in playing order, and a pass makes their numbers useless.
/// Under other rules they may come in any order, and with us to move we are White if we have fewer.
Colour Brain::ownColour() const {
    if (rules_ == Rules::Renju) {
        return colourByOrder();
    }
    return 2 * std::ranges::count(stones_, true, &Stone::own) < std::ssize(stones_) ? White : Black;
}

Grid Brain::grid(Colour own) const {
    Grid filled(rules_, size_);
    for (const Stone& stone : stones_) {
        filled.set(stone.point, stone.own ? own : other(own));
    }
    return filled;
}

ThreatBoard Brain::board(Colour own, Colour turn) const {
    const auto recent = [&](int age) { return age < std::ssize(stones_) ? stones_.rbegin()[age].point : kNoPoint; };
    return {grid(own), turn, {recent(0), recent(1)}};
}

/// Milliseconds since the command came, rounded up.
long long Brain::elapsed() const {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - asked_).count();
}

/// What is left for the command in hand.
SearchLimits Brain::limits() const {
    SearchLimits left = budget_.limits(elapsed());
    left.seed = seed_;
    return left;
}

} // namespace zhanqi::pbrain
