#pragma once

#include <optional>
#include <type_traits>

namespace zhanqi {

/// A value of any enumeration, so that a shared type can carry a code that one game defines. It equals only the same
/// value of the same enumeration. A default one has no value.
class AnyEnum {
public:
    constexpr AnyEnum() = default;

    template <class Enum>
        requires std::is_enum_v<Enum>
    constexpr AnyEnum(Enum value) : type_(&typeTag<Enum>), value_(static_cast<int>(value)) {}

    /// Nothing if it is of another enumeration.
    template <class Enum> constexpr std::optional<Enum> as() const {
        return type_ == &typeTag<Enum> ? std::optional(static_cast<Enum>(value_)) : std::nullopt;
    }

    friend constexpr bool operator==(AnyEnum, AnyEnum) = default;

private:
    /// Its address stands for the type. It is not const, so that no linker merges two of them.
    template <class Enum> static inline char typeTag = 0;

    const char* type_ = nullptr;
    int value_ = 0;
};

} // namespace zhanqi
