#pragma once

#include "views/text/language.h"

#include <QObject>

#include <functional>

namespace zhanqi {

/// Switches the language and the theme of everything that is on screen.
class Appearance : public QObject {
    Q_OBJECT

public:
    static Appearance& instance();
    void apply(Language language, bool dark);

signals:
    void changed();
};

/// Runs `refresh` now, and after each change of language or theme for as long as `owner` lives.
void whenRestyled(QObject* owner, const std::function<void()>& refresh);

} // namespace zhanqi
