#pragma once

#include "formats/fields.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"

// The parts of the pack and save formats that belong to one ruleset. Each ruleset has:
//   content_fields  the top-level tables that come before `encounters`
//   setup_fields    an encounter's keys, `pieces` among them
//   test_setup      how an encounter's parts fit together. `cast` is the table that holds its
//                   `pieces`: the encounter itself, or a check that brings its own
//   read_state      reads what `state_json` wrote, which has yet to be tested for invariants

namespace sortie::formats {

/// Whether `pieces` has everyone, or a run will add the squad, the cargo and the enemies.
enum class Casting : bool { written, by_run };

Table<grid::Content> content_fields(grid::Rules);
Table<grid::Setup> setup_fields(const grid::Content& content);
void test_setup(const grid::Content& content, const grid::Setup& setup, const Node& encounter,
                const Node& cast, Reader& reader, Casting casting = Casting::written);
grid::State read_state(const grid::Scenario& scenario, const Node& node, Reader& reader);

Table<gridless::Content> content_fields(gridless::Rules);
Table<gridless::Setup> setup_fields(const gridless::Content& content);
void test_setup(const gridless::Content& content, const gridless::Setup& setup,
                const Node& encounter, const Node& cast, Reader& reader);
gridless::State read_state(const gridless::Scenario& scenario, const Node& node, Reader& reader);

}  // namespace sortie::formats
