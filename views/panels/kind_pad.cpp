#include "views/panels/kind_pad.h"

#include "views/style/widgets.h"
#include "views/text/language.h"

#include <QGridLayout>
#include <QPushButton>

namespace zhanqi {

KindPad::KindPad() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    hide();
}

void KindPad::offer(const GameLook& look) {
    constexpr int kColumns = 3;
    qDeleteAll(findChildren<QPushButton*>());
    buttons_.clear();
    auto* grid = static_cast<QGridLayout*>(layout());
    for (const Kind kind : look.game().info().kinds) {
        auto* button = new QPushButton;
        button->setProperty("role", "answer");
        bindText(button, "text", [&look, kind] {
            // In English a piece shows its number or letter, and not its name.
            const QString sign = isChinese() ? QString() : look.art(framingOf(look.game()))->shortName(kind);
            return sign == look.pieceName(kind) ? sign : joinParts({sign, look.pieceName(kind)}, " ");
        });
        connect(button, &QPushButton::clicked, this, [this, kind] { emit chosen(kind); });
        grid->addWidget(buttons_[kind] = button, grid->count() / kColumns, grid->count() % kColumns);
    }
}

} // namespace zhanqi
