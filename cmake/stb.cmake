# stb_image, for PNG alone. It is a header, so the desktop and the browser compile the same decoder.
find_file(STB_IMAGE stb_image.h PATHS /usr/include /usr/local/include /opt/homebrew/include
          PATH_SUFFIXES stb REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(folder "${CMAKE_CURRENT_BINARY_DIR}/stb")
# In a subfolder, as the sources of SDL_image have another header of this name.
configure_file("${STB_IMAGE}" "${folder}/stb/stb_image.h" COPYONLY)
file(CONFIGURE OUTPUT "${folder}/stb_image.c" CONTENT "#include \"stb/stb_image.h\"\n")
add_library(sortie_stb STATIC "${folder}/stb_image.c")
target_include_directories(sortie_stb SYSTEM PUBLIC "${folder}")
target_compile_definitions(sortie_stb PRIVATE STB_IMAGE_IMPLEMENTATION STBI_ONLY_PNG STBI_NO_STDIO STBI_NO_LINEAR)
# Hidden, as Debian's Dear ImGui brings a shared copy with the same names.
set_target_properties(sortie_stb PROPERTIES C_VISIBILITY_PRESET hidden)
