# It needs no test library and no program, so that every sort of build can make it.
add_executable(signature EXCLUDE_FROM_ALL main.cpp)
if(TARGET sortie_lab)
  target_link_libraries(signature PRIVATE sortie_lab)
else()
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/lab/sim/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/shards\\.cpp$")
  target_sources(signature PRIVATE ${sources})
  target_link_libraries(signature PRIVATE sortie_api)
endif()
sortie_configure(signature)
set_target_properties(signature PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(SORTIE_TESTS AND NOT SORTIE_SANITIZE)  # `compare` runs the sanitized one.
  set_target_properties(signature PROPERTIES EXCLUDE_FROM_ALL OFF)
  add_test(NAME Signature.IsAsPinned
           COMMAND sh -c [["$0" 1 | diff -u "$1" -]] $<TARGET_FILE:signature> "${CMAKE_CURRENT_SOURCE_DIR}/pinned.txt")
endif()
if(EMSCRIPTEN)
  # WebAssembly lacks the calls that start a bot program, and the signature starts none.
  target_link_options(signature PRIVATE -fexceptions -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
                      -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
  set_target_properties(signature PROPERTIES SUFFIX .cjs)
endif()
