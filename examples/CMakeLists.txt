# This folder builds inside Sortie's tests, and also as a project of its own, which you can copy.
cmake_minimum_required(VERSION 3.21)
project(sortie_examples LANGUAGES C CXX)

set(SORTIE_GIT "" CACHE STRING "Fetch Sortie from this git URL, in place of an installed one")
set(SORTIE_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(SORTIE_GIT)
  include(FetchContent)
  FetchContent_Declare(sortie GIT_REPOSITORY "${SORTIE_GIT}" GIT_TAG "${SORTIE_TAG}")
  FetchContent_MakeAvailable(sortie)
elseif(NOT TARGET sortie::sortie)
  find_package(sortie 0.1 REQUIRED)
endif()

enable_testing()
# Each exits with 0 only if what it shows came out as it should.
foreach(source battle.cpp bot.cpp nim.cpp from_c.c)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE sortie::sortie)
  add_test(NAME Example.${name} COMMAND ${name})
endforeach()

find_program(PYTHON python3 REQUIRED)
# Python cannot load a library that was built with sanitizers.
if(NOT SORTIE_SANITIZE)
  add_test(NAME Example.from_ctypes
           COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/from_ctypes.py" $<TARGET_FILE:sortie::sortie>)
endif()
if(TARGET sortie)
  # A ruleset of your own is compiled with the program, so this needs Sortie's source.
  sortie_add_program(sortie_nim nim_ruleset.cpp)

  add_test(NAME Example.agent COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/agent.py" $<TARGET_FILE:sortie>)

  set(smallest_run "${CMAKE_CURRENT_SOURCE_DIR}/smallest-run.toml")
  add_test(NAME Example.smallest_run_is_valid COMMAND sortie check "${smallest_run}")
  set_tests_properties(Example.smallest_run_is_valid PROPERTIES FAIL_REGULAR_EXPRESSION "warning:")
  add_test(NAME Example.smallest_run_is_won COMMAND sortie sim "${smallest_run}" --runs 20 --json)
  set_tests_properties(Example.smallest_run_is_won PROPERTIES PASS_REGULAR_EXPRESSION
                       [["wins":[1-9][0-9]*,"draws":0,"invariant_failures":0]])
endif()
