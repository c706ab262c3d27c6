#include "views/prompts/file_prompts.h"

#include "core/formats/bytes.h"
#include "core/formats/files.h"
#include "views/game/game_look.h"
#include "views/prompts/prompts.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QScopeGuard>
#include <QSysInfo>

namespace zhanqi {
namespace {

QString filterOf(const FileType& type) {
    return QString("%1 (%2)").arg(type.title, type.patterns.join(' '));
}

} // namespace

QString askSavePath(QWidget* parent, const QString& suggestedName, const QList<FileType>& types) {
    QFileDialog dialog(parent, Tr::tr("Save as"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const FileType& type : types) {
        filters += filterOf(type);
    }
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(types.value(filters.indexOf(filter), types.first()).patterns.first().mid(2));
    };
    useSuffixOf(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    dialog.selectFile(suggestedName);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

QString askMatchPath(QWidget* parent, const Game& game, const MatchDate& date) {
    const QString day = date.text().remove('-').remove(':').replace(' ', '-');
    QList<FileType> types;
    for (const QString& extension : writableExtensions(game, true)) {
        types += {extension == "zqm" ? Tr::tr("Zhanqi game") : lookOf(game).info().fileTypes.at(extension).one(),
                  {"*." + extension}};
    }
    return askSavePath(parent, QString::fromStdString(game.info().id) + (day.isEmpty() ? "" : '-' + day), types);
}

QStringList askOpenPaths(QWidget* parent, const FileType& type, bool several) {
    QFileDialog dialog(parent, Tr::tr("Open"));
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog.setNameFilters({filterOf(type), filterOf({Tr::tr("All files"), {"*"}})});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

QString askEngine(QWidget* parent, const Game& game) {
    FileType type{Tr::tr("Gomocup engines")};
    for (const EngineProtocol& protocol : pluginOf(game).engineProtocols) {
        type.patterns += protocol.prefix + (QSysInfo::productType() == "windows" ? "*.exe" : "*");
    }
    const QString path = askOpenPaths(parent, type, false).value(0);
    return !path.isEmpty() &&
                   attempt(parent, Tr::tr("The engine cannot be added."), path, [&] { makeEngine(game, path); })
               ? path
               : QString();
}

bool savePdf(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& make) {
    const QString path = askSavePath(parent, suggestedName, {{"PDF", {"*.pdf"}}});
    return !path.isEmpty() && trySaving(parent, path, [&] {
        // A board can be painted only on this thread.
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(QGuiApplication::restoreOverrideCursor);
        writeBytes(path, make());
    });
}

QList<FileType> pictureTypes() {
    return {{Tr::tr("PNG picture"), {"*.png"}}, {Tr::tr("SVG drawing"), {"*.svg"}}};
}

} // namespace zhanqi
