#pragma once

#include "core/library/match_search.h"

#include <QJsonDocument>

namespace zhanqi::test {

/// A sound formation, with its Flag in the left headquarters.
inline const std::string kFormation = "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21";

/// Below tests/data.
QString dataPath(const QString& name);

/// Copies a sample of a data folder, which is never edited: it is what users have on disk.
void copySample(const QString& name, const QDir& target);
/// The content of each file in or below the folder, by its path from there.
QMap<QString, QByteArray> filesIn(const QDir& folder);

/// The time zone of this process, for as long as it lives.
class ZoneGuard {
public:
    /// As POSIX has it: "CST-8" is eight hours ahead of UTC.
    explicit ZoneGuard(const char* zone);
    ZoneGuard(const ZoneGuard&) = delete;
    ~ZoneGuard();

private:
    QByteArray before_ = qgetenv("TZ");
};

/// A four-player Siguo match with only the fixed keys. South is first, and every seat has kFormation.
QJsonObject matchJson(const QStringList& moves = {}, const QString& rules = "classic");
QByteArray bytesOf(const QJsonObject& object);
MatchRecord matchOf(const QJsonObject& object);
/// A Gomoku match with only the fixed keys. Moves and stones are parted by spaces.
QJsonObject gomokuJson(const QString& moves, const QString& rules = "freestyle", const QString& black = {},
                       const QString& white = {});
/// Sanguo, Wei first, with moves parted by spaces. Every kingdom has "SBHRBS/PEGCM/HDLR/BTS".
QJsonObject sanguoJson(const QString& rules, const QString& moves = {});
/// The main line as text, parted by spaces.
QString movesOf(const MatchRecord& record);
/// Every node of the tree in a fixed order, each as its depth, move, comment, labels and markup.
QStringList outline(const Match& match);
/// Copies the program of mock_engine.cpp into the folder under a name that gives it this flaw, and returns its path.
QString mockEngine(const QString& folder, const QString& flaw);
/// A whole game of seeded random moves, or its first `moves`.
MatchRecord randomMatch(const Game& game, const std::string& rules, int seed, int moves = MoveTree::kMaxDepth);
MatchRecord randomMatchWith(const Game& game, const Options& options, int seed, int moves = MoveTree::kMaxDepth);

/// Those that meet the filter once the index is up to date, the newest first.
std::vector<MatchSummary> allMatches(const Library& library, const MatchFilter& filter = {});

/// A RenLib in which every position has `width` moves down to `depth`, each with a label. No line may reach a five.
QByteArray fullRenLib(int width, int depth);

/// The innermost code of the Refusal that `action` throws; no value if it throws none.
template <class Action> AnyEnum refusalOf(Action action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.reason().rootCode();
    }
    return {};
}

} // namespace zhanqi::test
