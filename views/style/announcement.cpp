#include "views/style/announcement.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace zhanqi {
namespace {

constexpr QLatin1StringView kNoticeName("announcement");

QAccessibleInterface* noticeInterface(const QString& /*type*/, QObject* object) {
    return object->objectName() == kNoticeName
               ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification)
               : nullptr;
}

} // namespace

void announce(const QWidget& from, const QString& text) {
    if (text.isEmpty() || !from.isVisible() || !QAccessible::isActive()) {
        return;
    }
    // Qt 6.4 has no event for this, but screen readers speak a notification when it appears. They ask for its words
    // later, so each has an object of its own, with no size.
    QAccessible::installFactory(noticeInterface);
    auto* notice = new QWidget;
    notice->setObjectName(kNoticeName);
    notice->setAccessibleName(text);
    notice->setParent(from.window());
    notice->setFixedSize(0, 0);
    notice->show();
    QTimer::singleShot(std::chrono::minutes(1), notice, &QObject::deleteLater);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && !defined(Q_OS_LINUX)
    QAccessibleAnnouncementEvent event(from.window(), text);
    QAccessible::updateAccessibility(&event);
#endif
}

void withdrawAnnouncements(const QWidget& from) {
    qDeleteAll(from.window()->findChildren<QWidget*>(kNoticeName, Qt::FindDirectChildrenOnly));
}

} // namespace zhanqi
