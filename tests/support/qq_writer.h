#pragma once

#include <QByteArray>
#include <QList>

namespace zhanqi::test {

/// Builds a `.jgs` byte by byte. Every seat has kFormation; seats are QQ's: 0 north, 1 east, 2 south, 3 west.
struct QqWriter {
    QList<int> seats{0, 1, 2, 3};
    /// In the file's own encoding.
    QByteArray southNickname;
    int recordedBy = 2;
    QList<QByteArray> records;
    QList<std::pair<int, QByteArray>> comments;

    /// Points are names such as "g6".
    QqWriter& move(const char* from, const char* to, int battle = 0, const char* attackerFlag = "a1",
                   const char* defenderFlag = "a1");
    QqWriter& event(int type, int seat, int argument = 0);
    QByteArray bytes() const;
};

/// kFormation as QQ's piece codes.
QByteArray qqFormationCodes();

} // namespace zhanqi::test
