#include "core/siguo/formats/qq_replay.h"

#include "core/formats/decoding.h"
#include "core/siguo/formats/qq_formation.h"
#include "core/siguo/formats/qq_records.h"
#include "core/siguo/siguo_code.h"
#include "core/siguo/siguo_game.h"

#include <QtEndian>

namespace zhanqi::siguo {
namespace {

constexpr QByteArrayView kSignature{"QQGame JQS\0", 11};
constexpr qsizetype kRecorderAt = 0x0F;
constexpr qsizetype kRecordCountAt = 0x1A;
constexpr qsizetype kSeatBlocksAt = 0x20;
constexpr qsizetype kSeatBlockSize = 88;
constexpr qsizetype kNicknameAt = 0x08;
constexpr qsizetype kNicknameSize = 20;
constexpr qsizetype kFormationAt = 0x1C;
constexpr qsizetype kRecordsAt = 0x19C;
constexpr qsizetype kJunkSize = 8;
constexpr qsizetype kCommentHeaderSize = 20;
constexpr qsizetype kCommentSize = 216;
constexpr qsizetype kIndexSize = 4;
constexpr char kEmptySeat = '\xFF';
/// By QQ's seat number.
constexpr std::array kColours{"yellow", "blue", "green", "purple"};

/// Text up to its NUL. A character cut in half is dropped.
QString decodeText(QByteArrayView field, TextCodec& codec) {
    const auto length = static_cast<qsizetype>(qstrnlen(field.data(), field.size()));
    return codec.decode(field.first(length), TextCodec::CutCharacter::Drop).trimmed();
}

void readSeats(QByteArrayView bytes, TextCodec& codec, MatchRecord& record) {
    for (qsizetype index = 0; index < std::ssize(kColours); ++index) {
        const QByteArrayView block = bytes.sliced(kSeatBlocksAt + index * kSeatBlockSize, kSeatBlockSize);
        if (block[0] == kEmptySeat) {
            continue;
        }
        const auto number = static_cast<uchar>(block[0]);
        const Seat seat = seatFromQq(number);
        try {
            record.match.start.setUps[seat] = decodeQqFormation(block.sliced(kFormationAt, kQqFormationCodes));
        } catch (const Refusal& refusal) {
            throw Refusal(Reason(Code::InFormationOf, {record.game().info().seats[seat]}).because(refusal.reason()));
        }
        record.players[seat].name = decodeText(block.sliced(kNicknameAt, kNicknameSize), codec);
        record.players[seat].colour = kColours[number];
        if (block[0] == bytes[kRecorderAt]) {
            record.recordedBy = seat;
        }
    }
}

QqRecord recordAt(QByteArrayView bytes, qsizetype index) {
    const qsizetype at = kRecordsAt + index * kQqRecordSize;
    if (at + kQqRecordSize > bytes.size()) {
        throw Refusal(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    return QqRecord(reinterpret_cast<const uchar*>(bytes.data()) + at, kQqRecordSize);
}

Seat firstMover(QByteArrayView bytes, const Start& start) {
    const Seat seat = bytes.size() < kRecordsAt + kQqRecordSize ? kNoSeat : actorOf(recordAt(bytes, 0));
    if (seat != kNoSeat && !start.setUps[seat].empty()) {
        return seat;
    }
    return start.setUps[0].empty() ? 1 : 0;
}

void readComments(QByteArrayView tail, std::span<const MoveTree::Node> nodes, TextCodec& codec, MoveTree& tree) {
    if (tail.size() < kJunkSize + kCommentHeaderSize || nodes.empty()) {
        return;
    }
    const qint64 count = qFromLittleEndian<quint32>(tail.data() + kJunkSize);
    const QByteArrayView comments = tail.sliced(kJunkSize + kCommentHeaderSize);
    if (count * kCommentSize > comments.size()) {
        return;
    }
    std::map<MoveTree::Node, QStringList> texts;
    for (qint64 at = 0; at < count * kCommentSize; at += kCommentSize) {
        const std::size_t index = qFromLittleEndian<quint32>(comments.data() + at);
        texts[nodes[std::min(index, nodes.size() - 1)]] +=
            decodeText(comments.sliced(at + kIndexSize, kCommentSize - kIndexSize), codec);
    }
    for (const auto& [node, lines] : texts) {
        tree.setComment(node, lines.join('\n').trimmed().toStdString());
    }
}

} // namespace

MatchRecord parseQqReplay(const QByteArray& bytes, const QString& encoding) {
    TextCodec codec = codecNamed(encoding.isEmpty() ? "GB18030" : encoding);
    if (!bytes.startsWith(kSignature)) {
        throw Refusal(SiguoCode::NotQqFile, {".jgs"});
    }
    if (bytes.size() < kRecordsAt) {
        throw Refusal(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    MatchRecord record(game(), game().blankStart({{kRules, "online"}}));
    readSeats(bytes, codec, record);
    std::erase_if(record.match.start.seats, [&](Seat seat) { return record.match.start.setUps[seat].empty(); });
    record.match.start.first = firstMover(bytes, record.match.start);

    QqRecordPlayer player(record.match);
    const qsizetype count = qFromLittleEndian<quint16>(bytes.data() + kRecordCountAt);
    std::vector<MoveTree::Node> nodes;
    try {
        while (std::ssize(nodes) < count) {
            nodes.push_back(player.play(recordAt(bytes, std::ssize(nodes))));
        }
    } catch (const Refusal& refusal) {
        const int goodMoves = record.match.tree.depth(record.match.tree.lineEnd());
        record.damage = Reason(SiguoCode::AtRecord, {std::to_string(nodes.size() + 1), std::to_string(goodMoves)})
                            .because(refusal.reason());
    }
    const qsizetype tailAt = std::min(kRecordsAt + count * kQqRecordSize, bytes.size());
    readComments(QByteArrayView(bytes).sliced(tailAt), nodes, codec, record.match.tree);
    return record;
}

} // namespace zhanqi::siguo
