#include "core/formats/match_index.h"

#include "core/formats/files.h"
#include "core/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

/// Change the version with the layout of an entry, or with anything that changes a match's result.
QByteArray keyOf(const QFileInfo& file) {
    return "v4/" + file.fileName().toUtf8().toPercentEncoding() + '/' + QByteArray::number(file.size()) + '/' +
           QByteArray::number(file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch());
}

QByteArray encode(const MatchSummary& summary) {
    QJsonArray players;
    for (Seat seat = 0; seat < std::ssize(summary.players); ++seat) {
        const Participant& player = summary.players[seat];
        const bool won = summary.result && std::ranges::count(summary.result->winners, seat) > 0;
        players.append(QJsonArray{player.name.left(100), player.person, player.level, won});
    }
    const QJsonArray entry{
        QString::fromStdString(summary.game->info().id),
        QString::fromStdString(summary.rules),
        summary.date,
        summary.moves,
        summary.result ? QJsonValue(QJsonArray{summary.result->isShared, summary.result->isAbandoned}) : QJsonValue(),
        players};
    return QJsonDocument(entry).toJson(QJsonDocument::Compact);
}

std::optional<MatchSummary> decode(const QString& fileName, const QByteArray& line) {
    const QJsonDocument entry = QJsonDocument::fromJson(line);
    MatchSummary summary{.fileName = fileName,
                         .game = findGame(entry[0].toString().toStdString()),
                         .rules = entry[1].toString().toStdString(),
                         .date = entry[2].toInteger(),
                         .moves = entry[3].toInt()};
    const QJsonArray players = entry[5].toArray();
    if (summary.game == nullptr || players.size() != std::ssize(summary.game->info().seats)) {
        return std::nullopt;
    }
    if (entry[4].isArray()) {
        summary.result = Result{{}, entry[4][0].toBool(), entry[4][1].toBool()};
    }
    for (Seat seat = 0; seat < players.size(); ++seat) {
        const QJsonValue player = players[seat];
        summary.players.push_back({player[0].toString(), player[1].toBool(), player[2].toInt()});
        if (summary.result && player[3].toBool()) {
            summary.result->winners.push_back(seat);
        }
    }
    return summary;
}

} // namespace

MatchIndex::MatchIndex(QString path) : path_(std::move(path)) {
    QFile file(path_);
    for (const QByteArray& line : (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n')) {
        if (const qsizetype space = line.indexOf(' '); space > 0) {
            unasked_.insert(line.left(space), line.mid(space + 1));
        }
    }
}

std::optional<MatchSummary> MatchIndex::find(const QFileInfo& file) {
    const QByteArray key = keyOf(file);
    const QByteArray line = unasked_.take(key);
    std::optional<MatchSummary> summary = decode(file.fileName(), line);
    if (summary) {
        current_.insert(key, line);
    }
    return summary;
}

void MatchIndex::insert(const QFileInfo& file, const MatchSummary& summary) {
    current_.insert(keyOf(file), encode(summary));
    grown_ = true;
}

void MatchIndex::save(bool complete) {
    if (!grown_ && (!complete || unasked_.isEmpty())) {
        return;
    }
    if (!complete) {
        current_.insert(unasked_);
    }
    QByteArray bytes;
    for (auto entry = current_.cbegin(); entry != current_.cend(); ++entry) {
        bytes += entry.key() + ' ' + entry.value() + '\n';
    }
    try {
        writeBytes(path_, bytes);
    } catch (const Refusal&) {
        // Without its index the next listing is slower, and no less right.
    }
}

} // namespace zhanqi
