#include "lab/sim/shards.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "lab/sim/member_json.hpp"
#include "schema/checksum.hpp"
#include "storage/files.hpp"

namespace sortie::lab {
namespace {

struct ShardData {
    Count format = shard_format;
    Count index = 0;
    Count count = 0;
    Study study;
    std::vector<std::vector<Tally>> tallies;
};
auto members_of(const ShardData& /*data*/) {
    return std::tuple{Member{"format", &ShardData::format}, Member{"index", &ShardData::index},
                      Member{"count", &ShardData::count}, Member{"study", &ShardData::study},
                      Member{"tallies", &ShardData::tallies}};
}

Error refusal(std::string message) { return {"bad-shard", std::move(message)}; }

/// Whether its parts fit together, as the reports take for granted.
bool is_coherent(const ShardData& data) {
    const std::vector<Variant>& variants = data.study.variants;
    if (data.index < 1 || data.index > data.count || data.count > max_shards) return false;
    if (data.study.battles > max_battles) return false;
    if (variants.empty() || data.tallies.size() != variants.size()) return false;
    if (variants.size() % data.study.columns() != 0) return false;
    const std::size_t encounters = variants.front().encounters.size();
    for (std::size_t i = 0; i < variants.size(); ++i) {
        if (variants[i].encounters.size() != encounters || data.tallies[i].size() != encounters)
            return false;
        for (const EncounterMap& layout : variants[i].layouts) {
            if (!is_possible(layout)) return false;
        }
        for (std::size_t place = 0; place < encounters; ++place) {
            const Tally& tally = data.tallies[i][place];
            if (!is_possible(variants[i].encounters[place]) || !is_possible(tally) ||
                tally.games > data.study.battles || tally.games != data.tallies[0][place].games)
                return false;
        }
    }
    return encounters > 0;
}

/// Format 1 compared HP in lost games too. Its counts hold only where no game was lost.
void migrate_hp_changes(std::vector<std::vector<Tally>>& tallies) {
    for (std::size_t i = 1; i < tallies.size(); ++i) {
        const std::size_t encounters = std::min(tallies[i].size(), tallies[i - 1].size());
        for (std::size_t place = 0; place < encounters; ++place) {
            const Tally& before = tallies[i - 1][place];
            Tally& after = tallies[i][place];
            if (before.wins == before.games && after.wins == after.games) {
                after.shared_wins = {after.games, before.hp_lost, after.hp_lost};
            } else {
                after.hp_changes = {};
            }
        }
    }
}

/// On failure, what is wrong with the file, to follow its name.
Result<ShardData, std::string> shard_in(const Node& json) {
    const Node* node = json.find("shard");
    if (node == nullptr) return std::string("is not the output of 'sortie sim --shard I/N --json'");
    ShardData data;
    const bool is_whole = MemberJson::read(*node, data);
    if (data.format > shard_format)
        return fmt::format("has format {}, from a newer version of Sortie", data.format);
    if (!has_valid_checksum(json)) return std::string("is damaged: its checksum does not match");
    if (data.format == 1) migrate_hp_changes(data.tallies);
    if (!is_whole || !is_coherent(data))
        return std::string("is damaged: its parts do not fit together");
    return data;
}

Count games_due(const ShardData& data) {
    const Shard shard{data.index, data.count};
    return shard.end_game(data.study.battles) - shard.first_game(data.study.battles);
}

Result<ShardData> read_shard(const std::string& path) {
    const auto about = [&](const std::string& fault) {
        return refusal(in_quotes(path) + " " + fault);
    };
    const auto text = read_text_file(path, max_shard_bytes);
    if (!text) return text.error();
    if (trimmed(*text).empty()) return about("is empty, so its shard has not finished");
    const auto json = parse_json(*text);
    if (!json) return about("is cut short, damaged or not JSON: " + json.error());
    auto data = shard_in(*json);
    if (!data) return about(data.error());

    Count games = 0;
    for (const Tally& tally : data->tallies.front()) games += tally.games;
    if (games != games_due(*data))
        return about(fmt::format("stopped after {} of its {} {}s; run it again", games,
                                 games_due(*data), data->study.game_noun()));
    return std::move(*data);
}

/// How a shard's study differs from the first one's; empty if it does not.
std::string difference(const ShardData& shard, const ShardData& first) {
    if (shard.count != first.count)
        return fmt::format("it is one of {} shards, not of {}", shard.count, first.count);
    const Json own = MemberJson::write(shard.study);
    const Json wanted = MemberJson::write(first.study);
    for (const auto& [key, value] : own.items()) {
        if (value == wanted[key]) continue;
        if (key == "variants")
            return "its packs, encounters or swept values differ, or another release wrote it";
        return fmt::format("it has {} {}, not {}", key, json_text(value), json_text(wanted[key]));
    }
    return "";
}

std::optional<Error> check_all_present(const std::vector<const std::string*>& sources) {
    constexpr std::size_t most_listed = 20;
    std::vector<std::size_t> missing;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (sources[i] == nullptr) missing.push_back(i + 1);
    }
    if (missing.empty()) return std::nullopt;
    const std::size_t count = missing.size();
    missing.resize(std::min(count, most_listed));
    return refusal(fmt::format("missing {} of the {} shards: {}{}", count, sources.size(),
                               fmt::join(missing, ", "), count > most_listed ? ", ..." : ""));
}

}  // namespace

std::optional<Error> add_shard_data(Json& summary, const Results& results, Shard shard) {
    summary["shard"] = MemberJson::write(
        ShardData{shard_format, shard.index, shard.count, results.study, results.tallies});
    const auto problem = add_checksum(summary);
    if (!problem) return std::nullopt;
    return Error{"too-large", "this shard could not be read back: " + *problem};
}

std::optional<Results> results_so_far(const Node& json, const Study& study, Shard shard) {
    auto data = shard_in(json);
    const ShardData wanted{shard_format, shard.index, shard.count, study, {}};
    if (!data || data->index != shard.index || !difference(*data, wanted).empty())
        return std::nullopt;
    Results results{study, std::move(data->tallies)};
    if (results.games() > games_due(wanted)) return std::nullopt;
    return results;
}

Result<Results> merge_shards(const std::vector<std::string>& paths) {
    SORTIE_ASSERT(!paths.empty());
    std::optional<ShardData> whole;
    std::vector<const std::string*> sources;
    for (const std::string& path : paths) {
        auto shard = read_shard(path);
        if (!shard) return shard.error();
        if (!whole) sources.resize(static_cast<std::size_t>(shard->count));
        if (const std::string cause = whole ? difference(*shard, *whole) : ""; !cause.empty()) {
            return refusal(fmt::format("{} does not match {}: {}", in_quotes(path),
                                       in_quotes(paths.front()), cause));
        }
        const auto place = static_cast<std::size_t>(shard->index - 1);
        if (const std::string* earlier = std::exchange(sources[place], &path)) {
            return refusal(fmt::format("shard {} is repeated, in {} and {}", shard->index,
                                       in_quotes(*earlier), in_quotes(path)));
        }
        if (!whole) {
            whole = std::move(*shard);
            continue;
        }
        for (std::size_t variant = 0; variant < whole->tallies.size(); ++variant) {
            for (std::size_t i = 0; i < whole->tallies[variant].size(); ++i)
                add_to(whole->tallies[variant][i], shard->tallies[variant][i]);
        }
    }
    if (auto error = check_all_present(sources)) return *error;
    return Results{std::move(whole->study), std::move(whole->tallies), true};
}

}  // namespace sortie::lab
