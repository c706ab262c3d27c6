#pragma once

#include <QByteArray>

#include <string>
#include <vector>

namespace zhanqi {

/// One game of an SGF file, as bytes with no meaning given to them yet. It points into the file's bytes.
struct SgfGame {
    /// One value of a property. A property with several values, or that is repeated, has several of these.
    struct Value {
        int node;
        std::string name;
        QByteArrayView escaped;

        QByteArray unescaped() const;
    };

    /// For each node, in the file's order. Node 0 stands before the first.
    std::vector<int> parents{0};
    std::vector<Value> values;
    bool cutShort = false;

    /// The first value of that property; empty if there is none.
    QByteArray first(std::string_view name) const;
};

/// Reads the game that starts at or after `at`, and moves `at` past it. It has no nodes if there is no more game.
/// Stray bytes between properties are passed over. Throws Refusal past the limit on moves.
SgfGame readSgfGame(QByteArrayView bytes, qsizetype& at);

} // namespace zhanqi
