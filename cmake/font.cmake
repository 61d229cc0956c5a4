# Finds the Inter font and its licence, which are built into the game. Set INTER_MEDIUM, INTER_BOLD
# and INTER_LICENCE to name the files yourself.
set(font_folders
    /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/inter /usr/share/fonts/inter
    /usr/share/fonts/rsms-inter-fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
    "$ENV{HOME}/Library/Fonts" /Library/Fonts)
find_file(INTER_MEDIUM NAMES Inter-Medium.otf Inter-Medium.ttf PATHS ${font_folders})
find_file(INTER_BOLD NAMES Inter-Bold.otf Inter-Bold.ttf PATHS ${font_folders})
if(NOT INTER_MEDIUM OR NOT INTER_BOLD)
  message(FATAL_ERROR "The Inter font was not found. Install it (Debian: fonts-inter), set "
                      "INTER_MEDIUM and INTER_BOLD to its files, or pass -DSORTIE_WITH_SDL=OFF.")
endif()

find_file(INTER_LICENCE NAMES copyright LICENSE.txt NO_DEFAULT_PATH
          PATHS /usr/share/doc/fonts-inter /usr/share/licenses/rsms-inter-fonts
                /usr/share/licenses/inter-font)
if(NOT INTER_LICENCE)
  message(WARNING "Inter's licence was not found. Set INTER_LICENCE before you pass this build on.")
endif()
