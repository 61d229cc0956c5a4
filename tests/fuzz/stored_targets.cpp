#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "formats/encoding.hpp"
#include "formats/run/save.hpp"
#include "formats/seal.hpp"
#include "formats/settings.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

std::vector<std::string> sample_saves() {
    std::vector<std::string> saves;
    for (const std::string path :
         {"format-1/grid-save.json", "format-1/gridless-save.json", "arena-1/two-players-save.json",
          "run-1/options-save.json", "run-1/battle-run.json", "run-1/shop-run.json"}) {
        auto save = formats::Json::parse(read_file(test_file("frozen/" + path)));
        saves.push_back(save.dump(0));
        if (path.ends_with("shop-run.json")) continue;
        // Under other rules the stored state is believed, and only the invariants stand in the way.
        (save.contains("battle") ? save["battle"] : save)["rules"] = 0;
        saves.push_back(save.dump(0));
    }
    return saves;
}

/// With its checksum mended, as nothing else would be read past it.
std::string resealed(const std::string& text) {
    if (!formats::parse_json(text)) return text;
    auto save = formats::Json::parse(text, nullptr, false);
    return save.is_object() && !formats::seal(save) ? formats::json_text(save) : text;
}

void read_as_save(std::string_view input) {
    const auto loaded = formats::parse_any_save(resealed(formats::decode_text(input)));
    if (!loaded) return require(!loaded.error().message.empty(), "a refusal is explained");
    Random random = draws_for(input);
    visit_cases(
        *loaded, [&](const formats::LoadedBattle& save) { require_playable(save.battle, random); },
        [&](const formats::LoadedRun& save) { require_playable(save.run, random); });
}

std::vector<std::string> sample_settings() {
    return {read_file(test_file("frozen/profile-1/settings.json")), formats::settings_text({})};
}

void read_as_settings(std::string_view input) {
    const auto is_control = [](std::string_view name) { return !name.empty(); };
    const formats::ControlNames names{is_control, is_control};
    const auto settings = formats::parse_settings(formats::decode_text(input), names);
    if (!settings) return require(!settings.error().message.empty(), "a refusal is explained");
    const auto again = formats::parse_settings(formats::settings_text(*settings), names);
    require(again && *again == *settings, "settings load as they were saved");
    require(formats::with_changes({}, {}, *settings) == *settings, "changed settings are all kept");
}

}  // namespace

FuzzTarget saves_target() { return {"saves", sample_saves, read_as_save}; }
FuzzTarget settings_target() { return {"settings", sample_settings, read_as_settings}; }

}  // namespace sortie::testing
