#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QProcess>
#include <QTemporaryDir>

namespace zhanqi::test {

/// A display and a D-Bus session of the test's own, and the program on them as AT-SPI shows it to a screen reader.
/// What cannot be reached throws.
class Desktop : public QObject {
    Q_OBJECT

public:
    /// An accessible object, by its path.
    using Node = QString;

    Desktop();
    ~Desktop() override;

    /// In place of any that runs, on a data folder with these settings and nothing else.
    void startProgram(const QByteArray& settings);

    /// Waits for an object that is on show and whose name matches, at or below `root`.
    Node find(const QString& pattern, const Node& root = kRoot);
    QList<Node> children(const Node& node) const;
    QString name(const Node& node) const { return property(node, "Name"); }
    QString description(const Node& node) const { return property(node, "Description"); }
    /// The action with that name.
    void act(const Node& node, const QString& action = "Press") const;

    /// What a screen reader would have said: each notification, and each object that took the focus.
    const QStringList& spoken() const { return spoken_; }
    const Node& focused() const { return focused_; }

private slots:
    void hear(const QDBusMessage& event);

private:
    static inline const Node kRoot = "/org/a11y/atspi/accessible/root";

    QByteArray startServer(QProcess& server, const QString& program, const QStringList& arguments);
    QVariantList call(const QString& service, const Node& node, const QString& member,
                      const QVariantList& arguments = {}) const;
    QList<std::pair<QString, Node>> references(const QString& service, const Node& node) const;
    QString property(const Node& node, const QString& name) const;
    Node search(const QRegularExpression& pattern, const Node& node) const;

    QTemporaryDir home_;
    QProcessEnvironment environment_;
    QProcess display_;
    QProcess session_;
    QProcess program_;
    QDBusConnection bus_{QString()};
    /// The program's name on the bus.
    QString service_;
    QStringList spoken_;
    Node focused_;
    int runs_ = 0;
};

} // namespace zhanqi::test
