find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

# Compiles a target's sources a folder at a time. Most of the work is in the headers that they
# share, so this is several times faster. Names that are private to a file must differ in a folder.
function(sortie_join_folders target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(path "${source}" ABSOLUTE)
    get_filename_component(folder "${path}" DIRECTORY)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes a joined source for a header, where a private type in a class would be a mistake.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Gives a target our warnings and sanitizers.
function(sortie_warn target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  if(SORTIE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(SORTIE_SANITIZE)
    set(flags -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${flags})
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE ${flags})
  endif()
endfunction()

# Gives a target those, and the language level and headers that all of ours share.
function(sortie_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Any of these libraries may end up in a shared one, which should show only its own interface.
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  endif()
  if(SORTIE_UNITY)
    sortie_join_folders(${target})
  endif()
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  # A failed assertion names its file, which should not say where the program was built.
  target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
  sortie_warn(${target})
endfunction()

# sortie_module(FOLDER [WITHOUT subfolder] [USES target...] [HIDES target...])
# Makes the library sortie_FOLDER from the sources under that folder. It passes on what it USES to
# those who link it, and keeps what it HIDES to itself.
function(sortie_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "WITHOUT" "USES;HIDES")
  string(REPLACE "/" "_" target "sortie_${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(module_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${folder}/${module_WITHOUT}/")
  endif()
  add_library(${target} STATIC ${sources})
  sortie_configure(${target})
  target_link_libraries(${target} PUBLIC ${module_USES} PRIVATE ${module_HIDES})
endfunction()
