#include <stdexcept>

#include <fmt/core.h>

#include "rulesets/grid/ruleset.hpp"
#include "rulesets/gridless/ruleset.hpp"
#include "support/draws.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

/// Writes rules at random, each with the words that mean something where it stands.
class RuleWriter {
public:
    RuleWriter(Random& random, bool is_arena) : random_(random), is_arena_(is_arena) {}

    void add_to(Json& pack) {
        pack["counters"] = {{"c0", {{"max", 3}, {"start", between(random_, 0, 2)}}},
                            {"gate", {{"max", 2}}}};
        for (const std::string id : {"0", "1", "2"}) {
            pack["traits"]["t" + id] = mechanic(false);
            Json& status = pack["statuses"]["s" + id] = mechanic(true);
            status.update({{"max_stacks", between(random_, 1, 3)},
                           {"turns", between(random_, 0, 2)},
                           {"guard", one_in(random_, 8)}});
            if (!is_arena_ && one_in(random_, 8))
                status["modifiers"].push_back(
                    {{"stat", "flying"},
                     {one_in(random_, 2) ? "add" : "times", between(random_, 0, 1)}});
            Json& tile = pack["tiles"]["g" + id] = mechanic(false);
            tile.update({{"letter", id}, {"move_cost", between(random_, 1, 2)}});
            if (!is_arena_ && one_in(random_, 5)) tile["move_cost"] = "1 + self.s0";
            if (!is_arena_ && one_in(random_, 5))
                tile["triggers"].push_back(trigger("struck", false));
        }
        if (!is_arena_ && one_in(random_, 4)) {
            pack["statuses"][any_of({"fire", "shield", "frozen", "webbed"})] = mechanic(true);
            pack["tiles"][any_of({"fire", "smoke", "water", "forest", "crag"})] = mechanic(false);
            pack["traits"][any_of({"armour", "explode", "ward"})] = mechanic(false);
        }
        for (Json& unit : pack["units"]) {
            if (one_in(random_, 2)) unit["traits"] = {any_id("t")};
            if (one_in(random_, 8)) unit["immune"] = {any_id(any_of({"s", "g"}))};
        }
        for (Json& ability : pack["abilities"]) {
            if (one_in(random_, 2)) rewrite_ability(ability);
        }
        rewrite_encounter(pack["encounters"].front());
    }

private:
    using Words = std::vector<std::string>;

    std::string any_of(const Words& words) { return words[random_.below(words.size())]; }
    std::string by_ruleset(const char* on_grid, const char* in_arena) const {
        return is_arena_ ? in_arena : on_grid;
    }
    std::string any_id(const std::string& stem) { return stem + std::to_string(random_.below(3)); }

    std::string number(const Words& pieces) {
        if (pieces.empty() || one_in(random_, 4))
            return any_of({"c0", "turn", by_ruleset("count(it.enemy)", "count(it.red)"),
                           "count(it.s0)",
                           by_ruleset("count(it.squad and on(it, g0))", "count(on(it, g0))")});
        const std::string one = any_of(pieces);
        const std::string other = any_of(pieces);
        if (one_in(random_, 3))
            return fmt::format(
                "{}({}, {})",
                any_of({"distance", "allies", "foes", by_ruleset("in_line", "sees"), "behind"}),
                one, other);
        if (one_in(random_, 6))
            return fmt::format("on({}, {})", one,
                               any_of({"g0", "g1", by_ruleset("ground", "slow"),
                                       by_ruleset("fire", "objective")}));
        if (one_in(random_, 8))
            return fmt::format("count(distance({}, it) == 1)", one == "it" ? pieces.front() : one);
        if (is_arena_)
            return one + "." + any_of({"hp", "s0", "s1", "t0", "ap", "blue", "x", "aiming"});
        return one + "." +
               any_of({"hp", "s0", "s1", "t0", "moved", "acted", "squad", "row", "column", "fire",
                       "aiming"});
    }
    std::string condition(const Words& pieces) {
        return fmt::format("{} {} {}", number(pieces), any_of({"<", ">=", "==", "!="}),
                           between(random_, 1, 2));
    }
    Json amount(const Words& pieces) {
        return one_in(random_, 4) ? Json(fmt::format("min(2, {})", number(pieces)))
                                  : Json(between(random_, 1, 2));
    }

