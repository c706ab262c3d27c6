#include "app/storage/scoreboard.h"

#include "core/formats/match_folder.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

constexpr int kPointsForWin = 3;
constexpr int kGamesListed = 500;

QString groupOf(const Game& game, int level, bool assisted) {
    return QString("%1/level%2/%3/")
        .arg(QString::fromStdString(game.info().id))
        .arg(level)
        .arg(assisted ? "assisted" : "plain");
}

/// The same for every save of one game.
QString identityOf(const MatchRecord& record) {
    return lineFingerprint(record.match, MoveTree::kRoot) + '-' + QString::number(record.seed);
}

QString tallyText(const QString& wording, const Tally& tally) {
    return wording.arg(kPointsForWin * tally.wins + tally.draws).arg(tally.wins).arg(tally.draws).arg(tally.losses);
}

} // namespace

Tally Scoreboard::tally(const Game& game, bool assisted) const {
    Tally tally;
    for (int level = 0; level <= kHighestLevel; ++level) {
        const QString group = groupOf(game, level, assisted);
        tally.wins += scores_.value(group + "wins").toInt();
        tally.draws += scores_.value(group + "draws").toInt();
        tally.losses += scores_.value(group + "losses").toInt();
    }
    return tally;
}

QString Scoreboard::text(const Game& game) const {
    QString lines = tallyText(Tr::tr("Score %1 (won %2, drawn %3, lost %4)"), tally(game, false));
    if (const Tally assisted = tally(game, true); assisted.games() > 0) {
        lines += '\n' + tallyText(Tr::tr("Assisted %1 (won %2, drawn %3, lost %4)"), assisted);
    }
    return lines;
}

void Scoreboard::count(const MatchRecord& record) {
    if (!wasCounted(record)) {
        const Snapshot end = record.match.refereeAtEnd().snapshot(kReferee);
        const char* decided = end.hasWon(record.personSeat()) ? "wins" : "losses";
        const int level = std::ranges::max(record.players, {}, &Participant::level).level;
        const QString key =
            groupOf(record.game(), level, record.assisted) + (end.outcome->winners.empty() ? "draws" : decided);
        scores_.setValue(key, scores_.value(key).toInt() + 1);
        list("counted", record);
    }
    scores_.sync();
    if (scores_.status() == QSettings::AccessError) {
        throw Refusal(Code::CannotWrite, {scores_.fileName().toStdString()});
    }
}

bool Scoreboard::isListed(const QString& key, const MatchRecord& record) const {
    return scores_.value(key).toStringList().contains(identityOf(record));
}

void Scoreboard::list(const QString& key, const MatchRecord& record) {
    if (!isListed(key, record)) {
        const QStringList games = QStringList(identityOf(record)) + scores_.value(key).toStringList();
        scores_.setValue(key, games.mid(0, kGamesListed));
    }
}

} // namespace zhanqi
