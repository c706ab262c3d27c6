#include "app/file_opener.h"

#include "core/formats/files.h"
#include "dialogs/prompts.h"
#include "dialogs/read_options_dialog.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QDir>

namespace zhanqi {

std::optional<OpenedFile> openInteractively(QWidget* parent, const QString& path, ReadOptions options, bool askFirst) {
    try {
        Document document = readDocument(path, options);
        const auto* record = std::get_if<MatchRecord>(&document);
        if (record != nullptr && (askFirst || record->gameTitles.size() > 1 || !record->warnings.empty())) {
            const std::optional<ReadOptions> chosen = askReadOptions(parent, *record, options);
            if (!chosen) {
                return std::nullopt;
            }
            options = *chosen;
            document = readDocument(path, options);
        }
        return OpenedFile{path, options, std::move(document)};
    } catch (const Refusal& refusal) {
        complain(parent, Tr::tr("The file cannot be opened."),
                 fileProblemText(QDir::toNativeSeparators(path), refusal.reason()));
        return std::nullopt;
    }
}

} // namespace zhanqi
