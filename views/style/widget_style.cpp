#include "views/style/widget_style.h"

#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {

QIcon WidgetStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    const auto ours = [](const char* name, const QColor& colour = theme().faintInk) {
        return artworkIcon(QString("icons/") + name, colour);
    };
    switch (icon) {
    case SP_MessageBoxInformation: return ours("notice", theme().accent);
    case SP_MessageBoxQuestion: return ours("question", theme().accent);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return ours("warning", theme().danger);
    case SP_LineEditClearButton: return ours("cross");
    case SP_ArrowBack:
    case SP_ArrowLeft:
    case SP_FileDialogBack: return ours("previous");
    case SP_ArrowForward:
    case SP_ArrowRight: return ours("next");
    case SP_FileDialogToParent: return ours("up");
    case SP_FileDialogNewFolder: return ours("plus");
    case SP_FileDialogListView: return ours("formations");
    case SP_FileDialogDetailedView: return ours("list");
    case SP_DirHomeIcon: return ours("home");
    case SP_ComputerIcon:
    case SP_DesktopIcon:
    case SP_DriveHDIcon: return ours("computer");
    case SP_DirIcon:
    case SP_DirOpenIcon:
    case SP_DirClosedIcon:
    case SP_DirLinkIcon: return ours("folder", theme().accent);
    case SP_FileIcon:
    case SP_FileLinkIcon: return ours("file");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace zhanqi
