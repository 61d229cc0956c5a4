# A ruleset is found by its folder, and registers itself. tools/check-includes holds the includes
# to the order in docs/architecture.md.
sortie_precompile(sortie_headers)
sortie_module(engine FOLDERS schema schema/edit storage media mechanics/format engine engine/protocol rulesets/* rulesets/*/format run/format storage/saves
              HOT base mechanics rulesets/*/geometry rulesets/*/rules rulesets/*/ai rulesets/*/ai/solver run/rules
              HIDES tomlplusplus::tomlplusplus pugixml::pugixml sortie_utf8proc)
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

if(EMSCRIPTEN)
  include(apps/game/game.cmake)
  include(apps/web/runtime.cmake)
else()
  include(engine/library/library.cmake)
  if(SORTIE_WITH_PROGRAM)
    include(apps/cli/program.cmake)
  endif()
endif()
if(NOT TARGET sortie)
  set_target_properties(sortie_lab_objects PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
