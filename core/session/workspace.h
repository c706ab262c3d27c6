#pragma once

#include "core/library/formation_library.h"
#include "core/library/library.h"
#include "core/library/match_folder.h"
#include "core/session/fair_play.h"
#include "core/session/running_game.h"
#include "core/storage/exercise_schedule.h"
#include "core/storage/preferences.h"
#include "core/storage/problem_sets.h"
#include "core/storage/profiles.h"
#include "core/storage/puzzle_progress.h"
#include "core/storage/scoreboard.h"

namespace zhanqi {

/// All that is kept between runs for one profile.
class Workspace {
public:
    /// What the user should hear at the start.
    struct Problems {
        bool isUnwritable = false;
        std::vector<FileProblem> settings;
        std::vector<SavedGames::Unreadable> games;
    };

    explicit Workspace(const QDir& dataFolder, const QString& profile = {});

    const Profiles& profiles() const { return profiles_; }
    const QString& profile() const { return profile_; }
    /// The profile's own folder.
    QString path() const { return folder_.path(); }
    /// A file that has been mended or set aside is among them only once.
    Problems takeProblems();
    Preferences& preferences() { return preferences_; }
    Scoreboard& scoreboard() { return scoreboard_; }
    FairPlay& fairPlay() { return fairPlay_; }
    RatingLog ratings(const Game& game) { return {ratings_, QString::fromStdString(game.info().id)}; }
    /// The highest level that the person holds their own against, by their rating or their unassisted games; or 0.
    int levelReached(const Game& game);
    PuzzleProgress& puzzles() { return puzzles_; }
    ExerciseSchedule& exercises() { return exercises_; }
    /// All profiles share them.
    ProblemSets problemSets() const { return ProblemSets(profiles_.root().filePath("problems")); }
    SavedGames& savedGames() { return savedGames_; }
    RunningGame& runningGame(const Game& game) { return running_.try_emplace(&game, game, *this).first->second; }
    /// See GamePlugin::learn.
    const QSettings& experience() const { return experience_; }
    const MatchFolder& matches() const { return matches_; }
    Library library() const { return Library(folder_); }
    /// Read on first use.
    FormationLibrary& formations(const Game& game);

    /// Files a finished game in the library unless nothing was played, counts and rates it if it is `scored`, and
    /// only then forgets its saved game. Returns its path in the library, if any. Throws Refusal.
    QString fileFinishedGame(const MatchRecord& record, bool scored);

private:
    Profiles profiles_;
    QString profile_;
    QDir folder_;
    SavedGames savedGames_;
    /// Found before anything could rewrite them.
    std::vector<FileProblem> damagedSettings_;
    Preferences preferences_;
    Scoreboard scoreboard_;
    FairPlay fairPlay_{scoreboard_, savedGames_, [this] { return profiles_.otherFolders(profile_); }};
    QSettings ratings_;
    PuzzleProgress puzzles_{ratings_};
    ExerciseSchedule exercises_{folder_.filePath("exercises.ini")};
    QSettings experience_;
    MatchFolder matches_;
    std::map<const Game*, FormationLibrary> formations_;
    std::map<const Game*, RunningGame> running_;
};

} // namespace zhanqi
