# The game in a window, which the program and the web runtime share. Its includer has found SDL
# and FreeType, and supplies platform/host_media.hpp.
include("${PROJECT_SOURCE_DIR}/cmake/font.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/stb.cmake")

sortie_module(platform HOT platform ${host_media_folder} USES sortie_engine
              HIDES SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Freetype::Freetype sortie_stb)
sortie_list_folder(art "${PROJECT_SOURCE_DIR}/assets/art" "*.svg")
sortie_embed(sortie_platform_hot embedded_art ${art})
sortie_embed(sortie_platform_hot embedded_fonts "medium=${INTER_MEDIUM}" "bold=${INTER_BOLD}")
sortie_module(game FOLDERS ui view view/* rulesets/*/view run/view apps/game HOT audio USES sortie_platform)
