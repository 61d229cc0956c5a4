#pragma once

#include "engine/match_of.hpp"
#include "engine/pack_fields.hpp"
#include "engine/ruleset.hpp"
#include "engine/save_reader.hpp"

namespace sortie {

/// Gives a ruleset packs, checks, saves, the protocol and the terminal game. Define one object of
/// it, or of a class that derives from it, at namespace scope. `examples/` has one for Nim.
///
/// Beyond the `Ruleset` concept, `R` has a `name`, a `version`, and the types `Content` (a pack's
/// shared tables) and `Setup` (an encounter, which is `Labelled` and has a `seed`). A `Scenario` is
/// those two. A `State` has a `turn`, and `Refusal` and `Outcome` have `keywords_of`. Beside them
/// are:
///
/// - `content_fields` and `setup_fields`: the keys of a pack and of an encounter.
/// - `test_setup`: reports how an encounter's parts do not fit together. `cast` is the table that
///   holds its `pieces`: the encounter itself, or a check that brings its own.
/// - `probes`: what a check can expect, besides the turn and the outcome.
/// - `parse_action`, `action_text` and `explain`: action notation, and a refusal in words.
/// - `state_json`, `event_json` and `read_state`: the protocol's objects. A save holds a state.
/// - `narrate`, `picture` and `briefing`: an event, a state and the rules, for the terminal.
/// - `opponent_for` and `solve`: who plays the other side, and the best plan for a turn.
///
/// `engine/match_of.hpp` and `engine/bots.hpp` start with the functions that it may also have.
template <Ruleset R, class P = PackOf<R>>
class RulesetOf : public AnyRuleset {
public:
    using Scenario = typename R::Scenario;

    RulesetOf() : AnyRuleset(R::name) {}

    Pack read_pack(const Node& root, Reader& reader) const override {
        P pack;
        if (read_fields(fields(), root, "pack", pack, reader)) test_pack(pack, root, reader);
        return pack;
    }
    const Form& form() const override {
        static const Form whole = form_of(fields(), P());
        return whole;
    }
    Json write_pack(const P& pack) const { return write_fields(fields(), pack); }
    Json write_scenario(const Scenario& scenario) const {
        P pack;
        pack.content = scenario.content;
        pack.encounters = {scenario.setup};
        return write_pack(pack);
    }

    std::vector<Labelled> boards(const Pack& pack, std::string_view table) const override {
        const P& own = *pack.as<P>();
        if (table == "lessons") return {own.lessons.begin(), own.lessons.end()};
        if (table == "encounters") return {own.encounters.begin(), own.encounters.end()};
        return {};
    }
    Json encounter_json(const Pack& pack, std::size_t index) const override {
        return write_scenario(scenario_in(pack, "encounters", index, 0));
    }
    Result<AnyBattle> open(const Pack& pack, std::string_view table, std::size_t index,
                           std::uint64_t seed) const override {
        return AnyBattle(start_match<R>(scenario_in(pack, table, index, seed)));
    }
    Result<LoadedBattle> replay(const Node& save, const Pack& pack,
                                std::uint64_t seed) const override {
        return SaveReader<R>(save, scenario_in(pack, "encounters", 0, seed)).read();
    }
    std::unique_ptr<AnyMatch> wrap(std::any match) const override {
        return std::make_unique<MatchOf<R>>(
            std::any_cast<Match<R>>(std::move(match)),
            [this](const Scenario& scenario) { return write_scenario(scenario); });
    }

protected:
    /// Top-level tables that `P` adds. They are read after the encounters.
    virtual Table<P> own_fields() const { return {}; }
    /// Reports how the tables do not fit together, once each has been read without a fault.
    virtual void test_pack(const P& /*pack*/, const Node& /*root*/, Reader& /*reader*/) const {}

private:
    const Table<P>& fields() const {
        static const Table<P> all = pack_fields<R>(own_fields());
        return all;
    }

    static Scenario scenario_in(const Pack& pack, std::string_view table, std::size_t index,
                                std::uint64_t seed) {
        const P& own = *pack.as<P>();
        Scenario scenario{own.content,
                          table == "lessons" ? own.lessons[index] : own.encounters[index]};
        scenario.setup.seed = seed;
        return scenario;
    }
};

}  // namespace sortie
