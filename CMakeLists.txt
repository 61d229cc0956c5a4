cmake_minimum_required(VERSION 3.21)
project(sortie VERSION 0.1.0 DESCRIPTION "Deterministic turn-based tactics" LANGUAGES CXX)

option(SORTIE_WITH_SDL "Build the window. Without it, the library and every command still work." ON)
option(SORTIE_EDITOR "With the window, build the editor too. It needs Dear ImGui." ON)
option(SORTIE_TESTS "Build the tests" OFF)
option(SORTIE_BENCH "Build the benchmarks" OFF)
option(SORTIE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SORTIE_UNITY "Compile each folder as one unit" ON)
option(SORTIE_WERROR "Treat warnings as errors" OFF)

include(cmake/modules.cmake)
include(cmake/embed.cmake)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(src)

if(SORTIE_TESTS OR SORTIE_BENCH)
  add_library(sortie_reference STATIC tests/reference/enumeration.cpp)
  sortie_configure(sortie_reference)
  target_include_directories(sortie_reference PUBLIC tests)
  target_link_libraries(sortie_reference PUBLIC sortie_rules_grid)
endif()

if(SORTIE_BENCH)
  add_subdirectory(bench)
endif()

if(SORTIE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
