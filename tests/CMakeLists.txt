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
set(CMAKE_AUTOMOC ON)
# Tests spend their time in the product, so optimising them only slows the build.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_library(zhanqi_test_support STATIC support/files.cpp support/siguo_scenario.cpp support/sanguo_scenario.cpp
    support/qq_writer.cpp)
target_link_libraries(zhanqi_test_support PUBLIC zhanqi_cli zhanqi_readers Qt6::Test)
target_compile_definitions(zhanqi_test_support PUBLIC
    ZHANQI_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" ZHANQI_PBRAIN="$<TARGET_FILE:pbrain-zhanqi>"
    ZHANQI_CLI="$<TARGET_FILE:zhanqi-cli>")
add_dependencies(zhanqi_test_support pbrain-zhanqi zhanqi-cli)
zhanqi_precompile(zhanqi_test_support PRIVATE <QTest> [["core/formats/records.h"]])

add_library(zhanqi_window_driver STATIC support/window_driver.cpp)
target_link_libraries(zhanqi_window_driver PUBLIC zhanqi_app zhanqi_test_support)
zhanqi_precompile(zhanqi_window_driver PRIVATE <QTest> <QtWidgets>)

function(zhanqi_add_tests support)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${support})
        zhanqi_precompile(${name} REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;ZHANQI_OUTSIDE=${outside}")
    endforeach()
endfunction()

set(outside "")
if(EXISTS "${ZHANQI_OUTSIDE_CASES}/qq-games.tar.xz")
    set(outside ${CMAKE_CURRENT_BINARY_DIR}/outside)
    file(ARCHIVE_EXTRACT INPUT ${ZHANQI_OUTSIDE_CASES}/qq-games.tar.xz DESTINATION ${outside})
    file(COPY ${ZHANQI_OUTSIDE_CASES}/ DESTINATION ${outside} NO_SOURCE_PERMISSIONS)
endif()

zhanqi_add_tests(zhanqi_test_support core/*_test.cpp cli/*_test.cpp)
zhanqi_add_tests(zhanqi_window_driver views/*_test.cpp app/*_test.cpp)
set_tests_properties(outside_files_test PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP  ")

add_test(NAME translations_test COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/translations -P ${PROJECT_SOURCE_DIR}/translations/update.cmake)

foreach(bench window_bench frame_bench)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE zhanqi_window_driver)
    zhanqi_precompile(${bench} REUSE_FROM zhanqi_window_driver)
endforeach()
add_executable(start_bench bench/start_bench.cpp)
target_link_libraries(start_bench PRIVATE Qt6::Core)
