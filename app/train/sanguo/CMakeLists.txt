file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(zhanqi-train-sanguo ${sources})
target_link_libraries(zhanqi-train-sanguo PRIVATE zhanqi_formats zhanqi_training)
zhanqi_batch(zhanqi-train-sanguo)
