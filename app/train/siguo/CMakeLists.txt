file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(zhanqi-train-siguo ${sources})
target_link_libraries(zhanqi-train-siguo PRIVATE zhanqi_formats zhanqi_training)
zhanqi_batch(zhanqi-train-siguo)
