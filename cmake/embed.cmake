# sortie_embed(TARGET FUNCTION name=file...)
# Compiles files into a target, where `sortie::FUNCTION()` lists them as `EmbeddedFile`s.
function(sortie_embed target function)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake")
  list(TRANSFORM ARGN REPLACE "^[^=]*=" "" OUTPUT_VARIABLE files)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DENTRIES=${ARGN}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${script}"
    COMMENT "Generating ${function}.cpp"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
                              SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Sets VARIABLE to a name=file entry for each file under FOLDER that matches PATTERN, in path order.
function(sortie_list_folder variable folder pattern)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/${pattern}")
  list(FILTER names EXCLUDE REGEX "(^|/)[.#~]")
  list(TRANSFORM names REPLACE "^(.+)$" "\\1=${folder}/\\1")
  set(${variable} "${names}" PARENT_SCOPE)
endfunction()
