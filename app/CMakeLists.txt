file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(zhanqi_cli STATIC ${cli_sources})
target_link_libraries(zhanqi_cli PUBLIC zhanqi_formats zhanqi_text)

add_executable(zhanqi-cli cli/main.cpp)
target_link_libraries(zhanqi-cli PRIVATE zhanqi_cli)
