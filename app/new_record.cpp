#include "app/new_record.h"

#include "app/navigator.h"
#include "app/replay/replay_page.h"
#include "core/library/match_search.h"
#include "dialogs/details_dialog.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"

namespace zhanqi {
namespace {

/// The next sheet is likely to be from the same round.
NewRecord lastRecord(const Game& game, Preferences& preferences) {
    const QVariantMap last = preferences.settings().value(QString::fromStdString(game.info().id + "/record")).toMap();
    NewRecord record{preferences.choices(game).options,
                     {.event = last["event"].toString(), .round = last["round"].toString()},
                     last.value("collection", Tr::tr("Recorded games")).toString()};
    record.details.date = MatchDate::fromIso(QDate::currentDate().toString(Qt::ISODate));
    for (const Option& option : game.info().options) {
        if (const QString name = QString::fromStdString(option.name); last.contains(name)) {
            record.options.set(option.name, last[name].toString().toStdString());
        }
    }
    return record;
}

void rememberRecord(const Game& game, const NewRecord& record, Preferences& preferences) {
    QVariantMap last{
        {"event", record.details.event}, {"round", record.details.round}, {"collection", record.collection}};
    for (const auto& [name, value] : record.options.values()) {
        last[QString::fromStdString(name)] = QString::fromStdString(value);
    }
    preferences.settings().setValue(QString::fromStdString(game.info().id + "/record"), last);
}

void newRecord(Navigator& navigator, const Game& game) {
    QStringList titles;
    const auto list = [&, library = navigator.workspace().library()](const Progress& progress) {
        library.update(progress);
        std::ranges::transform(collectionsOf(library), std::back_inserter(titles), &Collection::title);
    };
    tryOpening(&navigator, {}, [&] { runWithProgress(&navigator, Tr::tr("Reading the library…"), list); });
    titles.removeAll(QString());
    Preferences& preferences = navigator.workspace().preferences();
    const std::optional<NewRecord> sheet =
        askNewRecord(&navigator, lookOf(game), lastRecord(game, preferences), titles);
    if (!sheet) {
        return;
    }
    rememberRecord(game, *sheet, preferences);
    MatchRecord record(game, game.blankStart(sheet->options));
    for (const TreeEdit& edit : editsToGive(record, sheet->details)) {
        applyEdit(edit, record);
    }
    if (ReplayPage* studio = navigator.showReplay(record)) {
        studio->recordInto(sheet->collection);
    }
}

} // namespace

QList<QAction*> makeNewRecordActions(QWidget* owner, Navigator& navigator) {
    QList<QAction*> actions;
    for (const GameLook* look : allLooks()) {
        if (const Game& game = look->game(); game.setUp().arrangers(game.blankStart()).empty()) {
            actions += makeAction(
                owner, [look] { return Tr::tr("New record of %1…").arg(look->title()); }, {},
                [&] { navigator.leave([&] { newRecord(navigator, game); }); });
        }
    }
    return actions;
}

} // namespace zhanqi
