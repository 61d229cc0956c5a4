# The game in a window, which the program and the web runtime share. Its includer has found SDL
# and FreeType, and supplies platform/host_media.hpp.
include("${PROJECT_SOURCE_DIR}/cmake/font.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/stb.cmake")

sortie_module(platform WITHOUT "(imgui|desktop)" USES sortie_core
              HIDES SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Freetype::Freetype sortie_stb)
sortie_list_folder(art "${PROJECT_SOURCE_DIR}/assets/art" "*.svg")
sortie_embed(sortie_platform embedded_art ${art})
sortie_embed(sortie_platform embedded_fonts "medium=${INTER_MEDIUM}" "bold=${INTER_BOLD}")
sortie_module(ui USES sortie_platform)
sortie_module(audio USES sortie_core)
sortie_module(game USES sortie_ui sortie_audio sortie_storage)
