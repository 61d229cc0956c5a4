# It needs no test library and no program, so that every sort of build can make it.
sortie_module(signature FOLDERS . USES sortie_lab)
add_executable(signature "${SORTIE_NO_SOURCE}")
target_link_libraries(signature PRIVATE sortie_signature)
sortie_warn(signature)
set_target_properties(signature PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(SORTIE_TESTS AND NOT SORTIE_SANITIZE)  # `compare` runs the sanitized one.
  add_test(NAME Signature.IsAsPinned
           COMMAND sh -c [["$0" 1 | diff -u "$1" -]] $<TARGET_FILE:signature> "${CMAKE_CURRENT_SOURCE_DIR}/pinned.txt")
else()
  set_target_properties(signature sortie_signature_objects PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(EMSCRIPTEN)
  # WebAssembly lacks the calls that start a bot program, and the signature starts none.
  target_link_options(signature PRIVATE -fexceptions -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
                      -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
  set_target_properties(signature PROPERTIES SUFFIX .cjs)
endif()
