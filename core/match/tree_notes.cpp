#include "core/match/tree_notes.h"

#include "core/game/reason.h"

#include <algorithm>

namespace zhanqi {
namespace {

/// Between a property's name and its value, which share one text.
constexpr char kNameEnd = '\0';

} // namespace

TreeNotes::Head& TreeNotes::madeHeadOf(Node node) {
    if (std::cmp_greater_equal(node, heads_.size())) {
        heads_.resize(node + 1);
    }
    if (journal_ != nullptr && node < journal_->firstNewNode) {
        journal_->heads.emplace_back(node, heads_[node]);
    }
    return heads_[node];
}

std::string& TreeNotes::madeCommentOf(Node node) {
    Head& head = madeHeadOf(node);
    if (head.comment == kAbsent || (journal_ != nullptr && head.comment < journal_->firstNewComment)) {
        comments_.push_back(comment(node));
        head.comment = commentCount() - 1;
    }
    return comments_[head.comment];
}

void TreeNotes::revertNotes(Journal& journal) {
    std::ranges::reverse(journal.heads);
    for (auto& [node, head] : journal.heads) {
        std::swap(heads_[node], head);
    }
}

void TreeNotes::mapNotes(const std::function<Point(Point)>& image) {
    for (Note& note : notes_) {
        note.point = static_cast<std::int16_t>(image(note.point));
    }
}

const std::string& TreeNotes::comment(Node node) const {
    static const std::string none;
    const int index = headOf(node).comment;
    return index == kAbsent ? none : comments_[index];
}

void TreeNotes::setComment(Node node, const std::string& text) {
    madeCommentOf(node) = text;
}

void TreeNotes::appendComment(Node node, const std::string& text) {
    if (!text.empty()) {
        std::string& whole = madeCommentOf(node);
        whole += whole.empty() ? text : '\n' + text;
    }
}

int TreeNotes::intern(const std::string& text) {
    const auto [entry, isNew] = textNumbers_.try_emplace(text, static_cast<int>(texts_.size()));
    if (isNew) {
        texts_.push_back(text);
    }
    return entry->second;
}

void TreeNotes::add(Node node, Type type, Point point, int content) {
    if (notes_.size() >= kMaxNotes) {
        throw Refusal(Code::TooManyNotes);
    }
    const int older = std::exchange(madeHeadOf(node).newestNote, static_cast<int>(notes_.size()));
    notes_.push_back({older, content, static_cast<std::int16_t>(point), type});
}

void TreeNotes::removeIf(Node node, const std::function<bool(const Note&)>& isRemoved) {
    // The others are added again, so that the old list stays whole for a journal.
    std::vector<Note> notes;
    for (int index = headOf(node).newestNote; index != kAbsent; index = notes_[index].older) {
        notes.push_back(notes_[index]);
    }
    madeHeadOf(node).newestNote = kAbsent;
    for (auto note = notes.rbegin(); note != notes.rend(); ++note) {
        if (!isRemoved(*note)) {
            add(node, note->type, note->point, note->content);
        }
    }
}

std::vector<TreeNotes::Note> TreeNotes::newestFirst(Node node, Type type) const {
    std::vector<Note> found;
    for (int index = headOf(node).newestNote; index != kAbsent; index = notes_[index].older) {
        if (notes_[index].type == type) {
            found.push_back(notes_[index]);
        }
    }
    return found;
}

std::vector<Label> TreeNotes::labels(Node node) const {
    std::vector<Label> found;
    // Setting a label only adds a note, so the newest on each point is the one that counts.
    std::vector<bool> seen;
    for (const Note& note : newestFirst(node, Type::Label)) {
        seen.resize(std::max<std::size_t>(seen.size(), note.point + 1));
        if (!seen[note.point] && !texts_[note.content].empty()) {
            found.push_back({note.point, texts_[note.content]});
        }
        seen[note.point] = true;
    }
    std::ranges::reverse(found);
    return found;
}

void TreeNotes::setLabel(Node node, const Label& label) {
    add(node, Type::Label, label.point, intern(label.text));
}

std::vector<Markup> TreeNotes::markup(Node node) const {
    std::vector<Markup> found;
    for (const Note& note : newestFirst(node, Type::Markup)) {
        found.push_back({note.point, static_cast<Markup::Shape>(note.content)});
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void TreeNotes::addMarkup(Node node, Markup markup) {
    add(node, Type::Markup, markup.point, static_cast<int>(markup.shape));
}

void TreeNotes::removeMarkup(Node node, Point point) {
    removeIf(node, [point](const Note& note) { return note.type == Type::Markup && note.point == point; });
}

std::vector<Property> TreeNotes::properties(Node node) const {
    std::vector<Property> found;
    for (const Note& note : newestFirst(node, Type::Property)) {
        const std::string& text = texts_[note.content];
        const std::size_t nameEnd = text.find(kNameEnd);
        found.push_back({text.substr(0, nameEnd), text.substr(nameEnd + 1)});
    }
    std::ranges::reverse(found);
    return found;
}

std::string TreeNotes::property(Node node, const std::string& name) const {
    const std::vector<Property> all = properties(node);
    const auto found = std::ranges::find(all, name, &Property::name);
    return found == all.end() ? std::string() : found->value;
}

void TreeNotes::setProperty(Node node, const Property& property) {
    removeIf(node, [&](const Note& note) {
        return note.type == Type::Property && texts_[note.content].starts_with(property.name + kNameEnd);
    });
    if (!property.value.empty()) {
        addProperty(node, property);
    }
}

void TreeNotes::addProperty(Node node, const Property& property) {
    add(node, Type::Property, kNoPoint, intern(property.name + kNameEnd + property.value));
}

} // namespace zhanqi
