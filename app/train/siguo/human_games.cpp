#include "app/train/siguo/human_games.h"

#include "core/formats/files.h"
#include "core/siguo/player/determinization.h"
#include "core/siguo/siguo_game.h"

#include <QDir>

#include <iostream>

namespace zhanqi::siguo {
namespace {

constexpr std::size_t kGamesPerValidationGame = 8;

std::optional<Match> wholeGame(const QString& path) {
    try {
        MatchRecord record = readMatch(path);
        return record.damage ? std::nullopt : std::optional(std::move(record.match));
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

HumanGames readHumanGames(const std::string& folder, std::uint64_t seed) {
    std::vector<Match> matches;
    for (const QFileInfo& file : QDir(folder.c_str()).entryInfoList({"*.jgs"}, QDir::Files, QDir::Name)) {
        if (auto match = wholeGame(file.filePath())) {
            matches.push_back(std::move(*match));
        } else {
            std::cerr << "Left out " << file.filePath().toStdString() << ", which is damaged.\n";
        }
    }
    if (matches.size() < kGamesPerValidationGame) {
        throw std::runtime_error(folder + " holds fewer than eight whole .jgs games.");
    }
    Random(seed).shuffle(matches);
    HumanGames games;
    for (std::size_t at = 0; at < matches.size(); ++at) {
        (at % kGamesPerValidationGame == 0 ? games.validation : games.training).push_back(std::move(matches[at]));
    }
    return games;
}

void replay(const Match& match, const std::function<void(const Referee&, const PublicHistory&, Step next)>& visit) {
    Referee referee(*match.game, match.start);
    PublicHistory history(rulesNamed(match.start.rules()), referee.snapshot(kReferee));
    for (const Move& move : match.tree.mainLine()) {
        if (move.type == Move::Type::Play) {
            visit(referee, history, stepOf(move));
        }
        history.record(referee.play(move));
    }
}

std::vector<Formation> formationsOf(std::span<const Match> matches) {
    std::vector<Formation> formations;
    for (const Match& match : matches) {
        for (const Seat seat : match.start.seats) {
            formations.push_back(setUp().rules().parse(match.start.setUps[seat]));
        }
    }
    return formations;
}

} // namespace zhanqi::siguo
