#include "core/siguo/siguo_detail.h"

namespace zhanqi::siguo {

Visibility visibilityOf(const Options& options) {
    const std::string name = options[kVisibility];
    if (name == "partners") {
        return Visibility::Partners;
    }
    return name == "open" ? Visibility::Open : Visibility::Hidden;
}

} // namespace zhanqi::siguo
