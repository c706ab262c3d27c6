zhanqi_glob(cli_sources cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(zhanqi_cli STATIC ${cli_sources})
target_link_libraries(zhanqi_cli PUBLIC zhanqi_formats zhanqi_text)
zhanqi_batch(zhanqi_cli)

add_executable(zhanqi-cli cli/main.cpp)
target_link_libraries(zhanqi-cli PRIVATE zhanqi_cli)

if(gomoku IN_LIST ZHANQI_GAMES)
    add_executable(pbrain-zhanqi pbrain/brain.cpp pbrain/main.cpp pbrain/move_budget.cpp pbrain/search_report.cpp)
    target_link_libraries(pbrain-zhanqi PRIVATE zhanqi_core)
    zhanqi_batch(pbrain-zhanqi)
    # A manager is given this one file.
    target_link_options(pbrain-zhanqi PRIVATE $<$<BOOL:${MINGW}>:-static>)
endif()

# Each folder is one training program, but for the one that they share.
zhanqi_glob(trainers train/CMakeLists.txt)
foreach(trainer IN LISTS trainers)
    cmake_path(GET trainer PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/app/((cli|pbrain|train)/.*|main\\.cpp)$")
add_library(zhanqi_app STATIC ${sources})
set_target_properties(zhanqi_app PROPERTIES AUTOMOC ON)
target_link_libraries(zhanqi_app PUBLIC zhanqi_dialogs)
zhanqi_batch(zhanqi_app)
zhanqi_precompile(zhanqi_app REUSE_FROM zhanqi_views)

add_executable(zhanqi WIN32 main.cpp)
target_link_libraries(zhanqi PRIVATE zhanqi_app)
