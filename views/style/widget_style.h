#pragma once

#include <QProxyStyle>

namespace zhanqi {

/// Fusion, with our own icons wherever Qt's widgets and dialogs would show one of theirs.
class WidgetStyle : public QProxyStyle {
public:
    WidgetStyle() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
};

} // namespace zhanqi
