#include "core/formats/files.h"

#include "core/formats/collection_file.h"
#include "core/formats/decoding.h"
#include "core/formats/formation_json.h"
#include "core/formats/formation_text.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/registry.h"

#include <QBuffer>
#include <QFileInfo>

namespace zhanqi {
namespace {

/// The one of several games that the options ask for.
Document parseChosen(const Source& source, const Progress& progress) {
    std::optional<MatchRecord> chosen;
    int count = 0;
    const auto choose = [&](const std::function<MatchRecord()>& read, int /*number*/) {
        if (count++ == source.options.gameIndex) {
            chosen = read();
        }
    };
    visitMatches(source, choose, progress);
    if (!chosen) {
        throw Refusal(Code::NoMoves);
    }
    chosen->gamesInFile = count;
    return std::move(*chosen);
}

/// People keep formations in text files too.
std::optional<FormationRecord> formationInText(const Source& source) {
    constexpr qsizetype kMostBytes = 4 * kMaxFormationText + 4;
    const QString text = decodeWhole(source.bytes.left(kMostBytes), source.options.encoding).text;
    for (const Game* game : text.size() > kMaxFormationText ? std::vector<const Game*>() : allGames()) {
        if (const std::optional<Formation> formation = game->setUp().recognise(plainFormationText(text))) {
            return FormationRecord{game, *formation, QFileInfo(source.fileName).completeBaseName()};
        }
    }
    return std::nullopt;
}

/// With the game that it is for, or null for any.
template <class Format> struct Registered : Format {
    const Game* game = nullptr;
};

template <class Format>
std::vector<Registered<Format>> gatherFormats(std::vector<Registered<Format>> all,
                                              std::vector<Format> GamePlugin::*list) {
    for (const GamePlugin* plugin : listedPlugins()) {
        for (const Format& format : plugin->*list) {
            all.push_back({format, plugin->game});
        }
    }
    return all;
}

const std::vector<Registered<MatchFormat>>& allMatchFormats() {
    const auto own = [](const Source& source, const Progress& progress) {
        return parseOwnFile(source.bytes, progress);
    };
    static const auto kAll = gatherFormats<MatchFormat>(
        {{{"zqm", own, matchBytes}}, {{.extension = "zqc", .stream = visitCollection}}}, &GamePlugin::matchFormats);
    return kAll;
}

/// The foreign ones.
const std::vector<Registered<FormationFormat>>& allFormationFormats() {
    static const auto kAll = gatherFormats<FormationFormat>({}, &GamePlugin::formationFormats);
    return kAll;
}

/// Null if there is none.
template <class Format> const Format* formatAmong(const std::vector<Format>& formats, const QString& path) {
    const auto found = std::ranges::find(formats, extensionOf(path), &Format::extension);
    return found == formats.end() ? nullptr : &*found;
}

/// One with no functions if there is none.
const Registered<MatchFormat>& formatOf(const QString& path) {
    static const Registered<MatchFormat> kNone;
    const auto* format = formatAmong(allMatchFormats(), path);
    return format != nullptr ? *format : kNone;
}

QStringList extensionsOf(const auto& formats, const QString& own, const auto& isWanted) {
    QStringList extensions{own};
    for (const auto& format : formats) {
        extensions += isWanted(format) ? QStringList{format.extension} : QStringList();
    }
    return extensions;
}

QStringList patternsOf(const auto& formats) {
    QStringList patterns;
    for (const auto& format : formats) {
        patterns += "*." + format.extension;
    }
    return patterns;
}

bool isArchive(const QString& path) {
    return QStringList{"zip", "rar", "7z", "gz", "xz", "tar"}.contains(extensionOf(path));
}

/// A browser may save an archive under the name of what it holds.
void requireUnpacked(const QString& path, const QByteArray& head) {
    for (const char* signature : {"\x1F\x8B\x08", "PK\x03\x04", "\xFD\x37zXZ", "7z\xBC\xAF", "Rar!\x1A"}) {
        if (head.startsWith(signature) && !formatOf(path).hasNoSignature) {
            throw Refusal(Code::Packed);
        }
    }
}

FileContent contentOfFile(const QString& path) {
    const MatchFormat& format = formatOf(path);
    if (!format.contentOf) {
        return format.extension.isEmpty() ? FileContent::Foreign : FileContent::OneGame;
    }
    QFile file(path);
    const bool isOpen = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return format.contentOf(isOpen ? file.read(MatchFormat::kHeadBytes) : QByteArray());
}

Document parseByExtension(const Source& source, const Progress& progress) {
    if (const MatchFormat& format = formatOf(source.fileName); !format.extension.isEmpty()) {
        return format.parse ? format.parse(source, progress) : parseChosen(source, progress);
    }
    if (const FormationFormat* format = formatAmong(allFormationFormats(), source.fileName)) {
        FormationRecord record = format->parse(source.bytes);
        record.name = QFileInfo(source.fileName).completeBaseName();
        return record;
    }
    // Our own files are read under any name, as from a pipe.
    if (extensionOf(source.fileName) != "zqf" &&
        !markedTextAsUtf8(source.bytes).value_or(source.bytes).trimmed().startsWith('{')) {
        throw Refusal(unreadKind(source.fileName));
    }
    return parseOwnFile(source.bytes, progress);
}

void requireWritable(const QString& path, const Game& game, bool match) {
    if (const QStringList writable = writableExtensions(game, match); !writable.contains(extensionOf(path))) {
        throw Refusal(Code::CannotWriteFormat, {'.' + writable.join(", .").toStdString()});
    }
}

} // namespace

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

Source readSource(const QString& path, const ReadOptions& options) {
    return {QFileInfo(path).fileName(), readBytes(path, formatOf(path).limit), options};
}

ReadOptions readOptionsFor(const Options& options) {
    return {.rules = options.rules(), .size = options.number(kSize)};
}

bool mayYieldToOptions(const Game& game, const Reason& reason) {
    return reason.rootCode() == Code::TextNotDecoded ||
           std::ranges::count(pluginOf(game).avoidableRefusals, reason.rootCode()) > 0;
}

Document parseDocument(const Source& source, const Progress& progress) {
    requireUnpacked(source.fileName, source.bytes);
    try {
        return parseByExtension(source, progress);
    } catch (const Refusal&) {
        if (const auto formation = extensionOf(source.fileName) == "txt" ? formationInText(source) : std::nullopt) {
            return *formation;
        }
        throw;
    }
}

MatchRecord parseMatch(const Source& source, const Progress& progress) {
    Document document = parseDocument(source, progress);
    if (auto* record = std::get_if<MatchRecord>(&document)) {
        return std::move(*record);
    }
    throw Refusal(Code::NotAMatch);
}

QStringList gameTitles(const Source& source, const Progress& progress) {
    const MatchFormat& format = formatOf(source.fileName);
    return format.titles ? format.titles(source.bytes, source.options, progress) : QStringList();
}

void visitMatches(const Source& source, const MatchVisitor& visit, const Progress& progress) {
    requireUnpacked(source.fileName, source.bytes);
    if (const MatchFormat& format = formatOf(source.fileName); format.stream) {
        QBuffer buffer;
        buffer.setData(source.bytes);
        buffer.open(QIODevice::ReadOnly);
        format.stream(buffer, source.options, visit, progress);
    } else if (format.visit) {
        format.visit(source.bytes, source.options, visit, progress);
    } else {
        visit([&] { return parseMatch(source, progress); }, 0);
    }
}

bool isCollectionFormat(const QString& path) {
    return formatOf(path).stream != nullptr;
}

bool isCollection(const QString& path) {
    return isCollectionFormat(path) || contentOfFile(path) > FileContent::OneGame;
}

bool isListOfMoves(const QString& path) {
    return contentOfFile(path) == FileContent::GameALine;
}

bool mayHoldMatches(const QString& path) {
    return contentOfFile(path) != FileContent::Foreign;
}

bool maySaveInPlace(const QString& path, const MatchRecord& record) {
    const bool isWhole = record.gamesInFile == 1 && record.warnings.empty();
    return !record.damage && (extensionOf(path) == "zqm" || (formatOf(path).savesInPlace && isWhole));
}

bool mayLeaveRulesUnsaid(const QString& path) {
    return formatOf(path).mayLeaveRulesUnsaid;
}

void streamMatches(const QString& path, const ReadOptions& options, const MatchVisitor& visit,
                   const Progress& progress) {
    QFile file(path);
    openOrRefuse(file, QIODevice::ReadOnly);
    constexpr qint64 kLongestSignature = 8;
    requireUnpacked(path, file.peek(kLongestSignature));
    formatOf(path).stream(file, options, visit, progress);
}

QByteArray writtenBytes(const QString& path, const MatchRecord& record) {
    requireWritable(path, record.game(), true);
    return formatOf(path).write(record);
}

Document readDocument(const QString& path, const ReadOptions& options) {
    return parseDocument(readSource(path, options));
}

MatchRecord readMatch(const QString& path, const ReadOptions& options) {
    return parseMatch(readSource(path, options));
}

FormationRecord readFormation(const QString& path, const Progress& progress) {
    Document document = parseDocument(readSource(path), progress);
    if (auto* record = std::get_if<FormationRecord>(&document)) {
        return std::move(*record);
    }
    throw Refusal(Code::NotAFormation);
}

void writeDocument(const QString& path, const MatchRecord& record) {
    writeBytes(path, writtenBytes(path, record));
}

void writeDocument(const QString& path, const FormationRecord& record) {
    requireWritable(path, *record.game, false);
    const FormationFormat* foreign = formatAmong(allFormationFormats(), path);
    writeBytes(path, foreign != nullptr ? foreign->write(record) : formationBytes(record));
}

const Game* gameOfFormat(const QString& path) {
    return formatOf(path).game;
}

QStringList writableExtensions(const Game& game, bool match) {
    return match
               ? extensionsOf(pluginOf(game).matchFormats, "zqm", [](const auto& format) { return format.write; })
               : extensionsOf(pluginOf(game).formationFormats, "zqf", [](const auto& format) { return format.write; });
}

QStringList collectionExtensions(const Game* game) {
    return extensionsOf(game != nullptr ? pluginOf(*game).matchFormats : std::vector<MatchFormat>(), "zqc",
                        [](const MatchFormat& format) { return format.write && format.visit; });
}

QStringList matchPatterns() {
    return patternsOf(allMatchFormats());
}

QStringList formationPatterns() {
    return QStringList{"*.zqf"} + patternsOf(allFormationFormats());
}

bool isUnreadKind(const QString& path) {
    return isArchive(path) || std::ranges::any_of(listedPlugins(), [&](const GamePlugin* plugin) {
               return plugin->unreadExtensions.contains(extensionOf(path));
           });
}

Reason unreadKind(const QString& path) {
    if (isArchive(path)) {
        return Code::Packed;
    }
    const std::string known = (matchPatterns() + formationPatterns()).join(", ").remove('*').toStdString();
    const QString extension = extensionOf(path);
    return extension.isEmpty() ? Reason(Code::UnknownKind, {known})
                               : Reason(Code::KindNotRead, {'.' + extension.toStdString(), known});
}

} // namespace zhanqi
