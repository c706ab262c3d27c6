#include "views/library/library_text.h"

#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/text/language.h"
#include "views/text/tr.h"

#include <QJsonDocument>

namespace zhanqi {

QString collectionTitle(const Collection& collection) {
    return collection.id == kOwnCollection ? Tr::tr("My games") : collection.title;
}

QString resultCodeText(const Game& game, const QString& code) {
    const std::optional<Result> result = resultOfCode(game, code);
    return result ? resultText(lookOf(game), *result) : Tr::tr("No result");
}

QString resultText(const MatchSummary& match) {
    // An imported game without a result may well have been resigned.
    if (!match.result && match.collections.contains(kOwnCollection)) {
        return Tr::tr("Unfinished");
    }
    return match.result ? resultText(lookOf(*match.game), *match.result, match.players) : Tr::tr("No result");
}

QString briefText(const MatchSummary& match) {
    QStringList names = participantNames(match.players);
    const QString length = Tr::tr("%n move(s)", nullptr, match.moves);
    QStringList parts{joinParts(names, " – "), resultText(match), length, match.date.dayText()};
    return joinParts(parts);
}

QString tallyText(const Tally& tally) {
    return Tr::tr("won %1, drawn %2, lost %3").arg(tally.wins).arg(tally.draws).arg(tally.losses);
}

QString scoreText(const Tally& tally) {
    if (tally.games() == 0) {
        return {};
    }
    const auto [low, high] = tally.interval();
    return QString("%1% (%2–%3)").arg(qRound(100 * tally.score())).arg(qRound(100 * low)).arg(qRound(100 * high));
}

QString tagsText(const QStringList& tags) {
    return tags.isEmpty() ? QString() : '#' + tags.join("  #");
}

std::vector<SoughtWord> soughtWords(const QString& typed, const Facets& facets) {
    std::vector<SoughtWord> words;
    for (const QString& text : typed.simplified().split(' ', Qt::SkipEmptyParts)) {
        SoughtWord& word = words.emplace_back(SoughtWord{text});
        const auto addNamed = [&](QStringList& found, const QStringList& codes, const auto& nameOf) {
            std::ranges::copy_if(codes, std::back_inserter(found),
                                 [&](const QString& code) { return nameOf(code).contains(text, Qt::CaseInsensitive); });
        };
        for (const Facets::OfGame& own : facets.games) {
            const GameLook& look = lookOf(*own.game);
            addNamed(word.games, {QString::fromStdString(own.game->info().id)},
                     [&](const QString& /*id*/) { return look.info().fullTitle(); });
            addNamed(word.rules, own.rules, [&](const QString& code) { return look.rulesName(code.toStdString()); });
            addNamed(word.openings, own.openings,
                     [&](const QString& code) { return look.openingName(code.toStdString()); });
            addNamed(word.results, own.results, [&](const QString& code) { return resultCodeText(*own.game, code); });
        }
    }
    return words;
}

FormationRecord wordedFormation(const FormationLibrary& library, int row) {
    FormationRecord record = library.record(row);
    if (library.isStarter(row)) {
        const QJsonValue words =
            QJsonDocument::fromJson(wordedResource(library.pathOf(row)))["translations"][wordsKey()];
        record.name = words["name"].toString(record.name);
        record.notes = words["notes"].toString(record.notes);
    }
    return record;
}

} // namespace zhanqi
