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

# Cuts Noto Sans CJK down to the characters of the shipped Chinese text, and lists the two files that
# this makes in chinese_fonts. The whole font is forty times as large.
set(noto_folders /usr/share/fonts/opentype/noto /usr/share/fonts/noto-cjk /usr/share/fonts/google-noto-sans-cjk-fonts)
find_file(NOTO_MEDIUM NAMES NotoSansCJK-Regular.ttc PATHS ${noto_folders} ${font_folders})
find_file(NOTO_BOLD NAMES NotoSansCJK-Bold.ttc PATHS ${noto_folders} ${font_folders})
find_file(NOTO_LICENCE NAMES copyright LICENSE NO_DEFAULT_PATH
          PATHS /usr/share/doc/fonts-noto-cjk /usr/share/licenses/noto-fonts-cjk)
find_program(HB_SUBSET hb-subset)
if(NOT NOTO_MEDIUM OR NOT NOTO_BOLD OR NOT HB_SUBSET)
  message(FATAL_ERROR "Noto Sans CJK or hb-subset was not found. Install them (Debian: fonts-noto-cjk "
                      "and libharfbuzz-bin), or pass -DSORTIE_WITH_SDL=OFF.")
endif()
file(GLOB chinese_texts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/zh.po"
     "${PROJECT_SOURCE_DIR}/packs/*/languages/zh.po")
list(TRANSFORM chinese_texts PREPEND "--text-file=" OUTPUT_VARIABLE text_options)
set(chinese_fonts)
foreach(weight medium bold)
  string(TOUPPER "NOTO_${weight}" whole)
  set(part "${CMAKE_CURRENT_BINARY_DIR}/chinese-${weight}.otf")
  add_custom_command(
    OUTPUT "${part}"
    COMMAND "${HB_SUBSET}" "${${whole}}" --face-index=2 ${text_options} --layout-features= "--output-file=${part}"
    DEPENDS ${chinese_texts}
    COMMENT "Generating chinese-${weight}.otf"
    VERBATIM)
  list(APPEND chinese_fonts "${part}")
endforeach()
