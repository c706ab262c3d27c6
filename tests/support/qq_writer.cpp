#include "tests/support/qq_writer.h"

namespace zhanqi::test {
namespace {

QByteArray littleEndian(qsizetype value, int size) {
    QByteArray bytes;
    for (int at = 0; at < size; ++at) {
        bytes += static_cast<char>(value >> (8 * at));
    }
    return bytes;
}

QByteArray pointBytes(const char* name) {
    return littleEndian(QByteArray(name + 1).toInt() - 1, 1) + littleEndian(name[0] - 'a', 1);
}

} // namespace

QByteArray qqFormationCodes() {
    return QByteArray::fromHex("05080b0d07 09000b0009 060d000b07 04000c000a 08030c0304 0a02030c0d");
}

QqWriter& QqWriter::move(const char* from, const char* to, int battle, const char* attackerFlag,
                         const char* defenderFlag) {
    records += '\x5F' + littleEndian(battle, 1) + pointBytes(from) + pointBytes(to) + pointBytes(attackerFlag) +
               pointBytes(defenderFlag);
    return *this;
}

QqWriter& QqWriter::event(int type, int seat, int argument) {
    records += '\xF5' + littleEndian(type, 1) + littleEndian(seat, 1) + littleEndian(argument, 7);
    return *this;
}

QByteArray QqWriter::bytes() const {
    QByteArray file = QByteArray("QQGame JQS").leftJustified(0x0F, '\0') + littleEndian(recordedBy, 1) +
                      QByteArray(9, '\0') + littleEndian(seats.size(), 1) + littleEndian(records.size(), 6);
    for (int seat = 0; seat < 4; ++seat) {
        const QByteArray nickname = seat == 2 ? southNickname : QByteArray();
        const QByteArray block = littleEndian(seats.contains(seat) ? seat : 0xFF, 8) +
                                 nickname.leftJustified(20, '\0', true) + qqFormationCodes() + "  ACCOUNT";
        file += block.leftJustified(88, '\0');
    }
    file = file.leftJustified(0x19C, '\0') + records.join() + "JUNKJUNK";
    if (!comments.isEmpty()) {
        file += littleEndian(comments.size(), 4) + QByteArray(16, '\0');
    }
    for (const auto& [index, text] : comments) {
        file += littleEndian(index, 4) + text.leftJustified(212, '\0');
    }
    return file;
}

} // namespace zhanqi::test
