#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace zhanqi {

/// Every board names a point by a column letter and a row number. Both count from 0 here.
struct ColumnAndRow {
    int column;
    int row;
};

inline std::string pointNameOf(ColumnAndRow place) {
    return static_cast<char>('a' + place.column) + std::to_string(place.row + 1);
}

/// Takes a lower-case name. The place may lie off any board.
inline std::optional<ColumnAndRow> parsePointName(std::string_view name) {
    if (name.size() < 2) {
        return std::nullopt;
    }
    int row = 0;
    const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), row);
    if (error != std::errc() || end != name.data() + name.size() || row <= 0) {
        return std::nullopt;
    }
    return ColumnAndRow{name[0] - 'a', row - 1};
}

} // namespace zhanqi
