# The wording of reasons needs no widgets, and serves the command line too.
file(GLOB text_sources CONFIGURE_DEPENDS text/*.cpp)
add_library(zhanqi_text STATIC ${text_sources})
target_link_libraries(zhanqi_text PUBLIC zhanqi_core Qt6::Core)
qt_add_translation(catalogues ../translations/en.ts ../translations/zh_CN.ts OPTIONS -silent -nounfinished)
qt_add_resources(zhanqi_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${text_sources})
add_library(zhanqi_views STATIC ${sources})
set_target_properties(zhanqi_views PROPERTIES AUTOMOC ON)
target_link_libraries(zhanqi_views PUBLIC zhanqi_formats zhanqi_text Qt6::Widgets Qt6::Svg)
zhanqi_precompile(zhanqi_views PRIVATE <QtWidgets>)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_folder}/*)
qt_add_resources(zhanqi_views resources PREFIX / BASE ${resource_folder} FILES ${resources})
