#include "core/game/reason.h"

#include <new>

namespace zhanqi {

Reason reasonFor(const std::exception& exception) {
    if (const auto* refusal = dynamic_cast<const Refusal*>(&exception)) {
        return refusal->reason();
    }
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr) {
        return Code::OutOfMemory;
    }
    return {Code::InternalError, {exception.what()}};
}

} // namespace zhanqi
