#pragma once

#include <QtGlobal>

#include <algorithm>
#include <vector>

namespace zhanqi {

/// Ids of the library's games, a bit each.
class IdSet {
public:
    explicit IdSet(const std::vector<qint64>& ids) {
        // Ids count the games that were ever indexed, so only damage can make one larger than this.
        constexpr quint64 kMostIds = quint64{1} << 31U;
        bits_.resize(std::min<quint64>(ids.empty() ? 0 : std::ranges::max(ids), kMostIds) + 1);
        for (const quint64 id : ids) {
            if (id < bits_.size()) {
                bits_[id] = true;
            }
        }
    }

    bool contains(quint64 id) const { return id < bits_.size() && bits_[id]; }

private:
    std::vector<bool> bits_;
};

} // namespace zhanqi
