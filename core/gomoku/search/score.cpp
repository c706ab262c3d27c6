#include "core/gomoku/search/score.h"

#include "core/gomoku/network/evaluator.h"

#include <cmath>

namespace zhanqi::gomoku {

double expectation(int score) {
    if (isDecided(score)) {
        return score > 0 ? 1 : 0;
    }
    return 1 / (1 + std::exp(-static_cast<double>(score) / kValueUnit));
}

} // namespace zhanqi::gomoku
