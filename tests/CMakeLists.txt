find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

sortie_module(support USES sortie_lab sortie_storage GTest::gmock GTest::gtest_main)
target_include_directories(sortie_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(sortie_support PRIVATE
  SORTIE_PROGRAM="$<TARGET_FILE:sortie>" SORTIE_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# sortie_tests(TARGET FOLDER...)
function(sortie_tests target)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${target} ${sources})
  sortie_configure(${target})
  target_link_libraries(${target} PRIVATE sortie_support)
  add_dependencies(${target} sortie)
endfunction()

sortie_tests(engine_tests core rules ai run formats api storage lab editor_model cli)
target_link_libraries(engine_tests PRIVATE rapidcheck sortie_cli sortie_editor_model sortie_reference)
gtest_discover_tests(engine_tests DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")

sortie_module(fuzz USES sortie_support)
sortie_tests(soak_tests soak)
target_link_libraries(soak_tests PRIVATE sortie_fuzz)
target_compile_definitions(soak_tests PRIVATE $<$<BOOL:${SORTIE_SANITIZE}>:SORTIE_SANITIZE>)
gtest_discover_tests(soak_tests DISCOVERY_TIMEOUT 60)

# Without SORTIE_FUZZ, this is here for clangd and clang-tidy.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/main.cpp)
sortie_configure(fuzzer)
target_link_libraries(fuzzer PRIVATE sortie_fuzz)
if(SORTIE_FUZZ)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  foreach(module core rules_grid rules_gridless run formats api lab)
    target_compile_options(sortie_${module} PRIVATE -fsanitize=fuzzer-no-link)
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
  sortie_tests(game_tests game ui audio)
  find_package(SDL2 REQUIRED)  # For its virtual gamepad.
  target_link_libraries(game_tests PRIVATE sortie_game SDL2::SDL2)
  gtest_discover_tests(game_tests DISCOVERY_TIMEOUT 60)
endif()

if(TARGET sortie_editor)
  sortie_tests(editor_tests editor)
  target_link_libraries(editor_tests PRIVATE sortie_editor SDL2::SDL2)
  gtest_discover_tests(editor_tests DISCOVERY_TIMEOUT 60)
endif()

add_test(NAME IncludeCheck.RefusesWhatItShould COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-includes-test")
