file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(zhanqi-train-siguo ${sources})
target_link_libraries(zhanqi-train-siguo PRIVATE zhanqi_formats)
# Lets the compiler vectorise the optimiser's square roots. No result changes.
set_source_files_properties(learner.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang>:-O3;-fno-math-errno>")
