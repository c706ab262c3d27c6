find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(zhanqi_readers STATIC fuzz/readers.cpp)
target_link_libraries(zhanqi_readers PUBLIC zhanqi_formats)

# Without ZHANQI_FUZZ the entry point is still compiled, so that it is checked like all other code.
add_library(fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzzer_entry PRIVATE zhanqi_readers)
target_compile_definitions(fuzzer_entry PRIVATE ZHANQI_READER="own")
if(ZHANQI_FUZZ)
    add_custom_target(fuzzers)
    file(GLOB readers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/data/fuzz CONFIGURE_DEPENDS data/fuzz/*)
    foreach(reader IN LISTS readers)
        add_executable(fuzz_${reader} fuzz/fuzzer.cpp)
        target_compile_definitions(fuzz_${reader} PRIVATE ZHANQI_READER="${reader}")
        target_link_libraries(fuzz_${reader} PRIVATE zhanqi_readers)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${reader})
    endforeach()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Tests spend their time in the product, so optimising them only slows the build.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_executable(mock_engine support/mock_engine.cpp)
target_link_libraries(mock_engine PRIVATE Qt6::Core)

add_library(zhanqi_test_support STATIC support/files.cpp support/qq_writer.cpp support/suite.cpp toy/toy_game.cpp)
target_link_libraries(zhanqi_test_support PUBLIC zhanqi_cli zhanqi_session zhanqi_readers Qt6::Test)
# Under Wine, the drive that holds the host's files.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:)
endif()
target_compile_definitions(zhanqi_test_support PUBLIC
    ZHANQI_TEST_DATA="${drive}${CMAKE_CURRENT_SOURCE_DIR}/data" ZHANQI_PBRAIN="${drive}$<TARGET_FILE:pbrain-zhanqi>"
    ZHANQI_CLI="${drive}$<TARGET_FILE:zhanqi-cli>" ZHANQI_MOCK_ENGINE="${drive}$<TARGET_FILE:mock_engine>"
    ZHANQI_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
zhanqi_batch(zhanqi_test_support)

add_library(zhanqi_window_driver STATIC support/window_driver.cpp)
target_link_libraries(zhanqi_window_driver PUBLIC zhanqi_app zhanqi_test_support)

# One program for all the files that match, and a test for each file.
function(zhanqi_add_tests program support)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;TESTS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_TESTS})
    add_executable(${program} ${arg_SOURCES} ${sources})
    target_link_libraries(${program} PRIVATE ${support})
    target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(${program} pbrain-zhanqi zhanqi-cli mock_engine)
    zhanqi_batch(${program})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        zhanqi_moc(${source} ${name}.moc)
        target_sources(${program} PRIVATE ${name}.moc)
        add_test(NAME ${name} COMMAND ${program} ${name})
        # Qt 6.4's watchdog may count on from one row or function to the next, so it gets nearly all of the file's time.
        set(environment QTEST_FUNCTION_TIMEOUT=570000 QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en)
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment};ZHANQI_OUTSIDE=${outside}")
    endforeach()
endfunction()

set(outside "")
if(EXISTS "${ZHANQI_OUTSIDE_CASES}/qq-games.tar.xz")
    set(outside ${CMAKE_CURRENT_BINARY_DIR}/outside)
    file(ARCHIVE_EXTRACT INPUT ${ZHANQI_OUTSIDE_CASES}/qq-games.tar.xz DESTINATION ${outside})
    file(COPY ${ZHANQI_OUTSIDE_CASES}/ DESTINATION ${outside} NO_SOURCE_PERMISSIONS)
endif()

set(scenarios support/siguo_scenario.cpp support/sanguo_scenario.cpp)
zhanqi_add_tests(core_tests zhanqi_test_support SOURCES support/core_main.cpp ${scenarios} TESTS core/*_test.cpp cli/*_test.cpp layout/*_test.cpp)
# These search, which unoptimised takes minutes.
set_source_files_properties(core/puzzle/army_proofs_test.cpp core/puzzle/gomoku_proofs_test.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)
# Each uses the namespace of its game.
set_source_files_properties(${scenarios} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
zhanqi_add_tests(window_tests zhanqi_window_driver SOURCES support/window_main.cpp ${scenarios} toy/toy_look.cpp
    TESTS views/*_test.cpp app/*_test.cpp)
zhanqi_add_tests(absent_game_tests zhanqi_window_driver SOURCES support/window_main.cpp absent/lists.cpp TESTS absent/*_test.cpp)
get_test_property(absent_game_test ENVIRONMENT environment)
foreach(game IN LISTS ZHANQI_GAMES)
    add_test(NAME without_${game}_test COMMAND absent_game_tests absent_game_test)
    set_tests_properties(without_${game}_test PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment};ZHANQI_WITHOUT=${game}")
endforeach()
# It needs Xvfb, D-Bus and AT-SPI's registry.
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    zhanqi_moc(${CMAKE_CURRENT_SOURCE_DIR}/screen_reader/desktop.h moc_desktop.cpp)
    zhanqi_add_tests(screen_reader_tests "zhanqi_test_support;Qt6::DBus" TESTS screen_reader/*_test.cpp
        SOURCES support/core_main.cpp screen_reader/desktop.cpp ${CMAKE_CURRENT_BINARY_DIR}/moc_desktop.cpp)
    set_target_properties(screen_reader_tests PROPERTIES UNITY_BUILD OFF)
    target_compile_definitions(screen_reader_tests PRIVATE ZHANQI_WINDOW="$<TARGET_FILE:zhanqi>")
    add_dependencies(screen_reader_tests zhanqi)
endif()
# The longest starts first.
set_tests_properties(bench_test PROPERTIES COST 1000)
set_tests_properties(outside_files_test PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP  ")

add_test(NAME translations_test COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/translations -P ${PROJECT_SOURCE_DIR}/translations/update.cmake)

# A short run of Sanguo's training, on files of its own, must beat the weights that it started from: an equal scores 33%.
add_test(NAME sanguo_reset COMMAND zhanqi-train-sanguo reset untrained.bin)
add_test(NAME sanguo_copy COMMAND ${CMAKE_COMMAND} -E copy untrained.bin trained.bin)
add_test(NAME sanguo_tune COMMAND zhanqi-train-sanguo tune trained.bin mobile-open quick 256 2000 1000 1)
add_test(NAME sanguo_training_test COMMAND zhanqi-train-sanguo match trained.bin mobile-open quick 150 untrained.bin 1)
set_tests_properties(sanguo_reset PROPERTIES FIXTURES_SETUP sanguo_untrained)
set_tests_properties(sanguo_copy PROPERTIES FIXTURES_REQUIRED sanguo_untrained FIXTURES_SETUP sanguo_copied)
set_tests_properties(sanguo_tune PROPERTIES FIXTURES_REQUIRED sanguo_copied FIXTURES_SETUP sanguo_trained)
set_tests_properties(sanguo_training_test PROPERTIES FIXTURES_REQUIRED sanguo_trained
    PASS_REGULAR_EXPRESSION "score (4[5-9]|[5-9][0-9]|100)\\.")

# Short runs of the programs that rate the levels and find the puzzles, on files of their own.
set(ladder ${PROJECT_SOURCE_DIR}/resources/ladders/gomoku.json)
add_test(NAME ladder_check_test COMMAND zhanqi-ladder check gomoku ${ladder} 4 4 4 1)
set_tests_properties(ladder_check_test PROPERTIES PASS_REGULAR_EXPRESSION "scored 1 .*foretold 0\\.9")
add_test(NAME puzzles_reset COMMAND ${CMAKE_COMMAND} -E rm -f found.jsonl)
add_test(NAME puzzle_finding_test COMMAND zhanqi-puzzles sanguo found.jsonl 6)
set_tests_properties(puzzles_reset PROPERTIES FIXTURES_SETUP no_puzzles)
set_tests_properties(puzzle_finding_test PROPERTIES FIXTURES_REQUIRED no_puzzles PASS_REGULAR_EXPRESSION "state in [23]")

foreach(bench window_bench library_bench frame_bench)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE zhanqi_window_driver)
endforeach()
# The linker takes the first copy of an inline function that it meets, so an unoptimised one would slow the product.
set_property(TARGET window_bench library_bench frame_bench zhanqi_window_driver zhanqi_test_support APPEND
    PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)
add_executable(review_bench bench/review_bench.cpp)
target_link_libraries(review_bench PRIVATE zhanqi_formats)
add_executable(start_bench bench/start_bench.cpp)
target_link_libraries(start_bench PRIVATE Qt6::Core)
