#pragma once

#include "core/record/records.h"

#include <QBuffer>

/// A `.zqc` file: a line of JSON that names the collection, and then one match a line. All throw Refusal.
namespace zhanqi {

inline constexpr int kCollectionVersion = 2;

/// `others` are any keys that an earlier header had besides.
QByteArray collectionHeader(const QString& name, QJsonObject others = {});
/// Takes the JSON of a match.
QByteArray collectionLine(const QByteArray& match);
/// The match of one line, for parseMatch.
inline Source sourceOfLine(const QByteArray& match) {
    return {"line.zqm", match};
}

/// Reads a collection however it was saved last: with any line ends and blank lines, in UTF-16, or with each object
/// spread over lines.
class CollectionReader {
public:
    struct Entry {
        QByteArray text;
        /// Where it lies.
        qint64 offset = 0;
        qint64 size = 0;
        /// The bytes of the games that were blanked out just before it, with one for each line end.
        qint64 erasedBefore = 0;
    };

    /// Keeps the reference, and reads the header.
    explicit CollectionReader(QIODevice& file);

    const QString& name() const { return name_; }
    /// 1 for a file that has no header.
    int version() const { return version_; }
    const QJsonObject& otherKeys() const { return otherKeys_; }
    /// Whether offsets count in a copy that was turned into UTF-8, and not in the file.
    bool isConverted() const { return file_ == &converted_; }

    /// Each that is not blank, from the first.
    void forEach(const std::function<void(const Entry&)>& take, const Progress& progress = {});
    QByteArray textAt(qint64 offset, qint64 size);

private:
    std::optional<Entry> next();
    QByteArray readLine();

    QIODevice* file_;
    QBuffer converted_;
    /// Of what follows the header.
    qint64 firstOffset_ = 0;
    QString name_;
    int version_ = 1;
    QJsonObject otherKeys_;
};

void visitCollection(QIODevice& file, const ReadOptions& options, const MatchVisitor& visit,
                     const Progress& progress = {});

} // namespace zhanqi
