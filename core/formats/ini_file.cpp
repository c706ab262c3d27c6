#include "core/formats/ini_file.h"

#include "core/formats/decoding.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace zhanqi {
namespace {

QString sparePath(const QString& path) {
    return path + ".bak";
}

bool hasSpare(const QString& path) {
    return QStringList{"ratings", "scores", "tags", "exercises"}.contains(QFileInfo(path).baseName());
}

std::optional<QByteArray> contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

bool tryWriting(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit();
}

/// Without one the file is only less safe, so a failure is no reason to stop.
void keepSpare(const QString& path, const QByteArray& bytes) {
    if (hasSpare(path)) {
        tryWriting(sparePath(path), bytes);
    }
}

bool isSoundEntry(const QString& name, const QString& key, const QVariant& value) {
    static const QRegularExpression rated(R"(^(true|false|\d{4}-[-+:.\dTZ ]+(,[-+.\de]+){3}(,.*)?)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    // A value that this program has just set still has its type.
    const QString text = value.typeId() == QMetaType::QStringList ? value.toStringList().join(',') : value.toString();
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)) {
        return false;
    }
    if (name == "ratings") {
        return rated.match(text).hasMatch();
    }
    return name != "tags" || key == "repaired" || key.startsWith("titles/") ||
           (key.startsWith("tags/") && key.endsWith(".zqm", Qt::CaseInsensitive));
}

QStringList unsoundKeys(const QSettings& settings) {
    const QString name = QFileInfo(settings.fileName()).baseName();
    QStringList keys = settings.allKeys();
    keys.removeIf([&](const QString& key) { return !hasSpare(name) || isSoundEntry(name, key, settings.value(key)); });
    return keys;
}

/// Writes it again with the entries that make sense, and those of the spare that it lacks.
bool rewrite(QSettings& settings, const QStringList& unsound) {
    for (const QString& key : unsound) {
        settings.remove(key);
    }
    const QSettings spare(sparePath(settings.fileName()), QSettings::IniFormat);
    for (const QString& key : spare.allKeys()) {
        if (!settings.contains(key)) {
            settings.setValue(key, spare.value(key));
        }
    }
    // QSettings writes nothing unless something has changed.
    settings.setValue("repaired", true);
    // A QSettings never forgets its first error. A new one shares the changes that are pending.
    QSettings fresh(settings.fileName(), QSettings::IniFormat);
    fresh.sync();
    return fresh.status() != QSettings::AccessError;
}

} // namespace

std::optional<Reason> checkIni(const QString& path) {
    // In this order, an entry that another copy of the program adds in between does not look like one that is missing.
    const std::optional<QByteArray> spare = contentOf(sparePath(path));
    std::optional<QByteArray> bytes = contentOf(path);
    // QSettings takes a byte order mark for a part of the first line.
    if (const std::optional<QByteArray> plain = markedTextAsUtf8(bytes.value_or(""));
        plain && tryWriting(path, *plain)) {
        bytes = plain;
    }
    if (!QFile::exists(path)) {
        QFile::remove(sparePath(path));
    }
    if (!bytes || bytes == spare) {
        return std::nullopt;
    }
    QSettings settings(path, QSettings::IniFormat);
    const QStringList unsound = unsoundKeys(settings);
    const bool isCut = spare && spare->startsWith(bytes->trimmed()) && spare->trimmed() != bytes->trimmed();
    const bool endsInMidLine =
        !spare && hasSpare(path) && !bytes->isEmpty() && !bytes->endsWith('\n') && !bytes->endsWith('\r');
    if (!isCut && !endsInMidLine && unsound.isEmpty() && settings.status() != QSettings::FormatError &&
        !bytes->contains('\0')) {
        keepSpare(path, *bytes);
        return std::nullopt;
    }
    const QFileInfo file(path);
    const QString copy = stampedName("unreadable-" + file.baseName()) + ".ini";
    if (!tryWriting(file.dir().filePath(copy), *bytes) ||
        !(isCut ? tryWriting(path, *spare) : rewrite(settings, unsound))) {
        return Code::SettingsDamaged;
    }
    keepSpare(path, contentOf(path).value_or(QByteArray()));
    return Reason(Code::SettingsRepaired, {copy.toStdString()});
}

std::vector<FileProblem> checkIniFiles(const QDir& dataFolder) {
    std::vector<FileProblem> problems;
    for (const char* name : {"settings.ini", "scores.ini", "ratings.ini", "regrets.ini", "tags.ini", "exercises.ini"}) {
        if (const std::optional<Reason> problem = checkIni(dataFolder.filePath(name))) {
            problems.push_back({dataFolder.filePath(name), *problem});
        }
    }
    return problems;
}

void editIni(const QString& path, const std::function<void(QSettings&)>& edit) {
    // Writing would drop what could not be read.
    if (checkIni(path) == Reason(Code::SettingsDamaged)) {
        throw Refusal(Code::DataFolderNotWritable);
    }
    // Beside the old spare, a file whose last entry was removed would look cut short.
    QFile::remove(sparePath(path));
    QSettings settings(path, QSettings::IniFormat);
    edit(settings);
    settings.sync();
    if (const std::optional<QByteArray> after = contentOf(path)) {
        keepSpare(path, *after);
    }
    if (settings.status() == QSettings::AccessError) {
        throw Refusal(Code::DataFolderNotWritable);
    }
}

QString stampedName(const QString& prefix) {
    return prefix + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz");
}

} // namespace zhanqi
