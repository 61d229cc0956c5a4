# The sortie program, and the modules that only it uses.
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)

sortie_module(lab USES sortie_api HIDES Threads::Threads)
sortie_embed(sortie_lab embedded_report_style "style=${PROJECT_SOURCE_DIR}/assets/report/style.css")
sortie_module(workshop USES sortie_lab Threads::Threads)
sortie_module(site USES sortie_lab HIDES PkgConfig::minizip)
set(runtime "${CMAKE_INSTALL_FULL_DATADIR}/sortie/web")
file(RELATIVE_PATH runtime_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${runtime}")
target_compile_definitions(sortie_site PRIVATE
  SORTIE_INSTALLED_RUNTIME="${runtime}" SORTIE_RUNTIME_FROM_PROGRAM="${runtime_from_program}")
sortie_module(cli USES sortie_lab sortie_site HIDES CLI11::CLI11)
set(licences "Sortie=${PROJECT_SOURCE_DIR}/LICENSE")

if(SORTIE_WITH_SDL)
  find_package(SDL2 2.0.18 REQUIRED)
  # Debian 12 ships a broken version file for these, so the compiler checks their versions.
  find_package(SDL2_image REQUIRED)
  find_package(SDL2_ttf REQUIRED)
  include(game.cmake)
  target_link_libraries(sortie_cli PRIVATE sortie_game)
  target_compile_definitions(sortie_cli PRIVATE SORTIE_WITH_SDL)
  if(INTER_LICENCE)
    list(APPEND licences "Inter=${INTER_LICENCE}")
  endif()
endif()

if(SORTIE_WITH_SDL AND CMAKE_EXPORT_COMPILE_COMMANDS)
  # Only the web build links this. Here it is for clangd and clang-tidy.
  sortie_module(web USES sortie_game)
  set_target_properties(sortie_web PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(SORTIE_WITH_SDL AND SORTIE_EDITOR)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86)
  sortie_module(platform/imgui USES sortie_platform PkgConfig::imgui HIDES SDL2::SDL2 SDL2_ttf::SDL2_ttf)
  sortie_module(editor USES sortie_game sortie_workshop sortie_platform_imgui)
  target_link_libraries(sortie_cli PRIVATE sortie_editor)
  target_compile_definitions(sortie_cli PRIVATE SORTIE_WITH_EDITOR)
  # It is linked statically, so its notice goes with the program.
  find_file(IMGUI_LICENCE NAMES libimgui-dev/copyright imgui/LICENSE.txt PATH_SUFFIXES share/doc share/licenses)
  if(IMGUI_LICENCE)
    list(APPEND licences "Dear ImGui=${IMGUI_LICENCE}")
  endif()
endif()

add_executable(sortie cli/main.cpp)
sortie_configure(sortie)
sortie_embed(sortie embedded_licences ${licences})
target_link_libraries(sortie PRIVATE sortie_cli CLI11::CLI11)
set_target_properties(sortie PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
