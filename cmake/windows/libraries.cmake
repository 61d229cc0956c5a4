# The libraries that only Windows compiles. Those with a long configure step are listed by file.
find_package(Threads REQUIRED)
sortie_host_headers(CLI11::CLI11 CLI CLI.hpp)

set(SDL_SHARED OFF CACHE BOOL "")
set(SDL_TEST OFF CACHE BOOL "")
set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
add_subdirectory("${SORTIE_SOURCES}/libsdl2" libsdl2 EXCLUDE_FROM_ALL)
target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
get_target_property(sdl_headers SDL2-static INTERFACE_INCLUDE_DIRECTORIES)
set_target_properties(SDL2-static PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${sdl_headers}")

set(made "${PROJECT_BINARY_DIR}/configured-headers")
configure_file("${SORTIE_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt" "${made}/png/pnglibconf.h" COPYONLY)
sortie_compiled(sortie_png libpng1.6 SOURCES png*.c EXCEPT pngtest HEADERS . USES z)
target_include_directories(libpng1.6 SYSTEM PUBLIC "${made}/png")

sortie_compiled(sortie_minizip minizip SOURCES ioapi.c unzip.c zip.c HEADERS . DEFINES NOCRYPT USES z)

sortie_compiled(sortie_ogg libogg SOURCES src/*.c HEADERS include)
sortie_compiled(sortie_vorbis libvorbis SOURCES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisfile"
                HEADERS include USES sortie_ogg)
target_include_directories(libvorbis PRIVATE "${SORTIE_SOURCES}/libvorbis/lib")
sortie_compiled(sortie_opus opus SOURCES src/*.c celt/*.c silk/*.c silk/float/*.c EXCEPT "[a-z_]*(demo|compare)"
                HEADERS include DEFINES OPUS_BUILD USE_ALLOCA)
foreach(folder celt silk silk/float)
  target_include_directories(opus PRIVATE "${SORTIE_SOURCES}/opus/${folder}")
endforeach()
file(CREATE_LINK "${SORTIE_SOURCES}/opus/include" "${made}/opus" SYMBOLIC)

set(BUILD_LIBOUT123 OFF CACHE BOOL "")
add_subdirectory("${SORTIE_SOURCES}/mpg123/ports/cmake" mpg123 EXCLUDE_FROM_ALL)

# The game reads no FLAC and writes no MP3, so those parts of libsndfile only refuse.
file(CONFIGURE OUTPUT "${made}/sndfile/left_out.c" CONTENT [[
int flac_open() { return 1; }
int mpeg_l3_encoder_init() { return 1; }
int mpeg_l3_encoder_write_id3tag() { return 1; }
int mpeg_l3_encoder_set_quality() { return 1; }
int mpeg_l3_encoder_set_bitrate_mode() { return 1; }
int mpeg_l3_encoder_get_bitrate_mode() { return 1; }
]])
file(CONFIGURE OUTPUT "${made}/lame/lame.h" CONTENT "#define id3tag_genre_list(handler, cookie)\n")
function(sortie_configure_sndfile)
  foreach(fact COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN HAVE_EXTERNAL_XIPH_LIBS HAVE_MPEG HAVE_GMTIME HAVE_LRINT
               HAVE_LRINTF HAVE_STDINT_H HAVE_SSIZE_T HAVE_SYS_TYPES_H HAVE_UNISTD_H HAVE_IO_H OS_IS_WIN32
               USE_WINDOWS_API)
    set(${fact} 1)
  endforeach()
  set(PACKAGE_NAME libsndfile)
  set(SIZEOF_WCHAR_T_CODE "#define SIZEOF_WCHAR_T 2")
  set(SIZEOF_INT64_T_CODE "#define SIZEOF_INT64_T 8")
  configure_file("${SORTIE_SOURCES}/libsndfile/src/config.h.cmake" "${made}/sndfile/config.h")
endfunction()
sortie_configure_sndfile()
sortie_compiled(sortie_sndfile libsndfile SOURCES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c
                EXCEPT "test_|g72x_test|flac|mpeg_l3_encode|new" HEADERS include
                USES sortie_vorbis sortie_opus libmpg123)
target_sources(libsndfile PRIVATE "${made}/sndfile/left_out.c")
target_include_directories(libsndfile PRIVATE "${made}" "${made}/sndfile" "${SORTIE_SOURCES}/libsndfile/src"
                           "${SORTIE_SOURCES}/mpg123/src/libmpg123" "${SORTIE_SOURCES}/mpg123/src/include")

sortie_compiled(sortie_imgui imgui HEADERS . misc/cpp USES SDL2::SDL2
                SOURCES imgui*.cpp misc/cpp/*.cpp backends/imgui_impl_sdl.cpp backends/imgui_impl_sdl2.cpp)

# Under the names that pkg-config gives them elsewhere.
foreach(entry "minizip=sortie_minizip" "decoders=sortie_png;sortie_sndfile;freetype" "host_media=sortie_sndfile"
              "imgui=sortie_imgui")
  string(REGEX MATCH "^(.*)=(.*)$" matched "${entry}")
  add_library(PkgConfig::${CMAKE_MATCH_1} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(PkgConfig::${CMAKE_MATCH_1} INTERFACE ${CMAKE_MATCH_2})
endforeach()

if(SORTIE_TESTS)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
endif()
