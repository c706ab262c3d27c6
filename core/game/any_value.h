#pragma once

#include <any>
#include <memory>

namespace zhanqi {

/// An immutable value of a type that one game defines, inside a type that all games share. Unlike std::any it can be
/// compared, and its copies share the value. A default one is empty.
class AnyValue {
public:
    AnyValue() = default;

    template <class T> static AnyValue of(T value) {
        AnyValue any;
        any.value_ = std::make_shared<const std::any>(std::move(value));
        any.equal_ = [](const AnyValue& one, const AnyValue& other) {
            return other.get<T>() != nullptr && *one.get<T>() == *other.get<T>();
        };
        return any;
    }

    /// Null unless it holds a T.
    template <class T> const T* get() const { return std::any_cast<T>(value_.get()); }

    bool operator==(const AnyValue& other) const { return value_ ? equal_(*this, other) : !other.value_; }

private:
    std::shared_ptr<const std::any> value_;
    bool (*equal_)(const AnyValue&, const AnyValue&) = nullptr;
};

} // namespace zhanqi
