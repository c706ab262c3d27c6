#include "core/formats/collection_file.h"

#include "core/formats/decoding.h"
#include "core/formats/files.h"
#include "core/formats/json_fields.h"

#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr QLatin1StringView kCollectionFormat{"zhanqi-collection"};
constexpr int kCollectionVersion = 1;

} // namespace

QByteArray collectionHeader(const QString& name) {
    const QJsonObject header{{"format", kCollectionFormat}, {"version", kCollectionVersion}, {"name", name}};
    return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray collectionLine(const QByteArray& match) {
    if (match.size() > kMaxFileBytes) {
        throw Refusal(Code::TooLargeToWrite);
    }
    // JSON has line ends only between its tokens.
    QByteArray line;
    for (const QByteArray& part : match.split('\n')) {
        line += part.trimmed();
    }
    return line + '\n';
}

QByteArray readCollectionLine(QIODevice& file) {
    constexpr qint64 kChunk = 4096;
    QByteArray line;
    while (!line.endsWith('\n') && !file.atEnd()) {
        const QByteArray chunk = file.readLine(kChunk);
        if (chunk.isEmpty()) {
            throw Refusal(Code::CannotRead, {file.errorString().toStdString()});
        }
        if ((line += chunk).size() > kMaxFileBytes) {
            throw Refusal(Code::FileTooLarge);
        }
    }
    return line;
}

QString readCollection(QIODevice& file, const std::function<void(const QByteArray& line, qint64 offset)>& take,
                       const Progress& progress) {
    QString name;
    for (bool isFirst = true; !file.atEnd();) {
        const qint64 offset = file.pos();
        progress.reach(offset, file.size());
        const QByteArray line = readCollectionLine(file);
        const QByteArray text = markedTextAsUtf8(line).value_or(line).trimmed();
        if (text.isEmpty()) {
            continue;
        }
        // Without its header, or with a damaged one, a file still has its games.
        JsonFields header(std::exchange(isFirst, false) ? QJsonDocument::fromJson(text).object() : QJsonObject());
        if (header.take("format").toString().trimmed().toLower() == kCollectionFormat) {
            header.takeVersion(kCollectionVersion);
            name = header.take("name").toString();
        } else {
            take(text, offset);
        }
    }
    return name;
}

void visitCollection(QIODevice& file, const ReadOptions& /*options*/, const MatchVisitor& visit,
                     const Progress& progress) {
    int number = 0;
    const auto take = [&](const QByteArray& line, qint64 /*offset*/) {
        visit([&] { return parseMatch({"line.zqm", line}); }, ++number);
    };
    readCollection(file, take, progress);
    if (number == 0) {
        throw Refusal(Code::NoMoves);
    }
}

} // namespace zhanqi
