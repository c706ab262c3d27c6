#pragma once

#include "core/storage/board_options.h"
#include "views/text/language.h"

#include <QObject>
#include <QSize>

#include <functional>
#include <map>

namespace zhanqi {

/// Switches the language, the theme and the size of the text, for everything that is on screen.
class Appearance : public QObject {
    Q_OBJECT

public:
    static Appearance& instance();
    void apply(Language language, bool dark, BoardOptions boardOptions = {});

    /// Makes text and panels grow with a window of that size. They have their own size at 1280×720.
    void fitTo(QSize window);
    /// The width to which the user has dragged the panel beside the boards, before scaling; 0 for none.
    int panelWidth() const { return panelWidth_; }
    void setPanelWidth(int width) { panelWidth_ = width; }

signals:
    void changed();

private:
    int panelWidth_ = 0;
};

/// Runs `refresh` now, and after each change of language, theme or scale for as long as `owner` lives.
void whenRestyled(QObject* owner, const std::function<void()>& refresh);

} // namespace zhanqi
