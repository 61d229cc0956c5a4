# Emscripten's own toolchain file, from wherever emcc is.
find_program(EMCC emcc REQUIRED)
file(REAL_PATH "${EMCC}" emcc)
get_filename_component(emcc_folder "${emcc}" DIRECTORY)
find_file(EMSCRIPTEN_TOOLCHAIN cmake/Modules/Platform/Emscripten.cmake
          PATHS "${emcc_folder}" /usr/share/emscripten REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
include("${EMSCRIPTEN_TOOLCHAIN}")
# Fonts, notices and header-only libraries are the host's.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
