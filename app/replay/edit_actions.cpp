#include "app/replay/edit_actions.h"

#include "app/file_reader.h"
#include "core/formats/files.h"
#include "dialogs/details_dialog.h"
#include "views/prompts/file_prompts.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

namespace zhanqi {
namespace {

void mergeFile(QWidget& board, MatchDocument& document, const ReplayLine& line, MessageBox& message) {
    const QString path = askOpenPaths(&board, {Tr::tr("Matches"), matchPatterns()}, false).value(0);
    // A foreign file is refereed by this match's rules, whatever it says of its own.
    const auto file =
        path.isEmpty() ? std::nullopt : readInteractively(&board, path, readOptionsFor(line.header().options));
    if (!file) {
        return;
    }
    try {
        const auto* other = std::get_if<MatchRecord>(&file->document);
        if (other == nullptr) {
            throw Refusal(Code::NotAMatch);
        }
        message.say([added = document.merge(file->source, *other, line.place()), damage = other->damage] {
            const QString report = Tr::tr("Merged. New moves: %1.").arg(added);
            return damage ? report + '\n' + Tr::tr("The file is damaged from here on. %1").arg(reasonText(*damage))
                          : report;
        });
    } catch (const Refusal& refusal) {
        message.warn(refusal.reason());
    }
}

} // namespace

QList<QAction*> makeEditActions(QWidget& board, MatchDocument& document, ReplayEditor& editor, MessageBox& message) {
    const ReplayLine& line = editor.line();
    QList<QAction*> actions = makeUndoActions(&board, document.undoStack());
    QAction* remove = actions.emplace_back(
        makeAction(&board, Tr::later("Delete from here"), QKeySequence::Delete, [&] { editor.removeFromHere(); }));
    QAction* correct = actions.emplace_back(makeAction(&board, Tr::later("Correct this move"), {"C"}, [&] {
        editor.beginCorrection();
        message.say(Tr::later("Play the right move. Those after it will stay."));
    }));
    const auto enable = [&, remove, correct] {
        remove->setEnabled(line.ply() > 0);
        correct->setEnabled(line.ply() > 0 && !PreviewTree::isPreviewed(line.node()) &&
                            !line.history().back().move.givesUp());
    };
    enable();
    QObject::connect(&line, &ReplayLine::moved, remove, enable);
    actions += makeAction(&board, Tr::later("Game details…"), {"I"}, [&] {
        if (const std::optional<MatchDetails> details = askDetails(&board, document.record())) {
            editor.setDetails(*details);
        }
    });
    const auto addTurning = [&](Turning turning, const Text& text, const QKeySequence& key) {
        if (line.game().symmetries().symmetryOf(turning)) {
            actions += makeAction(&board, text, key, [&editor, turning] { editor.turn(turning); });
        }
    };
    addTurning(Turning::Clockwise, Tr::later("Rotate clockwise"), {"Ctrl+T"});
    addTurning(Turning::LeftToRight, Tr::later("Flip left to right"), {});
    addTurning(Turning::TopToBottom, Tr::later("Flip top to bottom"), {});
    return actions << makeAction(&board, Tr::later("Merge a file into this one…"), {},
                                 [&] { mergeFile(board, document, line, message); });
}

} // namespace zhanqi
