#include "support/random_packs.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "base/pick.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "rulesets/gridless/ruleset.hpp"
#include "run/format/opening.hpp"
#include "run/rules/campaign.hpp"
#include "support/draws.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

template <class Draw>
Pack first_valid(Draw draw) {
    std::string fault;
    for (int tries = 0; tries < 200; ++tries) {
        Reader reader;
        Pack pack = read_pack(*parse_json(json_text(draw())), reader);
        if (reader.faults().empty()) return pack;
        fault = reader.faults().front().message;
    }
    throw std::runtime_error("no random pack was valid: " + fault);
}

void redraw_content(grid::Content& content, Random& random) {
    for (int i = between(random, 1, 12); i > 0; --i) {
        grid::Ability& ability = content.abilities[random.below(content.abilities.size())];
        const grid::Ability drawn = rich_scenario(random).content.abilities.front();
        ability.kind = drawn.kind;
        ability.range = drawn.range;
        ability.effects = drawn.effects;
    }
    for (grid::Unit& unit : content.units) {
        if (one_in(random, 3)) unit.hp = std::max(1, unit.hp + between(random, -1, 4));
        if (one_in(random, 8) && unit.move > 0) unit.move = between(random, 1, 6);
        if (one_in(random, 12)) unit.explode = between(random, 0, 2);
        if (one_in(random, 12)) unit.pushable = !unit.pushable;
    }
}

void redraw_campaign(run::Campaign& campaign, Random& random) {
    for (int* term : {&campaign.terms.scrap, &campaign.terms.mend, &campaign.terms.strip,
                      &campaign.terms.wreck_cost, &campaign.terms.elite_pay})
        *term = between(random, 0, 12);
    campaign.terms.slots = between(random, 2, 4);
    for (run::Ware& ware : campaign.wares) ware.price = between(random, 0, 8);
    run::Difficulty& difficulty =
        campaign.difficulties[campaign.terms.difficulty.value_or(run::DifficultyId()).index()];
    difficulty.fair_turns = one_in(random, 8);
    difficulty.enemies = between(random, -2, 1);
    difficulty.arrivals = between(random, -2, 1);
    for (run::Region& region : campaign.regions) {
        for (auto& row : region.rows) {
            if (one_in(random, 3)) row = pick(region.rows, random);
        }
        region.rows.resize(1 + random.below(region.rows.size()));
    }
}

}  // namespace

Pack random_battle_pack(Random& random) {
    const bool is_grid = !one_in(random, 4);
    return first_valid([&] {
        return is_grid ? pack_json(random_scenario(grid::Rules{}, random))
                       : pack_json(random_scenario(gridless::Rules{}, random));
    });
}

Pack random_run_pack(const run::World& world, Random& random) {
    return first_valid([&] {
        run::World drawn = world;
        redraw_content(drawn.content, random);
        redraw_campaign(drawn.campaign, random);
        return pack_json(drawn);
    });
}

}  // namespace sortie::testing
