#pragma once

#include "app/pbrain/move_budget.h"
#include "core/gomoku/player/engine.h"

namespace zhanqi::pbrain {

/// Our Gomoku player behind the Gomocup protocol.
class Brain {
public:
    explicit Brain(std::uint64_t seed) : seed_(seed) {}

    /// Takes one line from the manager, trimmed and in upper case, and returns the reply: empty where none is due.
    std::string respond(const std::string& line, const std::stop_token& stop);

private:
    struct Stone {
        Point point;
        bool own;
    };

    std::string obey(const std::string& line, const std::stop_token& stop);
    std::string start(const std::string& argument);
    void setInfo(const std::string& argument);
    void setRules(long long number);
    std::string takeBack(const std::string& argument);
    /// Returns the complaint, if there is one.
    std::string addStone(const std::string& argument, std::optional<bool> own);
    std::string continueList(const std::string& line, const std::stop_token& stop);
    std::string move(const std::stop_token& stop);
    std::string swap2(const std::stop_token& stop);
    std::string forbidden() const;

    gomoku::Colour colourByOrder() const;
    gomoku::Colour ownColour() const;
    gomoku::Grid grid(gomoku::Colour own) const;
    gomoku::ThreatBoard board(gomoku::Colour own, gomoku::Colour turn) const;
    long long elapsed() const;
    SearchLimits limits() const;
    std::string textOf(Point point) const;

    gomoku::Engine engine_{kHighestLevel};
    std::uint64_t seed_;
    int size_ = 0;
    gomoku::Rules rules_ = gomoku::Rules::Freestyle;
    /// The answer to every request for a move, while the rules are not ours.
    std::string rulesComplaint_;
    std::vector<Stone> stones_;
    /// The command whose list of stones is being read, and the first thing wrong with that list.
    std::string listCommand_;
    std::string listComplaint_;
    MoveBudget budget_;
    std::chrono::steady_clock::time_point asked_;
};

} // namespace zhanqi::pbrain
