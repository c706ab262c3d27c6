cmake_minimum_required(VERSION 3.25)
project(Zhanqi VERSION 0.2.0 LANGUAGES CXX)

# The registry. Each game is a folder of this name in core and one in views.
set(all_games siguo sanguo gomoku)
set(ZHANQI_GAMES ${all_games} CACHE STRING "The games to build. The tests need them all")
set(absent_games ${all_games})
list(REMOVE_ITEM absent_games ${ZHANQI_GAMES})

option(ZHANQI_BATCH "Compile sources in batches, with precompiled headers" ON)
option(ZHANQI_FUZZ "Build the libFuzzer targets, and everything under ASan and UBSan; needs Clang" OFF)
set(ZHANQI_OUTSIDE_CASES "" CACHE PATH "A folder of other people's files to test against; those tests skip without it")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
endif()
include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Svg LinguistTools)
find_package(GIF 5 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc data)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(ZHANQI_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Without contraction, a seed gives the same computer moves on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    # At -O3, g++ 12 reports overflows in std::string that cannot happen.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()
# Windows gives a thread 1 or 2 MiB of stack unless asked. This is what Linux gives.
set(stack_bytes 8388608)
if(MSVC)
    add_compile_options(/utf-8 /bigobj /Zc:preprocessor)
    add_link_options(/STACK:${stack_bytes})
elseif(MINGW)
    # GCC keeps AVX2 registers on the stack as if it were aligned for them, which on Windows it is not.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
    add_link_options(LINKER:--stack,${stack_bytes})
endif()
if(ZHANQI_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# Finds the files that match, without those of an absent game. Of NAME_windows.cpp and NAME_unix.cpp, it takes the one
# for this system.
function(zhanqi_glob list)
    file(GLOB_RECURSE ${list} RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${ARGN})
    foreach(game IN LISTS absent_games)
        list(FILTER ${list} EXCLUDE REGEX "(^|/)${game}/")
    endforeach()
    if(WIN32)
        list(FILTER ${list} EXCLUDE REGEX "_unix\\.cpp$")
    else()
        list(FILTER ${list} EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    return(PROPAGATE ${list})
endfunction()

function(zhanqi_precompile target)
    if(ZHANQI_BATCH)
        target_precompile_headers(${target} ${ARGN})
    endif()
endfunction()

# Runs moc with no include folders. It needs none for our classes, and reading Qt's headers is nearly all of its time.
function(zhanqi_moc source output)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::moc ${ARGN} ${source} -o ${output} DEPENDS ${source} VERBATIM)
endfunction()

# Compiles the sources of each folder as one, since most of a small file's time goes on its headers. So names in the
# unnamed namespaces of one folder must differ.
function(zhanqi_batch target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ZHANQI_BATCH} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        # The macros of <windows.h> must not reach other files.
        if(source MATCHES "_windows\\.cpp$")
            string(APPEND group _windows)
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Adds `std::vector<const TYPE*> LIST()` to the target. It calls `const TYPE& GETTER()` in the namespace of each game.
function(zhanqi_list_games target list type getter)
    list(TRANSFORM ZHANQI_GAMES REPLACE ".+" "namespace \\0 { const ${type}& ${getter}()@end@ }" OUTPUT_VARIABLE declarations)
    list(TRANSFORM ZHANQI_GAMES REPLACE ".+" "&\\0::${getter}()" OUTPUT_VARIABLE addresses)
    list(JOIN declarations "\n" declarations)
    list(JOIN addresses ", " addresses)
    set(end ";")
    file(CONFIGURE OUTPUT ${list}.cpp @ONLY CONTENT "#include <vector>
namespace zhanqi {
class ${type};
${declarations}
std::vector<const ${type}*> ${list}() { return {${addresses}}; }
}
")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${list}.cpp)
endfunction()

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(views)
add_subdirectory(dialogs)
add_subdirectory(app)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING AND NOT absent_games)
    enable_testing()
    add_subdirectory(tests)
endif()
