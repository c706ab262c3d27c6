#pragma once

#include "core/game/reason.h"
#include "views/text/tr.h"

#include <QLabel>
#include <QPushButton>

namespace zhanqi {

/// Prompts and reports beside the board. It is as tall as its text, and hides while it has none.
class MessageBox : public QLabel {
    Q_OBJECT

public:
    MessageBox();

    /// An empty function clears it.
    void say(const Text& text) { present(text, "message"); }
    void praise(const Text& text) { present(text, "praise"); }
    void warn(const Text& text) { present(text, "warning"); }
    /// With a link, if a rule explains it.
    void warn(const Reason& reason);
    /// Puts the text on the clipboard and says so, or says what Refusal making it threw.
    void copy(const std::function<QString()>& makeText);
    /// See ruleTopic.
    const QString& topic() const { return topic_; }

signals:
    void ruleWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present(const Text& text, const char* role);
    void refresh();
    void fitText();

    QPushButton* link_ = new QPushButton;
    QString topic_;
    Text text_;
};

} // namespace zhanqi
