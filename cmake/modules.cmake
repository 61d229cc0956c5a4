find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these, ccache preprocesses each file an extra time, and refuses the precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE_PROGRAM}")
endif()

# Compiles as one unit those of a target's sources that share a top folder, a ruleset or an app. Most
# of the work is in what they share, so this is several times faster. Their private names must differ.
function(sortie_join_folders target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(path "${source}" ABSOLUTE)
    get_filename_component(folder "${path}" DIRECTORY)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
    string(REGEX MATCH "^[^/]*(/(apps/|rulesets/)?[^/]*)?" folder "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes a joined source for a header, where a private type in a class would be a mistake.
  # It would also spend a fourteenth of its time collecting garbage, to save a fifth of its memory.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage --param=ggc-min-heapsize=1048576>)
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
  else()
    target_compile_options(${target} PRIVATE -pthread)  # A precompiled header needs one setting for all.
  endif()
  if(SORTIE_UNITY)
    sortie_join_folders(${target})
  endif()
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  # A failed assertion names its file, which should not say where the program was built.
  target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
  target_compile_definitions(${target} PRIVATE SORTIE_VERSION="${sortie_VERSION}")
  target_link_libraries(${target} PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
  sortie_warn(${target})
endfunction()

# For targets that are made of modules alone, as CMake wants a source for each.
set(SORTIE_NO_SOURCE "${PROJECT_BINARY_DIR}/empty.cpp" CACHE INTERNAL "")
file(CONFIGURE OUTPUT "${SORTIE_NO_SOURCE}" CONTENT "")

# sortie_precompile(TARGET HEADER...)
# Parses other people's headers once, for every module that names this target as its HEADERS.
function(sortie_precompile target)
  add_library(${target} OBJECT "${SORTIE_NO_SOURCE}")
  sortie_configure(${target})
  target_compile_options(${target} PRIVATE ${SORTIE_COLD_FLAGS})  # As the modules that use it have.
  if(SORTIE_UNITY)
    target_precompile_headers(${target} PRIVATE ${SORTIE_COMMON_HEADERS} ${ARGN})
  endif()
endfunction()

set(SORTIE_COMMON_HEADERS <algorithm> <any> <array> <atomic> <chrono> <filesystem> <fstream> <functional>
    <map> <memory> <optional> <set> <span> <string> <variant> <vector> <fmt/format.h> <nlohmann/json.hpp>)

# sortie_module(NAME FOLDERS pattern... [HOT pattern...] [HEADERS target] [USES target...] [HIDES target...])
# Makes sortie_NAME from the sources that are directly in those folders. Whatever links it gets all
# of its objects, even a ruleset's that nothing refers to, and all that it USES.
# Play spends its time in the HOT folders. The presets give those and the others different
# flags, so that the rules run quickly and the rest compiles quickly.
function(sortie_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "HEADERS" "FOLDERS;HOT;USES;HIDES")
  if(NOT module_HEADERS)
    set(module_HEADERS sortie_headers)
  endif()
  foreach(group FOLDERS HOT)
    list(TRANSFORM module_${group} APPEND "/*.cpp")
    if(module_${group})
      file(GLOB sources_${group} CONFIGURE_DEPENDS ${module_${group}})
      list(FILTER sources_${group} EXCLUDE REGEX "/fuzz/main\\.cpp$")
    endif()
  endforeach()
  add_library(sortie_${name} INTERFACE)
  foreach(group FOLDERS HOT)
    if(NOT sources_${group})
      continue()
    endif()
    string(REPLACE FOLDERS objects target "sortie_${name}_${group}")
    string(TOLOWER "${target}" target)
    add_library(${target} OBJECT ${sources_${group}})
    sortie_configure(${target})
    target_link_libraries(${target} PUBLIC ${module_USES} PRIVATE ${module_HIDES})
    target_link_libraries(sortie_${name} INTERFACE ${target})
    if(group STREQUAL HOT)
      # The linker keeps the first copy of an inline function that it meets, and it meets sources
      # before libraries. So hot code never calls a copy that was compiled as cold code.
      set(is_linked $<NOT:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,OBJECT_LIBRARY>>)
      target_sources(sortie_${name} INTERFACE $<${is_linked}:$<TARGET_OBJECTS:${target}>>)
      # GCC limits inlining by the size of a unit, and a joined one soon reaches that. Its vectoriser
      # copies small structs just after they are written, which stalls the processor.
      target_compile_options(${target} PRIVATE ${SORTIE_HOT_FLAGS}
        $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize --param=inline-unit-growth=1000>)
      continue()
    endif()
    target_link_libraries(sortie_${name} INTERFACE $<TARGET_OBJECTS:${target}>)
    target_compile_options(${target} PRIVATE ${SORTIE_COLD_FLAGS})
    if(SORTIE_UNITY)
      target_precompile_headers(${target} REUSE_FROM ${module_HEADERS})
    endif()
  endforeach()
endfunction()
