#pragma once

#include "core/formats/text_codec.h"
#include "core/record/records.h"

/// RenLib and Piskvork files do not say how their text is encoded. One that was read in an encoding that the user named
/// is written in it again.
namespace zhanqi::gomoku {

/// Among a record's extras.
inline constexpr auto kTextEncodingKey = "textEncoding";

inline void keepNamedEncoding(MatchRecord& record, const ReadOptions& options) {
    if (!options.encoding.isEmpty()) {
        record.extras[kTextEncodingKey] = options.encoding;
    }
}

/// The formats need one in which ASCII stands for itself.
inline TextCodec codecForWriting(const MatchRecord& record, const char* usual) {
    TextCodec named(record.extras[kTextEncodingKey].toString());
    return named.isKnown() && named.encode(u"a1,\b") == "a1,\b" ? std::move(named) : TextCodec(usual);
}

} // namespace zhanqi::gomoku
