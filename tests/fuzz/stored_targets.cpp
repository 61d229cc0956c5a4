#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/overloaded.hpp"
#include "editor/draft/unsaved_work.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "lab/report/statistics.hpp"
#include "lab/report/summary.hpp"
#include "lab/sim/shards.hpp"
#include "run/format/game.hpp"
#include "run/format/save.hpp"
#include "schema/checksum.hpp"
#include "sortie/parts/hash.hpp"
#include "storage/profile.hpp"
#include "storage/settings.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

std::vector<std::string> sample_saves() {
    std::vector<std::string> saves;
    for (const std::string path :
         {"format-1/grid-save.json", "format-1/gridless-save.json", "arena-1/two-players-save.json",
          "run-1/options-save.json", "run-1/battle-run.json", "run-1/shop-run.json"}) {
        auto save = Json::parse(read_file(test_file("frozen/" + path)));
        saves.push_back(save.dump(0));
        if (path.ends_with("shop-run.json")) continue;
        // Under other rules the stored state is believed, and only the invariants stand in the way.
        (save.contains("battle") ? save["battle"] : save)["rules"] = 0;
        saves.push_back(save.dump(0));
    }
    return saves;
}

/// With its checksum mended, as nothing else would be read past it.
std::string with_new_checksum(const std::string& text) {
    if (!parse_json(text)) return text;
    auto save = Json::parse(text, nullptr, false);
    return save.is_object() && !add_checksum(save) ? json_text(save) : text;
}

void read_as_save(std::string_view input) {
    const auto loaded = parse_any_save(with_new_checksum(normalised_text(input)));
    if (!loaded) return require(!loaded.error().message.empty(), "a refusal is explained");
    Random random = draws_for(input);
    std::visit([&](const auto& game) { require_playable(game, random); }, loaded->game);
}

bool is_control(std::string_view name) { return !name.empty(); }
constexpr ControlNames any_controls{is_control, is_control};

std::vector<std::string> sample_settings() {
    return {read_file(test_file("frozen/profile-1/settings.json")), settings_text({})};
}

void read_as_settings(std::string_view input) {
    const auto settings = parse_settings(normalised_text(input), any_controls);
    if (!settings) return require(!settings.error().message.empty(), "a refusal is explained");
    const auto again = parse_settings(settings_text(*settings), any_controls);
    require(again && *again == *settings, "settings load as they were saved");
    require(with_changes({}, {}, *settings) == *settings, "changed settings are all kept");
}

std::vector<std::string> sample_progress() {
    return {read_file(test_file("frozen/profile-1/progress.json"))};
}

void read_as_progress(std::string_view input) {
    const ScratchFolder folder;
    folder.write("progress.json", std::string(input));
    Profile profile(folder.path(), any_controls);
    const bool was_refused = !profile.notices().empty();
    const bool is_saved = !profile.complete("Pack/lesson/new");
    require(is_saved || was_refused, "progress that was read can be added to");

    const Profile again(folder.path(), any_controls);
    require(again.has_completed("Pack/lesson/new") == is_saved, "progress loads as it was saved");
    const std::vector<std::string> names = folder.names();
    require(!was_refused || std::any_of(names.begin(), names.end(),
                                        [&](const std::string& name) {
                                            return read_file(folder.path(name)) == input;
                                        }),
            "a file that is refused is kept");
}

/// Each is a whole study, so that it merges alone.
std::vector<std::string> sample_shards() {
    std::vector<std::string> shards;
    for (const std::string path : {"shard-1/1-shard.json", "run-1/runs.json"}) {
        auto shard = Json::parse(read_file(test_file("frozen/" + path)))["shard"];
        lab::Count games = 0;
        for (const auto& tally : shard["tallies"][0]) games += tally["games"].get<lab::Count>();
        shard["index"] = shard["count"] = 1;
        shard["study"]["battles"] = games;
        for (const char* sweep : {"", "units.a.hp"}) {
            shard["study"]["sweep"] = sweep;
            shards.push_back(Json{{"shard", shard}}.dump(0));
        }
    }
    return shards;
}

void read_as_shard(std::string_view input) {
    const ScratchFolder folder;
    const auto results =
        lab::merge_shards({folder.write("shard.json", with_new_checksum(normalised_text(input)))});
    if (!results) return require(!results.error().message.empty(), "a refusal is explained");
    for (const std::vector<lab::Tally>& tallies : results->tallies) {
        const lab::WinRate wins = lab::win_rate(lab::total_of(tallies));
        require(0 <= wins.interval.low && wins.interval.low <= wins.rate &&
                    wins.rate <= wins.interval.high && wins.interval.high <= 1,
                "a win rate lies in its interval, between 0 and 1");
    }
    require(!lab::summary_text(*results).empty() &&
                parse_json(json_text(lab::summary_json(*results))) &&
                lab::summary_html(*results).find("<script") == std::string::npos,
            "results can be reported in each form");
}

/// Without the heading and the checksum, which `read_as_unsaved_work` puts in front.
std::vector<std::string> sample_unsaved_work() {
    const std::string work = read_file(test_file("frozen/workshop-1/unsaved.draft"));
    return {work.substr(work.find('\n', work.find('\n') + 1) + 1),
            "9\npack.toml\n-\n6\nhp = 1\n11\nmore/a.toml\n6\nhp = 2\n-\n"};
}

void read_as_unsaved_work(std::string_view input) {
    using namespace edit;
    Hasher checksum;
    checksum.text("fields", input);
    const std::string sealed =
        "sortie draft 1\n" + hash_text(checksum.digest()) + "\n" + std::string(input);
    for (const bool is_folder : {false, true}) {
        static_cast<void>(parse_work(input, is_folder));
        const auto work = parse_work(sealed, is_folder);
        if (!work) continue;
        for (const UnsavedFile& file : *work)
            require(
                !file.name.starts_with('/') && ("/" + file.name).find("/.") == std::string::npos,
                "unsaved work names no file outside its pack");
        const auto again = parse_work(work_bytes(*work), is_folder);
        require(again && work_bytes(*again) == work_bytes(*work), "work loads as it was kept");
    }
}

}  // namespace

FuzzTarget saves_target() { return {"saves", sample_saves, read_as_save}; }
FuzzTarget settings_target() { return {"settings", sample_settings, read_as_settings}; }
FuzzTarget progress_target() { return {"progress", sample_progress, read_as_progress}; }
FuzzTarget shards_target() { return {"shards", sample_shards, read_as_shard}; }
FuzzTarget drafts_target() { return {"drafts", sample_unsaved_work, read_as_unsaved_work}; }

}  // namespace sortie::testing
