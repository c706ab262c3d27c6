cmake_minimum_required(VERSION 3.25)
project(Zhanqi VERSION 0.1.0 LANGUAGES CXX)

option(ZHANQI_PRECOMPILE "Precompile the Qt headers; clang-tidy cannot read such a build" ON)
option(ZHANQI_FUZZ "Build the libFuzzer targets, and everything under ASan and UBSan; needs Clang" OFF)
set(ZHANQI_OUTSIDE_CASES "" CACHE PATH "A folder of other people's files to test against; those tests skip without it")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(ZHANQI_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Without contraction, a seed gives the same computer moves on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    # At -O3, g++ 12 reports overflows in std::string that cannot happen.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(ZHANQI_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

function(zhanqi_precompile target)
    if(ZHANQI_PRECOMPILE)
        target_precompile_headers(${target} ${ARGN})
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(views)
add_subdirectory(dialogs)
add_subdirectory(app)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
