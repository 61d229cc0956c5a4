# Emscripten's own toolchain file, from wherever emcc is.
find_program(EMCC emcc REQUIRED)
file(REAL_PATH "${EMCC}" emcc)
get_filename_component(emcc_folder "${emcc}" DIRECTORY)
find_file(EMSCRIPTEN_TOOLCHAIN cmake/Modules/Platform/Emscripten.cmake
          PATHS "${emcc_folder}" /usr/share/emscripten REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
include("${EMSCRIPTEN_TOOLCHAIN}")
# Newer versions give 64 KB, which is less than loading a save needs. All of them know this name.
set(CMAKE_EXE_LINKER_FLAGS_INIT -sTOTAL_STACK=5242880)
# Fonts, notices and header-only libraries are the host's.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
