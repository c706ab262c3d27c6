file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/(formats|engines)/")
add_library(zhanqi_core STATIC ${sources})
zhanqi_batch(zhanqi_core)
# It has the functions of the portable kernels, by the same names.
set_source_files_properties(gomoku/network/avx2_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
zhanqi_list_games(zhanqi_core listedGames Game game)
target_link_libraries(zhanqi_core PUBLIC Threads::Threads)

# Each resources/weights/NAME.bin is compiled in, as the function NAME of core/weights.h.
file(GLOB weight_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/weights/*.bin)
foreach(weights IN LISTS weight_files)
    cmake_path(GET weights STEM name)
    add_custom_command(OUTPUT ${name}.cpp DEPENDS ${weights} embed_weights.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DWEIGHTS=${weights} -DNAME=${name} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_weights.cmake)
    target_sources(zhanqi_core PRIVATE ${name}.cpp)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS formats/*.cpp)
add_library(zhanqi_formats STATIC ${sources})
target_link_libraries(zhanqi_formats PUBLIC zhanqi_core Qt6::Core PRIVATE Qt6::Sql ICU::uc ICU::data)
zhanqi_batch(zhanqi_formats)

file(GLOB sources CONFIGURE_DEPENDS engines/*.cpp)
zhanqi_keep_for_this_system(sources)
add_library(zhanqi_engines STATIC ${sources})
target_link_libraries(zhanqi_engines PUBLIC zhanqi_core Qt6::Core)
zhanqi_batch(zhanqi_engines)
