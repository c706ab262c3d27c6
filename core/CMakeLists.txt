file(GLOB_RECURSE sources CONFIGURE_DEPENDS game/*.cpp siguo/*.cpp gomoku/*.cpp)
add_library(zhanqi_core STATIC ${sources} registry.cpp)
target_link_libraries(zhanqi_core PUBLIC Threads::Threads)

file(GLOB sources CONFIGURE_DEPENDS formats/*.cpp)
add_library(zhanqi_formats STATIC ${sources})
target_link_libraries(zhanqi_formats PUBLIC zhanqi_core Qt6::Core)
zhanqi_precompile(zhanqi_formats PRIVATE [["core/formats/records.h"]])

file(GLOB sources CONFIGURE_DEPENDS engines/*.cpp)
add_library(zhanqi_engines STATIC ${sources})
target_link_libraries(zhanqi_engines PUBLIC zhanqi_core Qt6::Core)
