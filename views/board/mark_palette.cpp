#include "views/board/mark_palette.h"

#include "views/game/piece_text.h"
#include "views/style/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

namespace zhanqi {
namespace {

QPushButton* makePaletteButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "key");
    button->setAutoDefault(true);
    return button;
}

} // namespace

MarkPalette::MarkPalette(QWidget* parent) : QFrame(parent, Qt::Popup) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    column_->setContentsMargins(6, 6, 6, 6);
    column_->setSpacing(3);
}

void MarkPalette::addMarks(const GameLook& look, Kind current) {
    constexpr int kPerRow = 4;
    game_ = &look.game();
    setAccessibleName(Tr::tr("Mark this piece"));
    auto* grid = new QGridLayout;
    column_->addLayout(grid);
    const auto makeKey = [this](const QString& name, const QString& key, Kind mark) {
        QPushButton* button = makePaletteButton(name + "  " + key);
        connect(button, &QPushButton::clicked, this, [this, mark] { choose(mark); });
        return button;
    };
    int row = 0;
    for (const std::string_view marks : {std::string_view(game_->info().kinds), kLooseMarks}) {
        for (int at = 0; at < std::ssize(marks); ++at) {
            QPushButton* button = makeKey(markName(look, marks[at]), QChar(marks[at]), marks[at]);
            grid->addWidget(button, row + at / kPerRow, at % kPerRow);
            if (marks[at] == current || grid->count() == 1) {
                button->setFocus();
            }
        }
        row = grid->rowCount();
    }
    const QString clearKey = QKeySequence(Qt::Key_Delete).toString();
    grid->addWidget(makeKey(Tr::tr("No mark"), clearKey, kHiddenKind), row, 0, 1, kPerRow);
}

void MarkPalette::addCommands(const QString& title,
                              const std::vector<std::pair<QString, std::function<void()>>>& commands) {
    if (commands.empty()) {
        return;
    }
    QBoxLayout* row = hbox({});
    addCells(column_, {makeLabel([title] { return title; }, "quiet"), row});
    for (const auto& [name, run] : commands) {
        QPushButton* button = makePaletteButton(name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, command = run] {
            close();
            command();
        });
    }
    if (game_ == nullptr) {
        setAccessibleName(title);
        row->itemAt(0)->widget()->setFocus();
    }
}

void MarkPalette::popUp(QPoint pointer) {
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    // It goes to the other side where there is no room, so that the piece stays in sight.
    constexpr int kClearance = 30;
    const bool fitsRight = pointer.x() + kClearance + width() <= room.right();
    move(fitsRight ? pointer.x() + kClearance : pointer.x() - kClearance - width(),
         std::max(room.top(), std::min(pointer.y() - height() / 2, room.bottom() - height())));
    show();
}

std::optional<Kind> MarkPalette::markFor(const Game& game, const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    if (key.key() == Qt::Key_Delete) {
        return kHiddenKind;
    }
    // The code of a key that bears an ASCII sign or capital is that character's.
    const std::string marks = game.info().kinds + std::string(kLooseMarks);
    const auto found = std::ranges::find(marks, key.key());
    return found == marks.end() ? std::nullopt : std::optional(*found);
}

void MarkPalette::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Kind> mark = game_ != nullptr ? markFor(*game_, *event) : std::nullopt) {
        choose(*mark);
    } else {
        QFrame::keyPressEvent(event);
    }
}

void MarkPalette::choose(Kind mark) {
    emit chosen(mark);
    close();
}

} // namespace zhanqi
