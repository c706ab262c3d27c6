#pragma once

class QString;
class QWidget;

namespace zhanqi {

void showAbout(QWidget* parent, const QString& dataFolder);
/// The keys of the board, which no menu shows.
void showKeys(QWidget* parent);

} // namespace zhanqi
