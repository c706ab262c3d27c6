# The wording of reasons needs no widgets, and serves the command line too.
file(GLOB text_sources CONFIGURE_DEPENDS text/*.cpp)
add_library(zhanqi_text STATIC ${text_sources})
target_link_libraries(zhanqi_text PUBLIC zhanqi_core Qt6::Core)
qt_add_translation(catalogues ../translations/en.ts ../translations/zh_CN.ts OPTIONS -silent -nounfinished)
qt_add_resources(zhanqi_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
