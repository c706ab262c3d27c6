#include "core/formats/decoding.h"
#include "core/gomoku/formats/renlib.h"
#include "core/gomoku/formats/rules_hint.h"
#include "core/gomoku/formats/tree_builder.h"
#include "core/gomoku/formats/undeclared_encoding.h"
#include "core/gomoku/gomoku_code.h"

#include <QHash>

namespace zhanqi::gomoku {
namespace {

using namespace renlib;

/// The oldest files have no header, and start with the centre.
constexpr char kCentre = 0x78;

class Reader {
public:
    Reader(QByteArrayView bytes, qsizetype firstNodeAt, const QString& encoding, MatchRecord& record)
        : bytes_(bytes), at_(firstNodeAt), decoder_(encoding), record_(record), builder_(record) {
        // A library has no main line that matters more than its others.
        builder_.endMainLine();
    }

    void read(const Progress& progress) {
        finished_ = at_ == bytes_.size();
        try {
            while (!finished_) {
                progress.reach(at_, bytes_.size());
                readNode();
            }
        } catch (const Refusal& refusal) {
            if (refusal.reason().code != Code::FileCutShort) {
                throw;
            }
            record_.damage = refusal.reason();
        }
        const auto isPadding = [](char byte) { return byte == '\0' || byte == '\x1A'; };
        if (finished_ && at_ < bytes_.size() && !std::ranges::all_of(bytes_.sliced(at_), isPadding)) {
            record_.warnings.emplace_back(GomokuCode::TrailingBytes, std::vector{std::to_string(at_)});
        }
        if (const auto warning = decoder_.warning()) {
            record_.warnings.push_back(*warning);
        }
        builder_.finish();
    }

private:
    Refusal cutShort() const { return Refusal(Code::FileCutShort, {std::to_string(bytes_.size())}); }

    unsigned byte() {
        if (at_ >= bytes_.size()) {
            throw cutShort();
        }
        return static_cast<uchar>(bytes_[at_++]);
    }

    /// The bytes up to the first that `isEnd`, which is included. Texts are padded to an even length.
    template <class Predicate> QByteArrayView field(Predicate isEnd) {
        const QByteArrayView rest = bytes_.sliced(std::min(at_, bytes_.size()));
        const auto end = std::ranges::find_if(rest, isEnd);
        if (end == rest.end()) {
            throw cutShort();
        }
        const qsizetype size = end - rest.begin() + 1;
        at_ += size + size % 2;
        return rest.first(size);
    }

    std::string decode(QByteArrayView raw) {
        return decoder_.decode(raw).replace('\b', '\n').remove('\r').trimmed().toStdString();
    }

    /// A library has few different short texts, and very many of each.
    std::string text() {
        constexpr qsizetype kShort = 16;
        const QByteArrayView raw = field([](char last) { return last == '\0'; }).chopped(1);
        if (raw.size() > kShort) {
            return decode(raw);
        }
        const auto known = shortTexts_.constFind(raw);
        return known != shortTexts_.cend() ? *known : *shortTexts_.insert(raw, decode(raw));
    }

    /// Its last byte has the top bit set.
    std::string oldText() {
        QByteArray raw = field([](uchar last) { return last == 0 || last >= 0x80; }).toByteArray();
        raw.back() = static_cast<char>(raw.back() & 0x7F);
        return decode(raw.constData());
    }

    MoveTree::Node play(unsigned place, Point point, unsigned flags) {
        if (place != 0 && point == kNoPoint) {
            return builder_.leaveOut(parent_, {}, Code::NotAMove);
        }
        const bool isNullRoot = place == 0 && parent_ == MoveTree::kRoot;
        if ((flags & NotAMove) != 0 || isNullRoot) {
            return parent_;
        }
        return builder_.play(parent_, place == 0 ? Move::pass() : Move::place(point));
    }

    void readNode() {
        const unsigned place = byte();
        const unsigned flags = byte();
        unsigned extension = 0;
        if ((flags & Extended) != 0) {
            byte();
            extension = byte();
        }
        const Point point = pointFromTop(static_cast<int>(place % 16) - 1, static_cast<int>(place / 16), kRenjuSize);
        const MoveTree::Node node = play(place, point, flags);

        MoveTree& tree = record_.match.tree;
        if ((flags & (Comment | OldComment)) != 0) {
            if (const std::string comment = (flags & Comment) != 0 ? text() : oldText(); node != MoveTree::kNone) {
                tree.appendComment(node, comment);
            }
        }
        const bool isOnShow = point != kNoPoint && parent_ != MoveTree::kNone;
        if ((extension & kHasLabel) != 0) {
            if (std::string label = text(); isOnShow) {
                tree.setLabel(parent_, {point, std::move(label)});
            }
        }
        if ((flags & Marked) != 0 && isOnShow) {
            tree.addMarkup(parent_, {point, kMarkShape});
        }
        moveOn(node, flags);
    }

    void moveOn(MoveTree::Node node, unsigned flags) {
        if ((flags & SiblingFollows) != 0) {
            remembered_.push_back(parent_);
        }
        parent_ = node;
        if ((flags & Leaf) != 0) {
            finished_ = remembered_.empty();
            if (!finished_) {
                parent_ = remembered_.back();
                remembered_.pop_back();
            }
        }
    }

    QByteArrayView bytes_;
    qsizetype at_;
    FieldDecoder decoder_;
    QHash<QByteArrayView, std::string> shortTexts_;
    MatchRecord& record_;
    TreeBuilder builder_;
    MoveTree::Node parent_ = MoveTree::kRoot;
    std::vector<MoveTree::Node> remembered_;
    bool finished_ = false;
};

} // namespace

MatchRecord parseRenLib(const QByteArray& bytes, const ReadOptions& options, const Progress& progress) {
    const bool hasHeader = bytes.startsWith(kSignature);
    if (!hasHeader && !bytes.startsWith(kCentre)) {
        throw Refusal(GomokuCode::NotThatFormat, {"RenLib"});
    }
    if (hasHeader && bytes.size() < kHeaderSize) {
        throw Refusal(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    const QString encoding = options.encoding.isEmpty() ? kEncoding : options.encoding;
    requireKnownEncoding(encoding);
    MatchRecord record = emptyMatch(options, kRenjuSize, Rules::Renju);
    keepNamedEncoding(record, options);
    Reader(bytes, hasHeader ? kHeaderSize : 0, encoding, record).read(progress);
    return record;
}

} // namespace zhanqi::gomoku
