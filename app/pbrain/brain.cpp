#include "app/pbrain/brain.h"

#include "core/gomoku/fouls.h"
#include "core/gomoku/player/level_player.h"

#include <algorithm>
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

} // namespace

std::string Brain::respond(const std::string& line, const std::stop_token& stop) {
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
    if (command != "BEGIN" && command != "TURN" && command != "TAKEBACK" && command != "YXSHOWFORBID") {
        return "UNKNOWN command";
    }
    if (size_ == 0) {
        return "ERROR send START first";
    }
    if (command == "TAKEBACK" || command == "YXSHOWFORBID") {
        return command == "TAKEBACK" ? takeBack(argument) : forbidden();
    }
    const std::string complaint = command == "TURN" ? addStone(argument, false) : "";
    return complaint.empty() ? move(stop) : complaint;
}

std::string Brain::start(const std::string& argument) {
    const std::vector<int> numbers = numbersIn(argument);
    if (numbers.size() != 1 || numbers[0] < kSmallestSize || numbers[0] > kLargestSize) {
        return "ERROR START takes a size from 9 to 22";
    }
    size_ = numbers[0];
    stones_.clear();
    timeLeft_.reset();
    return "OK";
}

void Brain::setInfo(const std::string& argument) {
    std::string key;
    long long value = 0;
    if (!(std::istringstream(argument) >> key >> value)) {
        return;
    }
    if (key == "TIMEOUT_TURN") {
        turnTime_ = value;
    } else if (key == "TIMEOUT_MATCH") {
        matchTime_ = value;
    } else if (key == "TIME_LEFT") {
        timeLeft_ = value;
    } else if (key == "RULE") {
        const Rules plain = value % 2 == 1 ? Rules::Standard : Rules::Freestyle;
        rules_ = value == 2 || (value & 4) != 0 ? Rules::Renju : plain;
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
    if (line != "DONE") {
        // In a Swap2 list the black stones count as ours until a colour is taken.
        const auto own = listCommand_ == "SWAP2BOARD" ? std::optional(stones_.size() % 2 == 0) : std::nullopt;
        listComplaint_ = listComplaint_.empty() ? addStone(line, own) : listComplaint_;
        return {};
    }
    const std::string command = std::exchange(listCommand_, {});
    if (!listComplaint_.empty() || command == "YXBOARD") {
        return listComplaint_;
    }
    return command == "BOARD" ? move(stop) : swap2(stop);
}

std::string Brain::move(const std::stop_token& stop) {
    const auto began = std::chrono::steady_clock::now();
    const Point point = search(grid(ownColour()), ownColour(), skillOf(kHighestLevel), limits(), stop).point;
    if (point == kNoPoint) {
        return "ERROR there is no move to play";
    }
    stones_.push_back({point, true});
    if (timeLeft_ || matchTime_ > 0) {
        const auto spent = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
        timeLeft_ = std::max(0LL, timeLeft_.value_or(matchTime_)) - spent.count();
    }
    return textOf(point);
}

std::string Brain::swap2(const std::stop_token& stop) {
    if (stones_.empty()) {
        std::string reply;
        for (int placed = 0; placed < 3; ++placed) {
            stones_.push_back({openingStone(grid(Black), placed, seed_), placed % 2 == 0});
            reply += (placed == 0 ? "" : " ") + textOf(stones_.back().point);
        }
        return reply;
    }
    if (stones_.size() != 3 && stones_.size() != 5) {
        return "ERROR SWAP2BOARD takes 0, 3 or 5 stones";
    }
    SearchLimits brief = limits();
    *brief.time /= 5;
    if (betterColour(grid(Black), skillOf(kHighestLevel), brief, stop) == Black) {
        return "SWAP";
    }
    for (Stone& stone : stones_) {
        stone.own = !stone.own;
    }
    return move(stop);
}

std::string Brain::forbidden() const {
    const auto twoDigits = [](int number) { return (number < 10 ? "0" : "") + std::to_string(number); };
    // The list may leave either side to move, and with equal numbers that is Black, whose stone came first.
    const auto own = std::ranges::count(stones_, true, &Stone::own);
    std::string reply = "FORBID ";
    if (2 * own == std::ssize(stones_)) {
        for (const Foul& foul : allFouls(grid(stones_.empty() || stones_.front().own ? Black : White), Black)) {
            reply += twoDigits(xOf(foul.point)) + twoDigits(yFromTop(foul.point, size_));
        }
    }
    return reply + '.';
}

/// The protocol names no colours. With us to move, we are White if we have fewer stones.
Colour Brain::ownColour() const {
    return 2 * std::ranges::count(stones_, true, &Stone::own) < std::ssize(stones_) ? White : Black;
}

Grid Brain::grid(Colour own) const {
    Grid board(rules_, size_);
    for (const Stone& stone : stones_) {
        board.set(stone.point, stone.own ? own : other(own));
    }
    return board;
}

SearchLimits Brain::limits() const {
    constexpr long long kMovesToPlanFor = 20;
    constexpr long long kLongestThought = 30'000;
    constexpr long long kTimeToReply = 15;
    long long time = std::clamp(turnTime_, 0LL, kLongestThought);
    if (matchTime_ > 0 || (timeLeft_ && matchTime_ != 0)) {
        time = std::min(time, timeLeft_.value_or(matchTime_) / kMovesToPlanFor);
    }
    return {.time = std::chrono::milliseconds(std::max(0LL, time * 3 / 4 - kTimeToReply)), .seed = seed_};
}

std::string Brain::textOf(Point point) const {
    return std::to_string(xOf(point)) + ',' + std::to_string(yFromTop(point, size_));
}

} // namespace zhanqi::pbrain
