#pragma once

#include "core/game/reason.h"
#include "views/text/tr.h"

#include <QLabel>
#include <QPushButton>

namespace zhanqi {

/// Prompts and reports beside the board. Its height is fixed, so that nothing below it jumps.
class MessageBox : public QLabel {
    Q_OBJECT

public:
    explicit MessageBox(int lines);

    void say(const Text& text) { present(text, "message"); }
    void warn(const Text& text) { present(text, "warning"); }
    /// With a link, if a rule explains it.
    void warn(const Reason& reason);
    /// See ruleTopic.
    const QString& topic() const { return topic_; }

signals:
    void ruleWanted();

private:
    void present(const Text& text, const char* role);
    void refresh();

    QPushButton* link_ = new QPushButton;
    QString topic_;
    Text text_ = [] { return QString(); };
};

} // namespace zhanqi
