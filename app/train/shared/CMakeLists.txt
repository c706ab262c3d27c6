add_library(zhanqi_training STATIC adam.cpp)
# Lets the compiler vectorise the square roots. No result changes.
target_compile_options(zhanqi_training PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O3;-fno-math-errno>")
