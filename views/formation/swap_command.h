#pragma once

#include <QUndoCommand>

#include <functional>

namespace zhanqi {

/// An undo step that replaces a whole value, and calls `changed` each time that it does.
template <class Value> class SwapCommand : public QUndoCommand {
public:
    SwapCommand(Value& value, Value other, std::function<void()> changed)
        : value_(value), other_(std::move(other)), changed_(std::move(changed)) {}

    void redo() override {
        std::swap(value_, other_);
        changed_();
    }

    void undo() override { redo(); }

private:
    Value& value_;
    Value other_;
    std::function<void()> changed_;
};

} // namespace zhanqi
