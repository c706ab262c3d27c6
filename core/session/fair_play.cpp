#include "core/session/fair_play.h"

namespace zhanqi {

void FairPlay::recordLook(const QString& identity) {
    scores_.noteLook(identity);
    for (const QDir& folder : otherProfiles_()) {
        for (const auto& [path, running] : SavedGames::unfinishedIn(folder)) {
            if (identityOf(running) == identity) {
                Scoreboard(folder.filePath("scores.ini")).noteLook(identity);
            }
        }
    }
    emit lookRecorded();
}

std::map<QString, MatchRecord> FairPlay::allUnfinished() const {
    std::map<QString, MatchRecord> all = saved_.allUnfinished();
    for (const QDir& folder : otherProfiles_()) {
        all.merge(SavedGames::unfinishedIn(folder));
    }
    return all;
}

void FairPlay::noteFiled(const MatchRecord& record) {
    if (record.game().hidesPieces(record.match.start)) {
        recordLook(identityOf(record));
    }
}

bool FairPlay::isRunningAsRated(const MatchRecord& record) const {
    return std::ranges::any_of(allUnfinished(), [&](const auto& saved) {
        const auto& [path, running] = saved;
        return running.rated && identityOf(running) == identityOf(record);
    });
}

void FairPlay::requireNotRated(const MatchRecord& record) const {
    if (isRunningAsRated(record)) {
        throw Refusal(Code::RatedGameRunning);
    }
}

void FairPlay::admitCopy(const MatchRecord& record) {
    requireNotRated(record);
    for (const auto& [path, running] : allUnfinished()) {
        if (path != saved_.pathOf(record.game()) && identityOf(running) == identityOf(record)) {
            recordLook(identityOf(record));
        }
    }
}

void FairPlay::admitNewGame(const MatchRecord& record) const {
    for (const auto& [path, running] : saved_.allUnfinished()) {
        if (record.rated && running.rated && &running.game() == &record.game() &&
            path != saved_.pathOf(record.game())) {
            throw Refusal(Code::RatedGameElsewhere);
        }
    }
}

FairPlay::Preview FairPlay::preview(const MatchRecord& record, bool withholdsResult) {
    constexpr std::size_t kOpeningPlies = 5;
    Disclosure disclosure(*this, record);
    const Start& start = record.match.start;
    if (record.holdsSecrets() || (withholdsResult && record.game().hidesPieces(start))) {
        Preview preview{record.match.refereeAt(MoveTree::kRoot).snapshot(record.homeSeat())};
        if (record.people().empty() || (record.people().size() > 1 && record.holdsSecrets())) {
            preview.position.hideKinds();
        }
        return preview;
    }
    std::vector<Move> line = record.match.tree.mainLine();
    line.resize(withholdsResult ? std::min(kOpeningPlies, line.size()) : line.size());
    Preview preview{disclosure.views(record.match, line, kReferee).back()};
    if (!record.game().setUp().arrangers(start).empty()) {
        preview.formations = record.game().setUp().formationsIn(start, preview.position);
    }
    return preview;
}

Disclosure::Disclosure(FairPlay& fairPlay, const MatchRecord& record) : fairPlay_(&fairPlay) {
    if (record.personSeat() != kNoSeat) {
        fairPlay.requireNotRated(record);
        identity_ = identityOf(record);
    }
    if (record.holdsSecrets()) {
        const Seat toMove = record.match.refereeAtEnd().actor();
        ownViewpoint_ = record.players[toMove].person ? toMove : record.personSeat();
        played_ = record.match.tree.mainLine();
    }
}

std::vector<Snapshot> Disclosure::views(const Match& match, std::span<const Move> line, Viewpoint viewpoint) {
    const bool wasPlayed = std::ranges::mismatch(line, played_).in1 == line.end();
    if (match.game->hidesPieces(match.start) && !(viewpoint != kReferee && viewpoint == ownViewpoint_ && wasPlayed)) {
        recordLook();
    }
    return Referee(*match.game, match.start, line).snapshots(viewpoint);
}

const MatchRecord& Disclosure::whole(const MatchRecord& record) {
    recordLook();
    return record;
}

void Disclosure::recordLook() {
    if (!identity_.isEmpty()) {
        fairPlay_->recordLook(std::exchange(identity_, {}));
    }
}

} // namespace zhanqi
