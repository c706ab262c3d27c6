#include "core/formats/renlib.h"

#include "core/formats/foreign_gomoku.h"
#include "core/gomoku/grid.h"

#include <QHash>

namespace zhanqi {
namespace {

constexpr QByteArrayView kSignature{"\xFFRenLib\xFF", 8};
constexpr qsizetype kHeaderSize = 20;

enum Flag { Sibling = 0x80, Leaf = 0x40, Comment = 0x20 | 0x08, NotAMove = 0x02, Extended = 0x01 };
constexpr unsigned kHasLabel = 0x01;

class Reader {
public:
    Reader(const QByteArray& bytes, const QString& encoding)
        : bytes_(bytes), encoding_(encoding.isEmpty() ? "GB18030" : encoding),
          decoder_(decoderNamed(encoding_, QStringDecoder::Flag::Stateless)) {}

    void readInto(MatchRecord& record) {
        try {
            while (at_ < bytes_.size() && !finished_) {
                readNode();
            }
            if (!finished_ && tree_.nodes.size() > 1) {
                throw cutShort();
            }
        } catch (const Refusal& refusal) {
            if (refusal.reason().code != Code::FileCutShort) {
                throw;
            }
            record.damage = refusal.reason();
        }
        if (undecoded_) {
            record.warnings.emplace_back(Code::TextNotDecoded, std::vector{encoding_.toStdString()});
        }
        tree_.growInto(record, false);
    }

private:
    Refusal cutShort() const { return Refusal(Code::FileCutShort, {std::to_string(bytes_.size())}); }

    unsigned byte() {
        if (at_ >= bytes_.size()) {
            throw cutShort();
        }
        return static_cast<uchar>(bytes_[at_++]);
    }

    /// A library has few different labels, and many of each.
    const std::string& text() {
        const qsizetype end = bytes_.indexOf('\0', at_);
        if (end < 0) {
            throw cutShort();
        }
        const QByteArrayView raw = QByteArrayView(bytes_).sliced(at_, end - at_);
        at_ += (raw.size() + 2) / 2 * 2;
        if (!decoded_.contains(raw)) {
            decoder_.resetState();
            decoded_[raw] = QString(decoder_(raw)).replace('\b', '\n').remove('\r').trimmed().toStdString();
            undecoded_ = undecoded_ || decoder_.hasError();
        }
        return decoded_[raw];
    }

    void readNode() {
        const unsigned place = byte();
        const unsigned flags = byte();
        unsigned extension = 0;
        if ((flags & Extended) != 0) {
            byte();
            extension = byte();
        }
        const Point point =
            gomoku::pointFromTop(static_cast<int>(place % 16) - 1, static_cast<int>(place / 16), gomoku::kRenjuSize);
        ForeignTree::Node node{.parent = parent_, .point = (flags & NotAMove) == 0 ? point : kNoPoint};
        if (place != 0 && point == kNoPoint) {
            node.fault = Code::NotAMove;
        }
        const int number = tree_.add(node);
        if ((flags & Comment) != 0) {
            tree_.comments.emplace_back(number, text());
        }
        if ((extension & kHasLabel) != 0) {
            if (const std::string& label = text(); point != kNoPoint) {
                tree_.labels.emplace_back(parent_, Label{point, label});
            }
        }

        if ((flags & Sibling) != 0) {
            remembered_.push_back(parent_);
        }
        parent_ = number;
        if ((flags & Leaf) != 0) {
            finished_ = remembered_.empty();
            if (!finished_) {
                parent_ = remembered_.back();
                remembered_.pop_back();
            }
        }
    }

    const QByteArray& bytes_;
    qsizetype at_ = kHeaderSize;
    QString encoding_;
    QStringDecoder decoder_;
    QHash<QByteArrayView, std::string> decoded_;
    bool undecoded_ = false;
    ForeignTree tree_;
    int parent_ = 0;
    std::vector<int> remembered_;
    bool finished_ = false;
};

} // namespace

MatchRecord parseRenLib(const QByteArray& bytes, const ReadOptions& options) {
    if (!bytes.startsWith(kSignature)) {
        throw Refusal(Code::NotThatFormat, {"RenLib"});
    }
    if (bytes.size() < kHeaderSize) {
        throw Refusal(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    MatchRecord record = emptyGomoku(options, gomoku::kRenjuSize);
    Reader(bytes, options.encoding).readInto(record);
    return record;
}

} // namespace zhanqi