    Json verb(const Words& pieces) {
        const std::string unit = "Unit" + std::to_string(random_.below(is_arena_ ? 3 : 5));
        const std::uint64_t which = random_.below(16);
        if (is_arena_ && (which == 4 || which == 5))
            return {{"do", "push"},
                    {"way", any_of({"forward", "back", "onward", "outward"})},
                    {"distance", one_in(random_, 2) ? Json(1.5) : amount(pieces)}};
        if (is_arena_ && (which == 7 || which == 8))
            return {{"do", "refresh"}, {"ap", between(random_, -1, 2)}};
        if (is_arena_ && which == 9) return {{"do", "terrain"}, {"terrain", "ground"}};
        switch (which) {
            case 0: return {{"do", "repair"}, {"hp", amount(pieces)}};
            case 1:
            case 2:
                return {{"do", "apply"},
                        {"status", !is_arena_ && one_in(random_, 5)
                                       ? any_of({"fire", "frozen", "shield"})
                                       : any_id("s")}};
            case 3: return {{"do", "remove"}, {"status", any_id("s")}};
            case 4:
            case 5:
                return {{"do", "push"},
                        {"way", any_of({"forward", "back", "onward", "east", "left"})},
                        {"bump", one_in(random_, 2)}};
            case 6: return {{"do", any_of({"become", "summon"})}, {"unit", unit}};
            case 7: return {{"do", "turn"}, {"way", any_of({"back", "right", "south"})}};
            case 8: return {{"do", any_of({"tile", "teleport"})}, {"tile", any_id("g")}};
            case 9: return {{"do", "terrain"}, {"terrain", any_of({"ground", "chasm"})}};
            case 10:
                return {{"do", any_of({"add", "set"})},
                        {"counter", "c0"},
                        {"amount", between(random_, -1, 2)}};
            default: return {{"do", "hit"}, {"damage", amount(pieces)}};
        }
    }

    /// `areas` are those that the effects may have.
    Json effects(Words pieces, const Words& areas, bool is_instant = false) {
        pieces.emplace_back("it");
        // Once in a battle, or no enumeration would finish.
        if (!is_arena_ && one_in(random_, 12))
            return {{{"do", "refresh"},
                     {"what", any_of({"move", "attack", "both"})},
                     {"area", any_of(areas)},
                     {"if", "gate == 0"}},
                    {{"do", "set"}, {"counter", "gate"}, {"amount", 1}}};
        Json list = Json::array();
        for (int i = between(random_, 1, 2); i > 0; --i) {
            const Words moving{"push", "teleport", "become", "summon"};
            Json& effect = list.emplace_back(verb(pieces));
            while (is_instant &&
                   std::count(moving.begin(), moving.end(), effect["do"].get<std::string>()) > 0)
                effect = verb(pieces);
            if (effect.contains("counter") || (is_arena_ && effect["do"] == "terrain")) continue;
            effect["area"] = any_of(areas);
            if (is_arena_ && (effect["area"] == "sides" || effect["area"] == "cross" ||
                              effect["do"] == "summon"))
                effect["area"] = "around";
            if (one_in(random_, 4) || effect["area"] == "all") effect["if"] = condition(pieces);
        }
        return list;
    }

    void add_scope(Json& rule, const char* key) {
        rule[key] = any_of({"allies", "foes", "all"});
        if (!one_in(random_, 3)) rule["within"] = between(random_, 1, 2);
    }

    Json trigger(const std::string& on, bool overhears, bool may_be_instant = true) {
        Json rule{{"on", on}};
        const bool is_instant =
            on == "apply" || (may_be_instant && on != "leave" && !overhears && one_in(random_, 4));
        if (is_instant) rule["instant"] = true;
        if (overhears) add_scope(rule, "of");
        Words pieces{"self"};
        Words areas{"around", "sides", "all"};
        if (on != "death" || overhears)
            areas.insert(areas.end(), {"target", "target", "self", "chain"});
        if (on == "leave" && !is_arena_) areas.emplace_back("origin");
        if (overhears || has_other(*find_keyword<On>(on))) {
            pieces.emplace_back("other");
            if (on != (overhears ? "death" : "kill"))
                areas.insert(areas.end(), {"other", "other", "other"});
        }
        if (one_in(random_, 3)) rule["if"] = condition(pieces);
        rule["effects"] = effects(pieces, areas, is_instant);
        return rule;
    }
    std::string any_event() {
        if (!is_arena_ && one_in(random_, 8)) return any_of({"touch", "muster"});
        return std::string(keywords<On>[random_.below(static_cast<std::uint64_t>(On::gain))]);
    }

    Json modifier() {
        auto stat = static_cast<Stat>(random_.below(static_cast<std::uint64_t>(Stat::flying)));
        if (is_arena_ && one_in(random_, 8)) stat = Stat::ap;
        Json rule{{"stat", keyword(stat)}};
        if (one_in(random_, 3)) add_scope(rule, "to");
        one_in(random_, 3) ? rule["times"] = 2 * between(random_, 0, 1)
                           : rule["add"] = one_in(random_, 3) ? -1 : 1;
        const std::string test = condition(stat <= Stat::damage_taken ? Words{"self", "it", "other"}
                                                                      : Words{"self", "it"});
        if (one_in(random_, 3) &&
            (stat != Stat::hp_ceiling || test.find("hp") == std::string::npos))
            rule["if"] = test;
        return rule;
    }

