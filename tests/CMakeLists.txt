find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

sortie_precompile(sortie_test_headers <gmock/gmock.h> <gtest/gtest.h>)
target_link_libraries(sortie_test_headers PRIVATE GTest::gmock)
sortie_module(support FOLDERS support HEADERS sortie_test_headers USES sortie_tools GTest::gmock GTest::gtest_main)
target_include_directories(sortie_support_objects PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(sortie_support_objects PRIVATE
  SORTIE_PROGRAM="$<TARGET_FILE:sortie>" SORTIE_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# sortie_tests(TARGET FOLDERS pattern... [USES target...])
function(sortie_tests target)
  sortie_module(${target} HEADERS sortie_test_headers ${ARGN} USES sortie_support)
  add_executable(${target} "${SORTIE_NO_SOURCE}")
  sortie_warn(${target})
  target_link_libraries(${target} PRIVATE sortie_${target})
  add_dependencies(${target} sortie)
  gtest_discover_tests(${target} DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

sortie_tests(engine_tests FOLDERS base mechanics media storage engine engine/* rulesets rulesets/* run lab editor/* apps/cli
             USES rapidcheck sortie_cli sortie_reference)

target_compile_definitions(sortie_engine_tests_objects PRIVATE SORTIE_NIM="$<TARGET_FILE:sortie_nim>")
# At -Og, GCC 12 finds fault with its own <regex>, which the JSON Schema validator uses.
target_compile_options(sortie_engine_tests_objects PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

sortie_module(fuzz FOLDERS fuzz HEADERS sortie_test_headers USES sortie_support)
sortie_tests(soak_tests FOLDERS soak USES sortie_fuzz)
target_compile_definitions(sortie_soak_tests_objects PRIVATE $<$<BOOL:${SORTIE_SANITIZE}>:SORTIE_SANITIZE>)

# Without SORTIE_FUZZ, this is here for clangd and clang-tidy.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/main.cpp)
sortie_configure(fuzzer)
target_link_libraries(fuzzer PRIVATE sortie_fuzz)
if(SORTIE_FUZZ)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  foreach(module engine_hot engine_objects lab_objects report_objects tools_objects)
    target_compile_options(sortie_${module} PRIVATE -fsanitize=fuzzer-no-link)
    # Clang refuses a precompiled header that was made without that option.
    set_target_properties(sortie_${module} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
endif()

# It sees only what other projects see.
file(GLOB sources CONFIGURE_DEPENDS library/*.cpp)
add_executable(library_tests ${sources})
sortie_warn(library_tests)
target_include_directories(library_tests PRIVATE "${PROJECT_SOURCE_DIR}/examples")
target_link_libraries(library_tests PRIVATE sortie::sortie GTest::gmock GTest::gtest_main)
gtest_discover_tests(library_tests DISCOVERY_TIMEOUT 60)

if(SORTIE_WITH_SDL)
  find_package(SDL2 REQUIRED)  # For its virtual gamepad.
  sortie_tests(game_tests FOLDERS apps/game apps/game/own ui audio USES sortie_gallery SDL2::SDL2)
endif()

if(TARGET sortie_editor)
  sortie_tests(editor_tests FOLDERS apps/editor USES sortie_editor sortie_gallery SDL2::SDL2)
endif()

if(NOT SORTIE_SANITIZE)  # It runs none of the program.
  add_test(NAME IncludeCheck.RefusesWhatItShould COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-includes-test")
endif()
