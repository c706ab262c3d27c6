#include "dialogs/rules_dialog.h"

#include "core/formats/files.h"
#include "views/board/board_picture.h"
#include "views/style/artwork.h"
#include "views/style/widgets.h"

#include <QTextBrowser>

namespace zhanqi {
namespace {

constexpr QRect kBoardPicture(0, 0, 660, 470);

/// The text's picture "board" is drawn by the game's own art, so that it cannot drift from the real one.
void load(QTextBrowser& browser, const GameLook& look) {
    const QString path =
        QString(":/rules/%1.%2.md").arg(QString::fromStdString(look.game().info().id), languageCode(currentLanguage()));
    const auto art = look.art(framingOf(look.game()));
    browser.setMarkdown(QString::fromUtf8(readBytes(path)));
    browser.document()->addResource(
        QTextDocument::ImageResource, QUrl("board"),
        drawPixmap(kBoardPicture.size(), [&](QPainter& painter) { paintPosition(painter, kBoardPicture, *art, {}); }));
    browser.document()->setDocumentMargin(18);
    browser.document()->markContentsDirty(0, browser.document()->characterCount());
}

} // namespace

RulesDialog::RulesDialog(QWidget* parent) : QDialog(parent) {
    resize(760, 640);
    bindText(this, "windowTitle", Tr::later("Rules"));
    for (const GameLook* look : allLooks()) {
        auto* browser = new QTextBrowser;
        const int tab = tabs_->addTab(browser, {});
        whenRestyled(browser, [this, tab, browser, look] {
            tabs_->setTabText(tab, look->title());
            load(*browser, *look);
        });
    }
    tabs_->setTabBarAutoHide(true);
    (new QVBoxLayout(this))->addWidget(tabs_);
}

void RulesDialog::showRulesOf(const GameLook& look) {
    tabs_->setCurrentIndex(static_cast<int>(std::ranges::find(allLooks(), &look) - allLooks().begin()));
    show();
    raise();
    activateWindow();
}

} // namespace zhanqi
