#pragma once

#include "core/record/records.h"

/// RenLib's `.lib`. A move's label and mark are shown on its point in the position before it.
namespace zhanqi::gomoku {

/// Throws Refusal.
MatchRecord parseRenLib(const QByteArray& bytes, const ReadOptions& options = {}, const Progress& progress = {});
/// An entry that is neither a stone nor a pass leaves its notes to the stone before it. Throws Refusal.
QByteArray renLibBytes(const MatchRecord& record);

namespace renlib {

inline constexpr QByteArrayView kSignature{"\xFFRenLib\xFF", 8};
inline constexpr qsizetype kHeaderSize = 20;
inline constexpr auto kEncoding = "GB18030";
/// RenLib has one kind of mark.
inline constexpr Markup::Shape kMarkShape = Markup::Shape::Circle;

/// A node is a place and a byte of these.
enum Flag : unsigned {
    SiblingFollows = 0x80,
    Leaf = 0x40,
    OldComment = 0x20,
    Marked = 0x10,
    Comment = 0x08,
    NotAMove = 0x02,
    Extended = 0x01,
};

/// In the second of the two bytes that follow an extended node.
inline constexpr unsigned kHasLabel = 0x01;

} // namespace renlib
} // namespace zhanqi::gomoku
