cmake_minimum_required(VERSION 3.21)
project(sortie VERSION 0.1.0 DESCRIPTION "Deterministic turn-based tactics" LANGUAGES CXX)

option(SORTIE_WITH_SDL "Build the window. Without it, the library and every command still work." ON)
option(SORTIE_TESTS "Build the tests" OFF)
option(SORTIE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SORTIE_WERROR "Treat warnings as errors" OFF)

include(cmake/modules.cmake)
include(cmake/embed.cmake)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

add_subdirectory(src)

if(SORTIE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
