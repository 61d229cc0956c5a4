# The libraries that both the browser and Windows need, compiled from Debian's sources, under the
# names that find_package gives them.
set(SORTIE_SOURCES "${PROJECT_SOURCE_DIR}/build/sources" CACHE PATH "Holds the sources that tools/setup.sh fetches")
if(NOT EXISTS "${SORTIE_SOURCES}/utf8proc")
  message(FATAL_ERROR "${SORTIE_SOURCES} lacks the sources of SDL. tools/runtime fetches them.")
endif()

# The host's include folder also has the host's C library, so each is reached through a link.
function(sortie_host_headers target folder header)
  find_path(${folder}_HEADERS "${folder}/${header}" PATHS /usr/include /usr/local/include /opt/homebrew/include
            REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/headers")
  file(CREATE_LINK "${${folder}_HEADERS}/${folder}" "${PROJECT_BINARY_DIR}/headers/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE "${PROJECT_BINARY_DIR}/headers")
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

sortie_host_headers(fmt::fmt fmt core.h FMT_HEADER_ONLY)
sortie_host_headers(nlohmann_json::nlohmann_json nlohmann json.hpp)
sortie_host_headers(tomlplusplus::tomlplusplus toml++ toml.h)

# sortie_compiled(NAME FOLDER SOURCES pattern... [EXCEPT regex] HEADERS folder... [DEFINES ...] [USES target...])
function(sortie_compiled name folder)
  cmake_parse_arguments(PARSE_ARGV 2 library "" "EXCEPT" "SOURCES;HEADERS;DEFINES;USES")
  list(TRANSFORM library_SOURCES PREPEND "${SORTIE_SOURCES}/${folder}/")
  list(TRANSFORM library_HEADERS PREPEND "${SORTIE_SOURCES}/${folder}/")
  file(GLOB sources ${library_SOURCES})
  if(library_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/(${library_EXCEPT})[^/]*$")
  endif()
  add_library(${folder} STATIC ${sources})
  add_library(${name} ALIAS ${folder})
  target_include_directories(${folder} SYSTEM BEFORE PUBLIC ${library_HEADERS})
  target_compile_definitions(${folder} PRIVATE ${library_DEFINES})
  target_compile_options(${folder} PRIVATE -w)
  target_link_libraries(${folder} PUBLIC ${library_USES})
endfunction()

if(EMSCRIPTEN)
  set(sdl_parts . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo dynapi events file
      filesystem/emscripten haptic haptic/dummy hidapi joystick joystick/emscripten joystick/virtual
      libm loadso/dlopen locale locale/emscripten misc misc/emscripten power power/emscripten render
      render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer
      timer/unix video video/dummy video/emscripten video/yuv2rgb)
  list(TRANSFORM sdl_parts REPLACE "^(.+)$" "src/\\1/*.c")
  sortie_compiled(SDL2::SDL2 libsdl2 SOURCES ${sdl_parts} HEADERS include)
else()
  include("${CMAKE_CURRENT_LIST_DIR}/windows/libraries.cmake")
endif()

# From version 2.8, SDL_image has its sources in subfolders.
sortie_compiled(SDL2_image::SDL2_image libsdl2-image SOURCES IMG*.c src/IMG*.c HEADERS . include src USES SDL2::SDL2
  DEFINES LOAD_SVG SDL_IMAGE_USE_COMMON_BACKEND SDL_IMAGE_SAVE_PNG=$<BOOL:${WIN32}> SDL_IMAGE_SAVE_JPG=0)

sortie_compiled(Freetype::Freetype freetype HEADERS include
  SOURCES src/base/ftbase.c src/base/ftbbox.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c
          src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/autofit/autofit.c
          src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c
          src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
  DEFINES FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=\"${CMAKE_CURRENT_LIST_DIR}/freetype_modules.h\"")
if(WIN32)
  target_compile_definitions(libsdl2-image PRIVATE LOAD_PNG)  # It then writes them too.
  target_link_libraries(libsdl2-image PUBLIC sortie_png)
  # Its own zlib would clash with the one that the other libraries use.
  target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
  target_link_libraries(freetype PUBLIC z)
endif()

sortie_compiled(SDL2_ttf::SDL2_ttf libsdl2-ttf SOURCES SDL_ttf.c HEADERS . USES SDL2::SDL2 Freetype::Freetype)

sortie_compiled(pugixml::pugixml pugixml SOURCES src/pugixml.cpp HEADERS src DEFINES PUGIXML_NO_XPATH)
sortie_compiled(sortie_utf8proc utf8proc SOURCES utf8proc.c HEADERS .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
