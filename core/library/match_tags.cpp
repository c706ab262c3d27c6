#include "core/library/match_tags.h"

#include "core/formats/ini_file.h"
#include "core/library/match_summary.h"

#include <QRegularExpression>

namespace zhanqi {
namespace {

bool hasTag(const QStringList& tags, const QString& tag) {
    return std::ranges::count(tags, foldedText(tag), foldedText) > 0;
}

QStringList changeTagsOf(QSettings& settings, const QString& game, const QStringList& added,
                         const QStringList& removed) {
    const QStringList before = settings.value("tags/" + game).toStringList();
    QStringList tags = before;
    tags.removeIf([&](const QString& tag) { return hasTag(removed, tag); });
    std::ranges::copy_if(added, std::back_inserter(tags), [&](const QString& tag) { return !hasTag(tags, tag); });
    if (tags != before) {
        tags.isEmpty() ? settings.remove("tags/" + game) : settings.setValue("tags/" + game, tags);
    }
    return tags;
}

QVariantMap groupOfFile(const QString& file, const QString& group) {
    QSettings settings(file, QSettings::IniFormat);
    settings.beginGroup(group);
    QVariantMap values;
    for (const QString& key : settings.allKeys()) {
        values.insert(values.cend(), key, settings.value(key));
    }
    return values;
}

} // namespace

TagsByGame MatchTags::byGame() const {
    TagsByGame tags;
    const QVariantMap values = groupOfFile(file_, "tags");
    for (const auto& [game, value] : values.asKeyValueRange()) {
        tags.insert(tags.cend(), game, value.toStringList());
    }
    return tags;
}

TagsByGame MatchTags::change(const QStringList& games, const QStringList& added, const QStringList& removed) const {
    TagsByGame changed;
    editIni(file_, [&](QSettings& settings) {
        for (const QString& game : games) {
            changed[game] = changeTagsOf(settings, game, added, removed);
        }
    });
    return changed;
}

void MatchTags::add(const TagsByGame& tags) const {
    if (tags.isEmpty()) {
        return;
    }
    editIni(file_, [&](QSettings& settings) {
        for (const auto& [game, added] : tags.asKeyValueRange()) {
            changeTagsOf(settings, game, added, {});
        }
    });
}

void MatchTags::forget(const QStringList& games) const {
    editIni(file_, [&](QSettings& settings) {
        for (const QString& game : games) {
            if (settings.contains("tags/" + game)) {
                settings.remove("tags/" + game);
            }
        }
    });
}

QMap<QString, QString> MatchTags::titles() const {
    QMap<QString, QString> titles;
    const QVariantMap values = groupOfFile(file_, "titles");
    for (const auto& [collection, title] : values.asKeyValueRange()) {
        titles[collection] = title.toString();
    }
    return titles;
}

void MatchTags::setTitle(const QString& collection, const QString& title) const {
    editIni(file_, [&](QSettings& settings) { settings.setValue("titles/" + collection, title); });
}

QStringList parseTags(const QString& text) {
    constexpr int kLongestTag = 40;
    static const QRegularExpression between("[,，、;；]");
    QStringList tags;
    for (const QString& part : text.split(between)) {
        if (const QString tag = part.simplified().left(kLongestTag); !tag.isEmpty() && !hasTag(tags, tag)) {
            tags += tag;
        }
    }
    return tags;
}

} // namespace zhanqi
