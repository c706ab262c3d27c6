#pragma once

#include <QCoreApplication>

namespace zhanqi {

/// The one translation context, so that a phrase is translated once wherever it is used.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Zhanqi)
};

} // namespace zhanqi
