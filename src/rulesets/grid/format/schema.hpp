#pragma once

#include "engine/probes.hpp"
#include "rulesets/grid/rules/rules.hpp"
#include "schema/fields.hpp"

// How packs, checks and saves are read. `engine/ruleset_of.hpp` says what each function is for.

namespace sortie::grid {

/// What a unit's `art` may name. A test holds this to `assets/art`.
inline constexpr auto built_in_pictures = keyword_list(
    "auger", "barrel", "belcher", "bloater", "boulder", "brooder", "bruiser", "bulwark", "crate",
    "dread-belcher", "dread-ripper", "dread-stinger", "dredger", "glarer", "hauler", "hook", "kiln",
    "kite", "lancer", "mite", "mortar", "nest", "outrider", "prism", "pump", "rimer", "ripper",
    "scorcher", "sentry", "spinner", "stinger", "tipper", "torch", "tusker");

/// Whether `pieces` has everyone, or a run will add the squad, the cargo and the enemies.
enum class PieceSource : bool { written, by_run };

Table<Content> content_fields(Rules);
Table<Setup> setup_fields(const Content& content);
void test_setup(const Content& content, const Setup& setup, const Node& encounter, const Node& cast,
                Reader& reader, PieceSource source = PieceSource::written);
State read_state(const Scenario& scenario, const Node& node, Reader& reader);
std::vector<Probe<Rules>> probes(Rules);

}  // namespace sortie::grid
