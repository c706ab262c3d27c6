#include "core/formats/fingerprints.h"

#include "core/formats/game_plugin.h"

#include <QCryptographicHash>

namespace zhanqi {
namespace {

using Hash = std::uint64_t;

Hash chained(Hash before, Hash value) {
    return Random(before, value).next();
}

Hash chained(Hash before, std::string_view text) {
    for (const uchar byte : text) {
        before = (before ^ byte) * 0x100000001b3U; // FNV-1a
    }
    return chained(before, text.size());
}

/// What a tree says, as a set of facts: each a line of numbered moves, alone or with a note at its end. So it does not
/// matter in which order notes were written, nor whether an entry that is not numbered stood between.
class TreeFacts {
public:
    explicit TreeFacts(const Match& match) {
        const MoveTree& tree = match.tree;
        std::vector<Hash> lineByDepth{0};
        for (auto node = MoveTree::kRoot; node != MoveTree::kNone; node = tree.nextInPreorder(node)) {
            if (const Move move = tree.move(node); node != MoveTree::kRoot) {
                lineByDepth.resize(tree.depth(node));
                const Hash before = lineByDepth.back();
                lineByDepth.push_back(match.game->isNumbered(move) ? chained(before, match.game->moveText(move))
                                                                   : before);
            }
            facts_.push_back(lineByDepth.back());
            addNotes(tree, node, lineByDepth.back());
            if (mainLine_ == 0 && tree.firstChild(node) == MoveTree::kNone) {
                mainLine_ = chained(lineByDepth.back(), "main");
            }
        }
    }

    Hash all() { return chained(hashOfSet(facts_), mainLine_); }
    /// Wherever they stand.
    Hash comments() { return hashOfSet(comments_); }

private:
    enum Note { Comment, Labelled, Marked, Other };

    static Hash hashOfSet(std::vector<Hash>& items) {
        std::ranges::sort(items);
        Hash hash = 0;
        std::for_each(items.begin(), std::unique(items.begin(), items.end()),
                      [&](Hash item) { hash = chained(hash, item); });
        return hash;
    }

    /// A fact for each of its lines, however they are spaced.
    void addText(Hash place, const std::string& text, bool isComment = false) {
        for (const QString& line : QString::fromStdString(text).replace('\r', '\n').split('\n')) {
            if (const std::string words = line.simplified().toStdString(); !words.empty()) {
                facts_.push_back(chained(place, words));
                if (isComment) {
                    comments_.push_back(chained(0, words));
                }
            }
        }
    }

    void addNotes(const MoveTree& tree, MoveTree::Node node, Hash line) {
        if (!tree.comment(node).empty()) {
            addText(chained(line, Comment), tree.comment(node), true);
        }
        for (const Label& label : tree.labels(node)) {
            addText(chained(chained(line, Labelled), label.point), label.text);
        }
        for (const Markup& mark : tree.markup(node)) {
            facts_.push_back(chained(chained(chained(line, Marked), mark.point), static_cast<Hash>(mark.shape)));
        }
        for (const auto& [name, value] : tree.properties(node)) {
            // These only say in the file's own words what the match has anyway, or which program wrote it.
            if (name != "RU" && name != "RE" && name != "DT" && name != "AP") {
                addText(chained(chained(line, Other), name), value);
            }
        }
    }

    std::vector<Hash> facts_;
    std::vector<Hash> comments_;
    Hash mainLine_ = 0;
};

Hash hashOfStart(const Match& match) {
    Hash hash = chained(match.start.first, match.game->info().id);
    for (const auto& [name, value] : match.start.options.values()) {
        // An opening rule only adds entries that are not numbered, and a handicap only stones.
        const Option* option = match.game->info().option(name);
        const bool isFirstRuling =
            option != nullptr && option->type == Option::Type::Ruling && !option->isWritten(value);
        hash = name == "opening" || name == "handicap" || isFirstRuling ? hash : chained(chained(hash, name), value);
    }
    for (const std::string& setUp : match.start.setUps) {
        hash = chained(hash, setUp);
    }
    return hash;
}

Hash hashOfResult(const std::optional<Outcome>& outcome) {
    if (!outcome || outcome->ending == Ending::Abandoned) {
        return 0;
    }
    Hash hash = outcome->isShared ? 1 : 2;
    for (const Seat seat : outcome->winners) {
        hash = chained(hash, seat);
    }
    return hash;
}

} // namespace

GameFingerprints fingerprintsOf(const MatchRecord& record, const Snapshot& end) {
    TreeFacts facts(record.match);
    Hash hash = chained(chained(hashOfStart(record.match), facts.all()), hashOfResult(end.outcome));
    for (const Participant& player : record.header().playersBySeat(end)) {
        hash = chained(hash, player.name.simplified().toStdString());
    }
    Hash inDatabase = 0;
    if (std::ranges::any_of(pluginOf(record.game()).databaseKeys,
                            [&](const QString& key) { return record.extras.contains(key); })) {
        // No foul can come sooner.
        constexpr std::size_t kSafeMoves = 8;
        std::vector<Move> moves = record.match.tree.mainLine();
        moves.resize(std::min(moves.size(), kSafeMoves));
        inDatabase = facts.comments();
        for (const Move& move : moves) {
            inDatabase = move.namesPoint() ? chained(inDatabase, move.to) : inDatabase;
        }
        for (const auto& [name, value] : record.match.tree.properties(MoveTree::kRoot)) {
            inDatabase += chained(chained(0, name), value);
        }
    }
    return {static_cast<qint64>(chained(hash, record.date.iso().toStdString())), static_cast<qint64>(chained(hash, "")),
            static_cast<qint64>(inDatabase)};
}

GameFingerprints fingerprintsOf(const MatchRecord& record) {
    return fingerprintsOf(record, record.match.refereeAtEnd().snapshot(kReferee));
}

QString fingerprintText(qint64 fingerprint) {
    return QString("%1").arg(static_cast<quint64>(fingerprint), 16, 16, QChar('0'));
}

QString lineFingerprint(const Match& match, MoveTree::Node node) {
    const Game& game = *match.game;
    const Start& start = match.start;
    // The first fingerprints had a place for these four options in every game. Any other follows by name, unless it has
    // its default, so that a game can gain an option.
    Options::Values options = start.options.values();
    options.try_emplace("size", "0");
    std::string text = game.info().id;
    for (const char* name : {kRules, "visibility", "opening", "size"}) {
        text += ' ' + options[name];
        options.erase(name);
    }
    for (const auto& [name, value] : options) {
        const Option* option = game.info().option(name);
        text += option != nullptr && value == option->defaultChoice ? "" : ' ' + name + '=' + value;
    }
    text += ' ' + std::to_string(start.first);
    for (std::string setUp : start.setUps) {
        std::erase(setUp, ' ');
        text += ';' + setUp;
    }
    for (const Move& move : match.tree.movesTo(node)) {
        text += ' ' + game.moveText(move);
    }
    constexpr int kDigits = 24;
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256).toHex().left(kDigits);
}

QString identityOf(const MatchRecord& record) {
    return lineFingerprint(record.match, MoveTree::kRoot) + '-' + QString::number(record.seed);
}

} // namespace zhanqi
