add_executable(zhanqi-ladder main.cpp)
target_link_libraries(zhanqi-ladder PRIVATE zhanqi_formats zhanqi_training)
