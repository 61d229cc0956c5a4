#pragma once

#include "engine/probes.hpp"
#include "rulesets/gridless/rules/rules.hpp"
#include "schema/fields.hpp"

// How packs, checks and saves are read. `engine/ruleset_of.hpp` says what each function is for.

namespace sortie::gridless {

/// What a unit's `art` may name. A test holds this to `assets/art`.
inline constexpr auto built_in_pictures = keyword_list(
    "beacon", "boulder", "cannon", "captain", "drum", "grenadier", "guard", "marksman", "raider",
    "rammer", "ranger", "relay", "scout", "silo", "stalker", "thicket", "thumper", "warden");

Table<Content> content_fields(Rules);
Table<Setup> setup_fields(const Content& content);
void test_setup(const Content& content, const Setup& setup, const Node& encounter, const Node& cast,
                Reader& reader);
State read_state(const Scenario& scenario, const Node& node, Reader& reader);
std::vector<Probe<Rules>> probes(Rules);

}  // namespace sortie::gridless
