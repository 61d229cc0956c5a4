#pragma once

#include <map>
#include <string>
#include <vector>

#include "lab/sim/encounter_map.hpp"

namespace sortie::lab {

/// One form of the game that is played: a pack, with any values replaced.
struct Variant {
    std::string label;                     ///< The swept value, or else the pack's name.
    Digest content;                        ///< Of all that its encounters are played with.
    std::vector<EncounterMap> encounters;  ///< In a study of runs, the squads.
    std::map<std::string, std::string> unit_names;
    std::map<std::string, std::string> ability_names;
    std::map<std::string, std::string> ware_names;
    std::map<std::string, std::string> layout_names;
    std::map<std::string, std::string> rule_names;  ///< By source.
    std::vector<std::string> region_names;
    std::vector<EncounterMap> layouts;
};
inline auto members_of(const Variant& /*variant*/) {
    return std::tuple{Member{"label", &Variant::label},
                      Member{"content", &Variant::content},
                      Member{"encounters", &Variant::encounters},
                      Member{"unit_names", &Variant::unit_names},
                      Member{"ability_names", &Variant::ability_names},
                      optional_member("ware_names", &Variant::ware_names),
                      optional_member("layout_names", &Variant::layout_names),
                      optional_member("rule_names", &Variant::rule_names),
                      optional_member("region_names", &Variant::region_names),
                      optional_member("layouts", &Variant::layouts)};
}

/// What was asked, and all that a report needs to know of the packs. Shards must agree on it.
struct Study {
    std::string version;  ///< Of Sortie, as its bots are part of the result.
    std::string pack;
    std::string ruleset;
    std::string bot;
    std::string seed;
    Count battles = 0;       ///< Or runs. For each variant, over all shards.
    std::string difficulty;  ///< Only in a study of runs.
    std::vector<std::string> overrides;
    std::string sweep;  ///< The path that is swept, if any.
    /// Each is compared with its `baseline_of`. So the other pack of a comparison comes first.
    std::vector<Variant> variants;
    /// A second path. Each value of the first then has a row of variants, one for each of these.
    std::string second_sweep;
    std::vector<std::string> second_values;
    std::string party;  ///< Who plays a layout that is studied alone, in words.

    bool is_of_runs() const { return !difficulty.empty(); }
    std::string_view game_noun() const { return is_of_runs() ? "run" : "battle"; }
    bool is_sweep() const { return !sweep.empty(); }
    bool is_comparison() const { return !is_sweep() && variants.size() == 2; }
    bool has_two_sweeps() const { return !second_values.empty(); }
    std::size_t columns() const { return has_two_sweeps() ? second_values.size() : 1; }
    /// For any variant but the first: the one before, or at the start of a row, the one above.
    std::size_t baseline_of(std::size_t variant) const {
        return variant - (variant % columns() == 0 ? columns() : 1);
    }
};
inline auto members_of(const Study& /*study*/) {
    return std::tuple{Member{"version", &Study::version},
                      Member{"pack", &Study::pack},
                      Member{"ruleset", &Study::ruleset},
                      Member{"bot", &Study::bot},
                      Member{"seed", &Study::seed},
                      Member{"battles", &Study::battles},
                      Member{"overrides", &Study::overrides},
                      Member{"sweep", &Study::sweep},
                      Member{"variants", &Study::variants},
                      optional_member("difficulty", &Study::difficulty),
                      optional_member("second_sweep", &Study::second_sweep),
                      optional_member("second_values", &Study::second_values),
                      optional_member("party", &Study::party)};
}

/// One of `count` runs of neighbouring games, counted from 1.
struct Shard {
    Count index = 1;
    Count count = 1;

    Count first_game(Count battles) const { return battles * (index - 1) / count; }
    Count end_game(Count battles) const { return battles * index / count; }
};

constexpr Count max_battles = 1'000'000'000;
constexpr Count max_shards = 100'000;

struct Results {
    Study study;
    std::vector<std::vector<Tally>> tallies;  ///< By variant, and then by encounter.
    bool complete = true;

    /// On each variant.
    Count games() const {
        Count sum = 0;
        for (const Tally& tally : tallies.front()) sum += tally.games;
        return sum;
    }
    /// Of the same study.
    void add(const Results& more) {
        for (std::size_t variant = 0; variant < tallies.size(); ++variant) {
            for (std::size_t i = 0; i < tallies[variant].size(); ++i)
                add_to(tallies[variant][i], more.tallies[variant][i]);
        }
    }
    Count invariant_failures() const {
        Count failures = 0;
        for (const auto& variant : tallies) {
            for (const Tally& tally : variant) failures += tally.invariant_failures;
        }
        return failures;
    }
};

}  // namespace sortie::lab
