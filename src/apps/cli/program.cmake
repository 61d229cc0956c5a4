# The sortie program, and the modules that only it uses.
if(NOT WIN32)  # There they are compiled.
  include("${PROJECT_SOURCE_DIR}/cmake/system_libraries.cmake")
endif()

sortie_module(tools FOLDERS media/decoders lab/tune editor/draft editor/model rulesets/*/editor/model
              HOT lab/tune/search
              USES sortie_report Threads::Threads HIDES PkgConfig::decoders)
sortie_module(cli FOLDERS apps/cli apps/cli/packs apps/cli/site USES sortie_tools HIDES PkgConfig::minizip)
set(runtimes "${CMAKE_INSTALL_FULL_DATADIR}/sortie")
file(RELATIVE_PATH runtimes_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${runtimes}")
target_compile_definitions(sortie_cli_objects PRIVATE SORTIE_INSTALLED_RUNTIMES="${runtimes}"
  SORTIE_RUNTIMES_FROM_PROGRAM="$<IF:$<BOOL:${WIN32}>,runtimes,${runtimes_from_program}>")
set(licences "Sortie=${PROJECT_SOURCE_DIR}/LICENSE")

if(SORTIE_WITH_SDL)
  set(host_media_folder platform/desktop platform/${system})
  include(apps/game/game.cmake)
  target_link_libraries(sortie_platform_hot PRIVATE PkgConfig::host_media Threads::Threads)
  list(TRANSFORM chinese_fonts PREPEND "font=")
  sortie_embed(sortie_platform_hot embedded_chinese_fonts ${chinese_fonts})
  sortie_module(gallery FOLDERS apps/game/gallery USES sortie_game)
  target_link_libraries(sortie_cli INTERFACE sortie_gallery)
  target_compile_definitions(sortie_cli_objects PRIVATE SORTIE_WITH_SDL)
  sortie_module(player_main FOLDERS apps/player USES sortie_game)
  add_executable(player WIN32 "${SORTIE_NO_SOURCE}")
  target_link_libraries(player PRIVATE sortie_player_main)
  sortie_warn(player)
  set_target_properties(player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  find_file(STB_LICENCE NAMES libstb-dev/copyright PATH_SUFFIXES share/doc)
  if(STB_LICENCE)
    list(APPEND licences "stb_image=${STB_LICENCE}")
  endif()
  if(NOTO_LICENCE)
    list(APPEND licences "Noto Sans CJK=${NOTO_LICENCE}")
  endif()
  if(INTER_LICENCE)
    list(APPEND licences "Inter=${INTER_LICENCE}")
  endif()
endif()

if(SORTIE_WITH_SDL AND CMAKE_EXPORT_COMPILE_COMMANDS)
  # Only the web build links this. Here it is for clangd and clang-tidy.
  sortie_module(web FOLDERS apps/web USES sortie_game SDL2::SDL2)
  set_target_properties(sortie_web_objects PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(SORTIE_WITH_SDL AND SORTIE_EDITOR)
  sortie_module(editor FOLDERS platform/imgui editor rulesets/*/editor apps/editor apps/editor/panels
                USES sortie_game sortie_tools PkgConfig::imgui HIDES SDL2::SDL2 SDL2_ttf::SDL2_ttf)
  target_link_libraries(sortie_cli INTERFACE sortie_editor)
  target_compile_definitions(sortie_cli_objects PRIVATE SORTIE_WITH_EDITOR)
  # It is linked statically, so its notice goes with the program.
  find_file(IMGUI_LICENCE NAMES libimgui-dev/copyright imgui/LICENSE.txt PATH_SUFFIXES share/doc share/licenses)
  if(IMGUI_LICENCE)
    list(APPEND licences "Dear ImGui=${IMGUI_LICENCE}")
  endif()
endif()

sortie_module(main FOLDERS apps/cli/arguments USES sortie_cli HIDES CLI11::CLI11)
sortie_embed(sortie_main_objects embedded_licences ${licences})

# sortie_add_program(NAME [SOURCE...])
# The whole program, with any more rulesets that these sources register.
function(sortie_add_program name)
  add_executable(${name} WIN32 ${ARGN} "${SORTIE_NO_SOURCE}")
  target_link_libraries(${name} PRIVATE sortie_main)
  sortie_warn(${name})
endfunction()

sortie_add_program(sortie)
set_target_properties(sortie PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(WIN32)
  add_executable(sortie_console system/windows/console/main.cpp)
  sortie_warn(sortie_console)
  set_target_properties(sortie_console PROPERTIES OUTPUT_NAME sortie SUFFIX .com
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
