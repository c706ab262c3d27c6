add_library(zhanqi_training STATIC adam.cpp command_line.cpp)
target_link_libraries(zhanqi_training PUBLIC zhanqi_core Qt6::Core)
# Lets the compiler vectorise the square roots. No result changes.
set_source_files_properties(adam.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang>:-O3;-fno-math-errno>")
