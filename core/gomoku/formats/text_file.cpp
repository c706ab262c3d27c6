#include "core/gomoku/formats/text_file.h"

#include "core/formats/decoding.h"
#include "core/gomoku/formats/contest.h"
#include "core/gomoku/formats/game_lines.h"
#include "core/gomoku/formats/move_text.h"
#include "core/gomoku/formats/playok.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {
namespace {

/// A form in which each game has a header.
struct HeadedForm {
    std::vector<qsizetype> (*startsIn)(const QString& text);
    MatchRecord (*parse)(const QString& game, const ReadOptions& options);
};

constexpr std::array<HeadedForm, 2> kHeadedForms{
    {{playOkGameStarts, parsePlayOk}, {contestGameStarts, parseContestGame}}};

/// Null if it is of none.
const HeadedForm* headedFormOf(const QString& head) {
    const auto* const found =
        std::ranges::find_if(kHeadedForms, [&](const HeadedForm& form) { return !form.startsIn(head).empty(); });
    return found == kHeadedForms.end() ? nullptr : found;
}

} // namespace

Source sourceOfText(const QString& text, const ReadOptions& forMoveText) {
    static const QRegularExpression sgfStart(R"(\(\s*;)");
    // The mark says that the text is decoded already, whatever encoding an SGF declares.
    const QByteArray bytes = (QChar(QChar::ByteOrderMark) + text).toUtf8();
    return text.contains(sgfStart) ? Source{"pasted.sgf", bytes} : Source{"pasted.txt", bytes, forMoveText};
}

FileContent textKindOf(const QByteArray& head, const QString& encoding) {
    const QString text = decodeWhole(head.left(MatchFormat::kHeadBytes), encoding).text;
    if (const HeadedForm* form = headedFormOf(text)) {
        return form->startsIn(text).size() > 1 ? FileContent::SeveralGames : FileContent::OneGame;
    }
    return holdsGameALine(text) ? FileContent::GameALine : FileContent::OneGame;
}

void visitTextGames(const QByteArray& bytes, const ReadOptions& options, const MatchVisitor& visit,
                    const Progress& progress) {
    const QString head = decodeWhole(bytes.left(MatchFormat::kHeadBytes), options.encoding).text;
    const HeadedForm* form = headedFormOf(head);
    const bool isList = form == nullptr && holdsGameALine(head);
    if (form == nullptr && !isList && bytes.size() > MatchFormat::kHeadBytes) {
        throw Refusal(Code::NotGames);
    }
    const DecodedText decoded = decodeWhole(bytes, options.encoding);
    if (isList) {
        visitGameLines(decoded.text, options, visit, progress);
        return;
    }
    std::vector<qsizetype> starts = form != nullptr ? form->startsIn(decoded.text) : std::vector<qsizetype>{0};
    starts.push_back(decoded.text.size());
    for (int number = 1; number < std::ssize(starts); ++number) {
        progress.reach(starts[number - 1], decoded.text.size());
        const QStringView game =
            QStringView(decoded.text).sliced(starts[number - 1], starts[number] - starts[number - 1]);
        const auto read = [&] {
            if (game.size() > kLongestMoveText) {
                throw Refusal(Code::NotGames);
            }
            MatchRecord record = form != nullptr ? form->parse(game.toString(), options) : parseMoveText(game, options);
            if (decoded.warning && game.contains(QChar::ReplacementCharacter)) {
                record.warnings.push_back(*decoded.warning);
            }
            return record;
        };
        visit(read, starts.size() > 2 ? number : 0);
    }
}

} // namespace zhanqi::gomoku
