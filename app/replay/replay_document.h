#pragma once

#include "app/replay/replay_line.h"

namespace zhanqi {

/// A replay with its whole record, for whatever saves it, reviews it or plays on from it.
class ReplayDocument : public ReplayLine {
public:
    ReplayDocument(EditedMatch match, Viewpoint viewpoint) : ReplayLine(std::move(match), viewpoint) {}

    using ReplayLine::isModified;
    using ReplayLine::markSaved;
    using ReplayLine::record;
    const Source& source() const { return editedMatch().source; }
    /// Every edit since the source was read, saved or not.
    Draft draft() const { return draftOf(editedMatch()); }
    /// Runs `work` while the record holds only what is to be saved.
    void withoutTemporaryLines(const std::function<void()>& work) { edits().withoutTemporaryLines(work); }
    /// `other` is what `from` holds. Returns how many moves are new, or nothing if it is refused.
    std::optional<int> merge(const Source& from, const MatchRecord& other) {
        const std::vector<Move> here = tree().movesTo(node());
        std::optional<int> added;
        editTree([&] { added = edits().merge(from, other, here); }, here);
        return added;
    }
};

} // namespace zhanqi
