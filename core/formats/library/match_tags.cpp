#include "core/formats/library/match_tags.h"

#include "core/game/reason.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

#include <functional>

namespace zhanqi {
namespace {

void editTagFile(const QString& file, const std::function<void(QSettings&)>& edit) {
    QSettings settings(file, QSettings::IniFormat);
    settings.allKeys();
    // Writing would drop what could not be read.
    if (settings.status() == QSettings::FormatError) {
        const QString time = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz");
        QFile::copy(file, QFileInfo(file).path() + "/unreadable-tags-" + time + ".ini");
    }
    edit(settings);
    settings.sync();
    if (settings.status() == QSettings::AccessError) {
        throw Refusal(Code::DataFolderNotWritable);
    }
}

} // namespace

QMap<QString, QStringList> MatchTags::byGame() const {
    QSettings settings(file_, QSettings::IniFormat);
    settings.beginGroup("tags");
    QMap<QString, QStringList> tags;
    for (const QString& game : settings.allKeys()) {
        tags[game] = settings.value(game).toStringList();
    }
    return tags;
}

QStringList MatchTags::gamesWith(const QString& tag) const {
    QMap<QString, QStringList> tags = byGame();
    tags.removeIf([&](const auto& game) { return !game.value().contains(tag, Qt::CaseInsensitive); });
    return tags.keys();
}

void MatchTags::change(const QStringList& games, const QStringList& added, const QStringList& removed) const {
    editTagFile(file_, [&](QSettings& settings) {
        settings.beginGroup("tags");
        for (const QString& game : games) {
            QStringList tags = settings.value(game).toStringList();
            tags.removeIf([&](const QString& tag) { return (removed + added).contains(tag, Qt::CaseInsensitive); });
            if (tags += added; tags.isEmpty()) {
                settings.remove(game);
            } else {
                settings.setValue(game, tags);
            }
        }
    });
}

void MatchTags::forget(const QStringList& games) const {
    editTagFile(file_, [&](QSettings& settings) {
        for (const QString& game : games) {
            if (settings.contains("tags/" + game)) {
                settings.remove("tags/" + game);
            }
        }
    });
}

QString MatchTags::titleOf(const QString& collection) const {
    return QSettings(file_, QSettings::IniFormat).value("titles/" + collection).toString();
}

void MatchTags::setTitle(const QString& collection, const QString& title) const {
    editTagFile(file_, [&](QSettings& settings) { settings.setValue("titles/" + collection, title); });
}

QStringList parseTags(const QString& text) {
    constexpr int kLongestTag = 40;
    static const QRegularExpression between("[,，、;；]");
    QStringList tags;
    for (const QString& part : text.split(between)) {
        if (const QString tag = part.simplified().left(kLongestTag);
            !tag.isEmpty() && !tags.contains(tag, Qt::CaseInsensitive)) {
            tags += tag;
        }
    }
    return tags;
}

} // namespace zhanqi
