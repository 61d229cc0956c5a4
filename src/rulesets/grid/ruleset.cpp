#include "rulesets/grid/ruleset.hpp"

#include "base/translation.hpp"
#include "engine/ruleset_of.hpp"
#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "run/format/opening.hpp"
#include "run/format/schema.hpp"
#include "run/rules/battlefield.hpp"

namespace sortie::grid {

constexpr bool has_lossless_plans(Rules /*ruleset*/) { return true; }

std::string progress_text(const Scenario& scenario, const State& state) {
    if (state.phase == Phase::deploy) return tr("Deployment");
    const Arguments turns{{"turn", state.turn}, {"turns", scenario.setup.turns}};
    return tr_of(
        state.outcome,
        std::array{tr_noop("Turn {turn} of {turns}"), tr_noop("Won on turn {turn} of {turns}"),
                   tr_noop("Lost on turn {turn} of {turns}")},
        turns);
}

/// Of the board that plans are judged on, where the reinforcements have come or been blocked.
std::string result_text(const Scenario& scenario, const State& before, const State& ended) {
    PlanScore was = plan_score_of(scenario, before);
    State after = ended;
    if (!check(scenario, after, Muster{})) apply(scenario, after, Muster{});
    for (const Piece& piece : after.pieces) {
        if (piece.side != Side::enemy || ended.find(piece.id) != nullptr) continue;
        --was.minus_enemies;
        was.minus_enemy_hp -= piece.hp;
    }
    const PlanScore now = plan_score_of(scenario, after);
    return fmt::format(
        "cargo HP {} of {}, squad {} of {} with {} of {} HP, enemies {} of {} with {} of {} HP, "
        "outcome {}",
        now.cargo_hp, was.cargo_hp, now.squad_pieces, was.squad_pieces, now.squad_hp, was.squad_hp,
        -now.minus_enemies, -was.minus_enemies, -now.minus_enemy_hp, -was.minus_enemy_hp,
        keyword(after.outcome));
}

std::string_view verdict_on(const Solution<Action>& solution, Goal goal) {
    if (!solution.proven && solution.nodes == 0 && solution.lossless == Answer::unknown)
        return "A sensible deployment, not proven";
    if (goal == Goal::lossless) {
        if (solution.lossless == Answer::yes) return "Lossless plan: yes, this one";
        return solution.lossless == Answer::no
                   ? "Lossless plan: no, there is none"
                   : "Lossless plan: unknown, as the budget ran out (raise --nodes)";
    }
    if (!solution.proven)
        return "The best found, not proven, as the budget ran out (raise --nodes)";
    if (solution.forgoes_lossless) return "Proven best; only a plan with less cargo HP is lossless";
    return solution.lossless == Answer::yes ? "Proven best, and lossless"
                                            : "Proven best; no plan is lossless";
}

namespace {

/// A grid pack may also describe a run, whose layouts are boards too.
class GridRuleset final : public RulesetOf<Rules, GridPack> {
    std::vector<Labelled> boards(const Pack& pack, std::string_view table) const override {
        const auto& layouts = pack.as<GridPack>()->campaign.layouts;
        if (table == "layouts") return {layouts.begin(), layouts.end()};
        return RulesetOf::boards(pack, table);
    }

    Result<AnyBattle> open(const Pack& pack, std::string_view table, std::size_t index,
                           std::uint64_t seed) const override {
        if (table != "layouts") return RulesetOf::open(pack, table, index, seed);
        const auto world = run::open_world(pack);
        if (!world) return world.error();
        return AnyBattle(
            start_match<Rules>(run::trial_battle(**world, run::LayoutId(index), seed)));
    }

    /// They refer to the pack's content, so each is made anew when its turn comes.
    Table<GridPack> own_fields() const override {
        Table<GridPack> tables;
        const Content nothing;
        for (const Field<run::Campaign>& each : run::campaign_fields(nothing)) {
            const auto of = [index = tables.size()](const GridPack& pack) {
                return run::campaign_fields(pack.content)[index];
            };
            tables.push_back(
                {each.key, each.need, each.help,
                 [of](const Node& node, const Node& root, GridPack& pack, Reader& reader) {
                     return of(pack).read(node, root, pack.campaign, reader);
                 },
                 [of](const GridPack& pack) {
                     return pack.campaign.regions.empty() ? Json() : of(pack).write(pack.campaign);
                 },
                 [of](const GridPack& pack) { return of(pack).form(pack.campaign); }});
        }
        return tables;
    }

    void test_pack(const GridPack& pack, const Node& root, Reader& reader) const override {
        run::test_campaign(pack.content, pack.campaign, root, reader);
    }
};

const GridRuleset registered;

}  // namespace

Json pack_json(const Scenario& scenario) { return registered.write_scenario(scenario); }
Json pack_json(const GridPack& pack) { return registered.write_pack(pack); }

}  // namespace sortie::grid
