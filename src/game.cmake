# The game in a window, which the program and the web runtime share. Its includer has found SDL.
include("${PROJECT_SOURCE_DIR}/cmake/font.cmake")

sortie_module(platform WITHOUT imgui USES sortie_core
              HIDES SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
sortie_list_folder(art "${PROJECT_SOURCE_DIR}/assets/art" "*.svg")
sortie_embed(sortie_platform embedded_art ${art})
sortie_embed(sortie_platform embedded_fonts "medium=${INTER_MEDIUM}" "bold=${INTER_BOLD}")
sortie_module(ui USES sortie_platform)
sortie_module(audio USES sortie_core)
sortie_module(game USES sortie_ui sortie_audio sortie_api)
