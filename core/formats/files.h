#pragma once

#include "core/formats/game_plugin.h"
#include "core/record/records.h"

/// Reading and writing matches and formations. Formats go by extension, and every function throws Refusal.
namespace zhanqi {

/// In lower case, without the dot.
QString extensionOf(const QString& path);

Source readSource(const QString& path, const ReadOptions& options = {});
Document parseDocument(const Source& source, const Progress& progress = {});
MatchRecord parseMatch(const Source& source, const Progress& progress = {});
/// A title for each game, in a format that can hold several.
QStringList gameTitles(const Source& source, const Progress& progress = {});
/// Every match of the file, so that a bad one does not hide the rest.
void visitMatches(const Source& source, const MatchVisitor& visit, const Progress& progress = {});
/// Whether files of that name are made for large collections, which are imported and not opened.
bool isCollectionFormat(const QString& path);
/// As isCollectionFormat, or a text of several games. These three look at the file's start, and give false if they
/// cannot.
bool isCollection(const QString& path);
/// Whether it is a text of one game a line, which never says its rules.
bool isListOfMoves(const QString& path);
/// Whether a search of a folder should try it.
bool mayHoldMatches(const QString& path);
/// Whether the match, which was read from that file, has all of it and can be written back.
bool maySaveInPlace(const QString& path, const MatchRecord& record);
/// Whether a file of that name can be one that does not say its rules.
bool mayLeaveRulesUnsaid(const QString& path);
/// As visitMatches, for a file of a collection's format, which may be past the limit on other files.
void streamMatches(const QString& path, const ReadOptions& options, const MatchVisitor& visit,
                   const Progress& progress = {});

Document readDocument(const QString& path, const ReadOptions& options = {});
MatchRecord readMatch(const QString& path, const ReadOptions& options = {});
FormationRecord readFormation(const QString& path, const Progress& progress = {});
/// What writeDocument would write.
QByteArray writtenBytes(const QString& path, const MatchRecord& record);
/// See lossesInWriting for what a foreign format leaves out.
void writeDocument(const QString& path, const MatchRecord& record);
void writeDocument(const QString& path, const FormationRecord& record);

/// What a file of moves needs to be read as a game with these options.
ReadOptions readOptionsFor(const Options& options);
/// Whether other ReadOptions might let a file be read that was refused for this reason.
bool mayYieldToOptions(const Game& game, const Reason& reason);

/// The game that a foreign format is for. Null for our own, and for any other file.
const Game* gameOfFormat(const QString& path);
/// Name filters, such as "*.zqm", for the files that can be read.
QStringList matchPatterns();
QStringList formationPatterns();
/// The extensions that a match or a formation of that game can be written with, our own first.
QStringList writableExtensions(const Game& game, bool match);
/// The same for a file of several matches. Null stands for matches of several games.
QStringList collectionExtensions(const Game* game);
/// Whether a file of that name can hold games, and is not read.
bool isUnreadKind(const QString& path);
/// Says that files like this one are not read, and which are.
Reason unreadKind(const QString& path);

} // namespace zhanqi
