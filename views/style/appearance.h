#pragma once

#include "views/text/language.h"

#include <QObject>

#include <functional>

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
};

/// Switches the language and the theme of everything that is on screen.
class Appearance : public QObject {
    Q_OBJECT

public:
    static Appearance& instance();
    void apply(Language language, bool dark, BoardOptions boardOptions = {});
    BoardOptions boardOptions() const { return boardOptions_; }

signals:
    void changed();

private:
    BoardOptions boardOptions_;
};

/// Runs `refresh` now, and after each change of language or theme for as long as `owner` lives.
void whenRestyled(QObject* owner, const std::function<void()>& refresh);

} // namespace zhanqi
