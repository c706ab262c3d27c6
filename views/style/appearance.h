#pragma once

#include "views/text/language.h"

#include <QObject>
#include <QSize>

#include <functional>
#include <map>

namespace zhanqi {

struct BoardOptions {
    bool moveNumbers = false;
    /// A stone takes a second click on the same point.
    bool confirmClicks = false;
    bool territory = true;
    /// Pointing at a hidden piece tells what it can be.
    bool deductionAid = false;
    /// A hidden piece bears what its battles with your own have proved.
    bool battleBadges = true;
    bool animations = true;
    /// In open play, pieces and destinations that an enemy can strike are marked.
    bool dangers = true;
    /// The computers play on at their usual pace once no person's side has a turn left.
    bool watchesTheRest = false;
    /// By the id of a game: that of one of its board styles. Any other word stands for its first.
    std::map<std::string, std::string> styles;

    /// With nothing that works something out for the player.
    BoardOptions withoutAids() const {
        BoardOptions plain = *this;
        plain.deductionAid = plain.battleBadges = plain.dangers = false;
        return plain;
    }
};

/// Switches the language, the theme and the size of the text, for everything that is on screen.
class Appearance : public QObject {
    Q_OBJECT

public:
    static Appearance& instance();
    void apply(Language language, bool dark, BoardOptions boardOptions = {});
    const BoardOptions& boardOptions() const { return boardOptions_; }

    /// Makes text and panels grow with a window of that size. They have their own size at 1280×720.
    void fitTo(QSize window);
    /// The width to which the user has dragged the panel beside the boards, before scaling; 0 for none.
    int panelWidth() const { return panelWidth_; }
    void setPanelWidth(int width) { panelWidth_ = width; }

signals:
    void changed();

private:
    BoardOptions boardOptions_;
    int panelWidth_ = 0;
};

/// Runs `refresh` now, and after each change of language, theme or scale for as long as `owner` lives.
void whenRestyled(QObject* owner, const std::function<void()>& refresh);

} // namespace zhanqi
