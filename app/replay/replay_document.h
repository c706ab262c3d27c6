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
};

} // namespace zhanqi
