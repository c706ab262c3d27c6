#pragma once

#include "core/game/reason.h"
#include "views/text/tr.h"

#include <QLabel>

namespace zhanqi {

/// Prompts and reports beside the board. Its height is fixed, so that nothing below it jumps.
class MessageBox : public QLabel {
public:
    explicit MessageBox(int lines);

    void say(const Text& text) { present(text, "message"); }
    void warn(const Text& text) { present(text, "warning"); }
    void warn(const Reason& reason);

private:
    void present(const Text& text, const char* role);
    void refresh();

    Text text_ = [] { return QString(); };
};

} // namespace zhanqi
