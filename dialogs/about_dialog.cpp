#include "dialogs/about_dialog.h"

#include "views/prompts/prompts.h"
#include "views/style/artwork.h"
#include "views/text/tr.h"

#include <QDir>
#include <QMessageBox>

namespace zhanqi {

void showAbout(QWidget* parent, const QString& dataFolder) {
    const QStringList paragraphs{
        Tr::tr("Zhanqi %1").arg(ZHANQI_VERSION),
        Tr::tr("Siguo, Sanguo Zhanqi and Gomoku, against a computer that never peeks."),
        Tr::tr("The Siguo computer learned from public QQ games collected by the projects Teaonly/4nationwar, "
               "tootal/JunQiReplay and windsgo/myjgs."),
        Tr::tr("Your games are kept in %1").arg(QDir::toNativeSeparators(dataFolder)),
        Tr::tr("Made with Qt %1, copyright The Qt Company and others, under the GNU LGPL version 3.").arg(qVersion())};
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("About Zhanqi"), {}, QMessageBox::Close, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(paragraphs.join("\n\n"));
    const QRect icon(0, 0, 72, 72);
    box.setIconPixmap(
        drawPixmap(icon.size(), [&](QPainter& painter) { paintArtwork(painter, "zhanqi", icon, Qt::black); }));
    box.exec();
}

void showKeys(QWidget* parent) {
    const QStringList lines{
        Tr::tr("Arrow keys: move the cursor on the board (with Shift in a replay)"),
        Tr::tr("Full stop and comma: the next and the previous of your pieces, or of the places that it can go"),
        Tr::tr("Enter: pick up, put down or place"),
        Tr::tr("Backspace or the Menu key: as a right click"),
        Tr::tr("Esc: put the piece back"),
        Tr::tr("A piece's number or letter, >, <, ? or !: mark the hidden piece that you point at"),
        Tr::tr("Delete: clear its mark"),
        Tr::tr("+, - and 0: zoom in, zoom out and show all"),
        Tr::tr("Tab: go to the next button or field"),
        Tr::tr("Alt+Left: back to the page before")};
    tell(parent, lines.join('\n'), Tr::tr("Other shortcuts are shown in the menus, and when you point at a button."));
}

} // namespace zhanqi
