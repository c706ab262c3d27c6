#pragma once

#include "core/siguo/learning/model.h"

#include <string>

/// Both throw std::runtime_error.
namespace zhanqi::siguo {

Model loadModel(const std::string& path);
void saveModel(const Model& model, const std::string& path);

} // namespace zhanqi::siguo
