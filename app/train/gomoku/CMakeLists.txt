file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(zhanqi-train-gomoku ${sources})
target_link_libraries(zhanqi-train-gomoku PRIVATE zhanqi_training)
zhanqi_batch(zhanqi-train-gomoku)

# Fitting is nearly all sums of floats, which vectorise only if they may be reordered.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(embedding_model.cpp head_model.cpp network_trainer.cpp people_commands.cpp
        PROPERTIES COMPILE_OPTIONS "-O3;-ffast-math")
endif()