    Json mechanic(bool is_status) {
        Json rules = Json::object();
        if (one_in(random_, 2)) rules["modifiers"].push_back(modifier());
        if (!one_in(random_, 3))
            rules["triggers"].push_back(trigger(any_event(), one_in(random_, 5)));
        if (is_status && one_in(random_, 4))
            rules["triggers"].push_back(trigger(any_of({"gain", "expire", "apply"}), false));
        return rules;
    }

    void rewrite_ability(Json& ability) {
        for (const char* key : {"damage", "push"}) ability.erase(key);
        ability["effects"] = effects({"self", "other"}, {"target", "target", "target", "self",
                                                         "other", "chain", "cross", "all"});
        if (!is_arena_ && one_in(random_, 3)) {
            ability.update({{"kind", "ranged"},
                            {"range", {between(random_, 1, 2), 2}},
                            {"sight", one_in(random_, 2)}});
            if (one_in(random_, 2)) {
                ability.erase("range");
                ability["offsets"] = {{between(random_, 1, 2), 1}};
            }
        }
        if (one_in(random_, 4)) ability["cooldown"] = 1;
        if (one_in(random_, 6)) ability["if"] = condition({"self"});
        if (one_in(random_, 6))
            ability["target"] = one_in(random_, 2) ? "empty" : condition({"other", "self"});
    }

    void rewrite_encounter(Json& encounter) {
        for (std::size_t i = 0; is_arena_ && i < 3; ++i) {
            const Json at = encounter["pieces"][random_.below(encounter["pieces"].size())]["at"];
            encounter["terrain"].push_back(
                {{"kind", any_id("g")}, {"at", at}, {"radius", between(random_, 1, 3)}});
        }
        std::string map = encounter.value("map", "");
        for (char& symbol : map) {
            if (symbol == '.' && one_in(random_, 5)) symbol = any_id("")[0];
        }
        if (!is_arena_) encounter["map"] = map;
        for (Json& piece : encounter["pieces"]) {
            if (one_in(random_, 3)) piece["statuses"].push_back(any_id("s"));
        }
        if (const std::string on = any_event();
            one_in(random_, 6) && !is_of_the_turn(*find_keyword<On>(on)))
            encounter["triggers"].push_back(trigger(on, false, false));
        if (one_in(random_, 8)) encounter["lose"] = number({}) + " == 3";
        if (one_in(random_, 6) && encounter.value("mission", "protect") == "protect")
            encounter["win"] = number({}) + " == 2";
    }

    Random& random_;
    bool is_arena_;
};

/// Makes a unit 2x2, and clears the ground for each piece of it that can have room.
void enlarge_a_unit(grid::Scenario& scenario, Random& random) {
    using namespace grid;
    Setup& setup = scenario.setup;
    const UnitId big(4);
    scenario.content.units[big.index()].size = 2;
    std::erase_if(setup.reinforcements, [&](const Placement& piece) { return piece.unit == big; });
    CellSet taken;
    for (Placement& piece : setup.pieces) taken.insert(piece.at);
    for (Placement& piece : setup.pieces) {
        const Body body{piece.at, 2};
        const bool fits = setup.board.contains(body) && !(taken - CellSet(piece.at)).touches(body);
        if (piece.unit == big) piece.unit = UnitId(0);
        if (!fits || scenario.unit(piece.unit).cargo || one_in(random, 4)) continue;
        piece.unit = big;
        taken |= CellSet(body);
        CellSet(body).for_each([&](Cell cell) { setup.board.set_terrain(cell, Terrain::ground); });
    }
}

/// One of `make_base()` with random rules, that the loader has passed.
template <class P, class MakeBase>
auto with_mechanics(Random& random, bool is_arena, MakeBase make_base) {
    std::string fault;
    for (int tries = 0; tries < 200; ++tries) {
        const auto base = make_base();
        Json written = pack_json(base);
        RuleWriter(random, is_arena).add_to(written);
        Reader reader;
        const Pack pack = read_pack(*parse_json(json_text(written)), reader);
        if (reader.faults().empty()) {
            std::remove_const_t<decltype(base)> scenario{pack.as<P>()->content,
                                                         pack.as<P>()->encounters.front()};
            scenario.setup.seed = base.setup.seed;
            if (keyword(start(scenario).outcome) == "ongoing") return scenario;
        } else {
            fault = reader.faults().front().message;
        }
    }
    throw std::runtime_error("no random mechanics were valid: " + fault);
}

}  // namespace

grid::Scenario scenario_with_mechanics(Random& random) {
    return with_mechanics<grid::GridPack>(random, false, [&] {
        grid::Scenario base = one_in(random, 2) ? plain_scenario(random) : rich_scenario(random);
        if (one_in(random, 3)) enlarge_a_unit(base, random);
        return base;
    });
}

gridless::Scenario arena_with_mechanics(Random& random) {
    return with_mechanics<gridless::ArenaPack>(
        random, true, [&] { return rich_arena(random, gridless::metre / 2, 3); });
}

}  // namespace sortie::testing
