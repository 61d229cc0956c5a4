# A ruleset is found by its folder, and registers itself. tools/check-includes holds the includes
# to the order in docs/architecture.md.
sortie_precompile(sortie_headers)
if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()
sortie_module(engine FOLDERS system/${system} schema schema/edit storage media mechanics/format engine engine/protocol rulesets/* rulesets/*/format run/format storage/saves
              HOT base mechanics rulesets/*/geometry rulesets/*/rules rulesets/*/ai rulesets/*/ai/solver run/rules
              HIDES tomlplusplus::tomlplusplus pugixml::pugixml sortie_utf8proc)
# The searches gain from -O3, at which GCC 12 sees an overlap wherever a literal is joined to a string.
target_compile_options(sortie_engine_hot PRIVATE
  $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3 -Wno-restrict>)
if(WIN32)
  target_link_libraries(sortie_engine INTERFACE $<TARGET_OBJECTS:sortie_resources>)
  add_dependencies(sortie_engine_objects sortie_resources)
  target_link_options(sortie_engine INTERFACE LINKER:--wrap=mbrtowc)  # See system/windows/utf8.cpp.
endif()
sortie_list_folder(packs "${PROJECT_SOURCE_DIR}/packs" "*.toml")
sortie_list_folder(pictures "${PROJECT_SOURCE_DIR}/packs" "*.svg")
sortie_list_folder(translations "${PROJECT_SOURCE_DIR}/packs" "*.po")
sortie_embed(sortie_engine_objects embedded_packs ${packs})
sortie_embed(sortie_engine_objects embedded_media ${pictures} ${translations})
sortie_list_folder(languages "${PROJECT_SOURCE_DIR}/assets/languages" "*.po")
sortie_embed(sortie_engine_objects embedded_languages ${languages})
sortie_list_folder(rules "${CMAKE_CURRENT_SOURCE_DIR}/rulesets" "*.toml")
sortie_embed(sortie_engine_objects embedded_rules ${rules})

sortie_module(lab FOLDERS lab lab/sim rulesets/*/lab run/lab USES sortie_engine)
sortie_embed(sortie_lab_objects embedded_template "template=${PROJECT_SOURCE_DIR}/assets/languages/sortie.pot")

sortie_module(report FOLDERS lab/report USES sortie_lab)
sortie_embed(sortie_report_objects embedded_report_style "style=${PROJECT_SOURCE_DIR}/assets/report/style.css")

if(SORTIE_PYTHON)
  include(apps/python/module.cmake)
endif()
if(EMSCRIPTEN)
  include(apps/game/game.cmake)
  include(apps/web/runtime.cmake)
else()
  if(NOT WIN32)
    include(engine/library/library.cmake)
  endif()
  if(SORTIE_WITH_PROGRAM)
    include(apps/cli/program.cmake)
  endif()
endif()
if(NOT TARGET sortie)
  set_target_properties(sortie_lab_objects sortie_report_objects PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
