zhanqi_glob(session_sources storage/*.cpp storage/*.h session/*.cpp session/*.h)
list(TRANSFORM ZHANQI_GAMES APPEND /formats/*.cpp OUTPUT_VARIABLE game_formats)
zhanqi_glob(file_sources record/*.cpp formats/*.cpp library/*.cpp backup/*.cpp ${game_formats} gomoku/engines/*.cpp)
zhanqi_glob(sources *.cpp)
list(REMOVE_ITEM sources ${session_sources} ${file_sources})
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

add_library(zhanqi_formats STATIC ${file_sources})
target_link_libraries(zhanqi_formats PUBLIC zhanqi_core Qt6::Core PRIVATE Qt6::Sql ICU::uc ICU::data)
zhanqi_batch(zhanqi_formats)
zhanqi_list_games(zhanqi_formats listedPlugins GamePlugin plugin)
file(GLOB ladders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/ladders/*)
qt_add_resources(zhanqi_formats ladders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${ladders})

# QtGui is for QUndoStack alone.
add_library(zhanqi_session STATIC ${session_sources})
set_target_properties(zhanqi_session PROPERTIES AUTOMOC ON)
target_link_libraries(zhanqi_session PUBLIC zhanqi_formats Qt6::Gui)
zhanqi_batch(zhanqi_session)
