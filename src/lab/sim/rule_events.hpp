#pragma once

#include "lab/sim/scorer.hpp"
#include "mechanics/events.hpp"

namespace sortie::lab {

/// Scores the events that all rulesets with pieces share. `scene` is the state before the event.
template <class Scenario, class State>
struct RuleEventScorer {
    using Piece = std::remove_cvref_t<decltype(std::declval<State>().pieces[0])>;

    Scorer& scorer;
    const Scenario& scenario;
    const State& scene;
    Scorer::Actor (*actor_of)(const Scenario&, const Piece&);

    Scorer::Actor who(PieceId id) const { return actor_of(scenario, scene.get(id)); }

    template <class Place, class Cause>
    void operator()(const DamagedAt<Place, Cause>& e) const {
        scorer.hurt(who(e.id), scorer.cell_of(e.at), e.amount, keyword(e.cause));
    }
    template <class Place, class Cause>
    void operator()(const DiedAt<Place, Cause>& e) const {
        scorer.removed(who(e.id), scorer.cell_of(e.at), keyword(e.cause));
    }
    template <class Place>
    void operator()(const RepairedAt<Place>& e) const {
        scorer.healed(who(e.id), e.amount);
    }
    template <class Place>
    void operator()(const AbsorbedAt<Place>& e) const {
        scorer.blocked(e.by ? "status/" + scenario.content[*e.by].id : "trait/armour");
    }
    template <class Place>
    void operator()(const StatusChangedAt<Place>& e) const {
        if (e.stacks > e.was)
            scorer.afflicted(e.id, scorer.cell_of(e.at), scenario.content[e.status].id);
    }
    template <class Place>
    void operator()(const TriggeredAt<Place>& e) const {
        using Kind = RuleSource::Kind;
        if (e.source.kind == Kind::encounter) {
            scorer.end_credit();
            return scorer.rule_fired("encounter/" + scenario.setup.id);
        }
        const std::string& id = scenario.content.mechanic_of(e.source)->id;
        if (e.source.kind == Kind::tile)
            return scorer.tile_fired(id, scorer.cell_of(e.at), !is_of_the_turn(e.on));
        // An `apply` trigger stands in for whoever applies the status.
        if (e.source.kind == Kind::status)
            return e.on == On::apply ? scorer.rule_fired("status/" + id)
                                     : scorer.status_fired(id, e.self);
        const bool is_held = e.self && scene.find(*e.self) != nullptr;
        is_held ? scorer.reacted(who(*e.self), id) : scorer.rule_fired("trait/" + id);
    }
    template <class Other>
    void operator()(const Other& /*e*/) const {}
};

}  // namespace sortie::lab
