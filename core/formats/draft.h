#pragma once

#include "core/match/tree_edit.h"
#include "core/record/records.h"

namespace zhanqi {

/// Unsaved work as it is kept on disk. A formation is whole in `text`. A match is the file that it was read from and
/// any that were merged into it, one after another in `base`, and a list of edits in `text`, so that another edit does
/// not write the tree again.
struct Draft {
    QByteArray text;
    QByteArray base;
};

/// A match, and how to make it again: read the source, and apply the edits.
struct EditedMatch {
    MatchRecord record;
    Source source;
    std::vector<TreeEdit> edits;
    /// The files that those edits merge.
    std::vector<Source> merged;
};

/// Any but a merge. Throws Refusal.
void applyEdit(const TreeEdit& edit, MatchRecord& record);

/// For a match that came from no file. Throws Refusal past the limit on files.
EditedMatch withOwnSource(MatchRecord record);
/// Takes the parts of an EditedMatch.
Draft draftOf(const Game& game, const Source& source, const std::vector<TreeEdit>& edits,
              const std::vector<Source>& merged);
Draft draftOf(const FormationRecord& formation);
/// A draft of format version 1 holds a whole match in its text. Throws Refusal.
std::variant<EditedMatch, FormationRecord> parseDraft(const Draft& draft, const Progress& progress = {});

} // namespace zhanqi
