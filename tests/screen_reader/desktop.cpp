#include "tests/screen_reader/desktop.h"

#include "core/formats/bytes.h"

#include <QDBusArgument>
#include <QDBusVariant>
#include <QRegularExpression>
#include <QTest>

namespace zhanqi::test {
namespace {

constexpr int kWaitMilliseconds = 60'000;
const QString kRegistry = "org.a11y.atspi.Registry";

void require(bool holds, const QString& failure) {
    if (!holds) {
        throw std::runtime_error(failure.toStdString());
    }
}

void stop(QProcess& process) {
    process.terminate();
    process.waitForFinished();
}

} // namespace

Desktop::Desktop() {
    // Nothing is inherited that could lead to the user's own display or buses.
    for (const char* variable : {"HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"}) {
        environment_.insert(variable, home_.path());
    }
    environment_.insert("PATH", qEnvironmentVariable("PATH"));
    environment_.insert("LC_ALL", "C.UTF-8");
    environment_.insert("GSETTINGS_BACKEND", "memory");
    environment_.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    environment_.insert(
        "DISPLAY", ':' + startServer(display_, "Xvfb", {"-displayfd", "1", "-screen", "0", "1400x800x24", "-noreset"}));
    const QString session = startServer(session_, "dbus-daemon", {"--session", "--nofork", "--print-address"});
    environment_.insert("DBUS_SESSION_BUS_ADDRESS", session);

    bus_ = QDBusConnection::connectToBus(session, "session");
    bus_ = QDBusConnection::connectToBus(
        call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress").first().toString(), "accessibility");
    call(kRegistry, "/org/a11y/atspi/registry", kRegistry + ".RegisterEvent", {"object:", QStringList(), QString()});
    bus_.connect({}, {}, "org.a11y.atspi.Event.Object", "StateChanged", this, SLOT(hear(QDBusMessage)));
}

Desktop::~Desktop() {
    for (QProcess* process : {&program_, &session_, &display_}) {
        stop(*process);
    }
}

/// Returns the line by which it says where it listens.
QByteArray Desktop::startServer(QProcess& server, const QString& program, const QStringList& arguments) {
    server.setProcessEnvironment(environment_);
    server.start(program, arguments);
    require(QTest::qWaitFor([&] { return server.canReadLine(); }, kWaitMilliseconds), program + " did not start");
    return server.readLine().trimmed();
}

void Desktop::startProgram(const QByteArray& settings) {
    stop(program_);
    const QString data = home_.filePath(QString::number(++runs_));
    writeBytesInFolder(data + "/zhanqi/settings.ini", settings);
    environment_.insert("XDG_DATA_HOME", data);
    program_.setProcessEnvironment(environment_);
    program_.start(ZHANQI_WINDOW, {});
    const auto hasRegistered = [this, before = service_] {
        const auto programs = references(kRegistry, kRoot);
        service_ = programs.isEmpty() ? before : programs.last().first;
        return service_ != before;
    };
    require(QTest::qWaitFor(hasRegistered, kWaitMilliseconds), "The program did not register");
    spoken_.clear();
}

QVariantList Desktop::call(const QString& service, const Node& node, const QString& member,
                           const QVariantList& arguments) const {
    QDBusMessage question =
        QDBusMessage::createMethodCall(service, node, member.section('.', 0, -2), member.section('.', -1));
    question.setArguments(arguments);
    const QDBusMessage answer = bus_.call(question, QDBus::Block, kWaitMilliseconds);
    // An object may have gone since it was listed.
    require(answer.type() == QDBusMessage::ReplyMessage || (service == service_ && node != kRoot),
            member + ": " + answer.errorMessage());
    return answer.type() == QDBusMessage::ReplyMessage ? answer.arguments() : QVariantList();
}

QList<std::pair<QString, Desktop::Node>> Desktop::references(const QString& service, const Node& node) const {
    QList<std::pair<QString, QDBusObjectPath>> listed;
    for (const QVariant& answer : call(service, node, "org.a11y.atspi.Accessible.GetChildren")) {
        answer.value<QDBusArgument>() >> listed;
    }
    QList<std::pair<QString, Node>> found;
    for (const auto& [owner, path] : listed) {
        found.emplace_back(owner, path.path());
    }
    return found;
}

QList<Desktop::Node> Desktop::children(const Node& node) const {
    QList<Node> nodes;
    for (const auto& [owner, path] : references(service_, node)) {
        nodes += path;
    }
    return nodes;
}

QString Desktop::property(const Node& node, const QString& name) const {
    return call(service_, node, "org.freedesktop.DBus.Properties.Get", {"org.a11y.atspi.Accessible", name})
        .value(0)
        .value<QDBusVariant>()
        .variant()
        .toString();
}

Desktop::Node Desktop::search(const QRegularExpression& pattern, const Node& node) const {
    constexpr uint kShowing = 1U << 25;
    const auto states = qdbus_cast<QList<uint>>(call(service_, node, "org.a11y.atspi.Accessible.GetState").value(0));
    if (node != kRoot && (states.value(0) & kShowing) == 0) {
        return {};
    }
    if (name(node).contains(pattern)) {
        return node;
    }
    // A dialog comes before the window beneath it.
    QList<Node> below = children(node);
    if (node == kRoot) {
        std::ranges::reverse(below);
    }
    for (const Node& child : below) {
        if (Node found = search(pattern, child); !found.isEmpty()) {
            return found;
        }
    }
    return {};
}

Desktop::Node Desktop::find(const QString& pattern, const Node& root) {
    Node found;
    const auto isFound = [&] { return !(found = search(QRegularExpression(pattern), root)).isEmpty(); };
    require(QTest::qWaitFor(isFound, kWaitMilliseconds), "Not on show: " + pattern);
    return found;
}

void Desktop::act(const Node& node, const QString& action) const {
    for (int index = 0; index < 4; ++index) {
        if (call(service_, node, "org.a11y.atspi.Action.GetName", {index}).value(0) == action) {
            // The answer would wait for any dialog that this opens.
            bus_.send(QDBusMessage::createMethodCall(service_, node, "org.a11y.atspi.Action", "DoAction") << index);
            return;
        }
    }
    require(false, name(node) + " has no action " + action);
}

void Desktop::hear(const QDBusMessage& event) {
    constexpr uint kNotification = 101;
    const QString state = event.arguments().at(0).toString();
    if (event.service() != service_ || event.arguments().at(1) != 1) {
        return;
    }
    if (state == "focused" ||
        (state == "showing" &&
         call(service_, event.path(), "org.a11y.atspi.Accessible.GetRole").value(0) == kNotification)) {
        spoken_ += name(event.path());
        focused_ = state == "focused" ? event.path() : focused_;
    }
}

} // namespace zhanqi::test
