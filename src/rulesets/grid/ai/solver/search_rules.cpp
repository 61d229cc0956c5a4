#include "rulesets/grid/ai/solver/search_rules.hpp"

#include "rulesets/grid/rules/aim.hpp"

namespace sortie::grid::search {
namespace {

bool could_be_mover(const Piece& piece) { return piece.side == Side::squad && piece.size == 1; }

/// Those with the most aims come last, where an attack is cheapest to rule out.
std::vector<PieceId> choose_movers(const Scenario& scenario, const State& state) {
    std::vector<std::pair<int, PieceId>> movers;
    for (const Piece& piece : state.pieces) {
        if (!could_be_mover(piece) || movers.size() == max_movers) continue;
        int aims = 0;
        for_each_aim(scenario, state.board, piece, piece.at,
                     [&](const Ability&, Intent) { ++aims; });
        movers.emplace_back(aims, piece.id);
    }
    std::stable_sort(movers.begin(), movers.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<PieceId> ids;
    ids.reserve(movers.size());
    for (const auto& mover : movers) ids.push_back(mover.second);
    return ids;
}

}  // namespace

bool is_small(const State& state) {
    const auto movers = std::count_if(state.pieces.begin(), state.pieces.end(), could_be_mover);
    return std::max(state.board.width, state.board.height) <= small_side &&
           std::size_t(movers) <= max_movers_if_small;
}

SearchRules::SearchRules(const Scenario& of, const InPlay& used, const State& at_start)
    : scenario(of),
      start(at_start),
      movers(choose_movers(of, at_start)),
      upper_bound(scenario, used, at_start),
      quiet(scenario, used) {
    const auto is_asked = [&](GridFact fact) {
        return used.any_expression([&](const Expression& each) { return each.asks_about(fact); });
    };
    const bool heeds_acts = is_asked(GridFact::acted) || used.any_effect([](const Effect& each) {
        return facts_of(each.verb).adds_actions;
    });
    const auto waits = [](const Trigger* trigger) { return trigger->on == On::attack; };
    heeds_flags = heeds_acts || is_asked(GridFact::moved) ||
                  at_start.any_piece([](const Piece& piece) { return piece.has_extra_move; });
    heeds_hp = used.modifies(Stat::hp_floor) || used.modifies(Stat::hp_ceiling) ||
               used.any_expression([](const Expression& each) {
                   return each.asks_about(Fact::hp) || each.asks_about(Fact::dealt);
               });
    has_own_hindrances = used.modifies(Stat::can_attack);
    heeds_idle_attacks =
        heeds_acts || std::any_of(used.triggers.begin(), used.triggers.end(), waits);
}

}  // namespace sortie::grid::search
