#pragma once

#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/translation.hpp"
#include "mechanics/evaluator.hpp"
#include "mechanics/events.hpp"
#include "mechanics/format/summaries.hpp"
#include "ui/effects.hpp"
#include "view/battle/inspector.hpp"
#include "view/battle/names.hpp"

// How a pack's own rules look under any ruleset. Each has its own picture, or else one for what it
// does. Beside a ruleset's `Effect` is an `icon_of` for it, which is empty if it says too little.

namespace sortie {

std::string_view icon_of(const Modifier& modifier);
/// For a trigger that does damage.
std::string_view icon_of_harm(On on);
ui::Colour colour_of_icon(std::string_view icon);

template <class Effect>
std::string_view icon_of(const MechanicOf<Effect>& mechanic) {
    using Verb = decltype(Effect::verb);
    if (!mechanic.art.empty()) return mechanic.art;
    if (!mechanic.modifiers.empty()) return icon_of(mechanic.modifiers.front());
    for (const TriggerOf<Effect>& trigger : mechanic.triggers) {
        for (const Effect& effect : trigger.effects) {
            if (effect.verb == Verb::hit) return icon_of_harm(trigger.on);
            if (effect.verb == Verb::push) return "push";
            if (const auto icon = icon_of(effect); !icon.empty()) return icon;
        }
    }
    return "star";
}
template <class Effect>
std::string_view icon_of(const StatusOf<Effect>& status) {
    if (status.is_guard && status.art.empty()) return "shield";
    return icon_of(static_cast<const MechanicOf<Effect>&>(status));
}

struct RuleBadge {
    std::string_view picture;
    ui::Colour colour;
    std::string count;
};

/// For the piece's statuses from the `first` on, and its traits that do something.
template <class Content, class Piece>
std::vector<RuleBadge> badges_of(const Content& content, const Piece& piece, std::size_t first = 0,
                                 bool with_traits = true) {
    std::vector<RuleBadge> badges;
    content.for_each_status_of(piece, [&](StatusId id, const auto& status, int stacks) {
        if (id.index() < first) return;
        const int count = status.most > 1 ? stacks : turns_left(content, piece, id);
        badges.push_back({icon_of(status), colour_of_icon(icon_of(status)),
                          count > 0 ? std::to_string(count) : ""});
    });
    if (!with_traits) return badges;
    for (const TraitId id : content.units[piece.unit.index()].traits) {
        const auto& trait = content[id];
        if (!trait.triggers.empty() || !trait.modifiers.empty() || !trait.art.empty())
            badges.push_back({icon_of(trait), ui::palette::cream, ""});
    }
    return badges;
}
/// In a row. Returns the area that they take.
ui::Rect draw_badges(ui::Canvas& canvas, std::vector<RuleBadge> badges, ui::Vec2 centre,
                     float opacity);

/// A paragraph of the inspector. `title` is what to call it.
template <class Content, class Piece>
InspectorCard::Paragraph about_status(const Content& content, const Piece& piece, StatusId id,
                                      const std::string& title, bool with_stacks,
                                      ui::Colour colour) {
    const int turns = turns_left(content, piece, id);
    const std::string text = described(content, content[id]);
    std::string name = capitalised(title);
    if (with_stacks) name += " " + std::to_string(stacks_of(content, piece, id));
    if (turns > 0)
        name = tr_plural("{status}, {count} turn left", "{status}, {count} turns left", turns,
                         {{"status", name}});
    return {text.empty() ? as_sentence(name) : named_paragraph(name, text).text, colour,
            capitalised(title)};
}
template <class Content, class Unit>
void add_traits(InspectorCard& card, const Content& content, const Unit& unit) {
    for (const TraitId id : unit.traits) {
        if (const std::string text = described(content, content[id]); !text.empty())
            card.paragraphs.push_back(
                named_paragraph(content[id].title(), text, ui::palette::amber));
    }
}

/// A paragraph for each aura of another piece's that reaches this one.
template <class Space>
void add_auras(InspectorCard& card, const typename Space::Scenario& scenario,
               const typename Space::State& scene, const typename Space::Piece& piece) {
    const EvaluatorOf<Space> evaluator(scenario, scene);
    const std::string_view unit = length_unit(scenario.content);
    std::set<const Modifier*> named;
    for (const auto& holder : scene.pieces) {
        if (holder.id == piece.id) continue;
        Space::for_each_held(scenario, scene, holder, ~Slots{0}, [&](const auto& held) {
            for (const Modifier& modifier : held.mechanic.modifiers) {
                const bool is_open = modifier.condition.names(Subject::other);
                if (!evaluator.is_in_scope(modifier.to, holder, piece) ||
                    !(is_open || evaluator.holds(modifier.condition,
                                                 {&holder, nullptr, &piece, held.stacks})) ||
                    !named.insert(&modifier).second)
                    continue;
                Modifier own = modifier;
                own.to = {};
                if (!is_open) own.condition = {};
                const std::string rule = capitalised(held.mechanic.title());
                card.paragraphs.push_back({tr("{rule}, from {piece}: {text}",
                                              {{"rule", rule},
                                               {"piece", display_name(scenario, holder.id)},
                                               {"text", modifier_text(own, "", unit)}}),
                                           ui::palette::amber, rule});
            }
        });
    }
}

/// The distances that a mechanic's rules reach.
template <class Effect>
void add_reaches(std::set<std::int64_t>& reaches, const MechanicOf<Effect>& mechanic) {
    for (const Modifier& modifier : mechanic.modifiers) {
        if (modifier.to.within) reaches.insert(*modifier.to.within);
    }
    for (const TriggerOf<Effect>& trigger : mechanic.triggers) {
        if (trigger.of.within) reaches.insert(*trigger.of.within);
    }
}

/// A line for each counter that has a name, as many as fit. Returns where the next line goes.
template <class Scenario, class State>
ui::Vec2 draw_counters(ui::Canvas& canvas, const Scenario& scenario, const State& scene,
                       const ui::Rect& area) {
    ui::Vec2 at = area.at(10, 10);
    if (scenario.counter_count() == 0) return at;
    for (const CounterId id : InPlayOf<Scenario>(scenario).counters()) {
        const Counter& counter = scenario.counter(id);
        if (counter.name.empty()) continue;  // It is only the rules' own bookkeeping.
        if (at.y + 8 > area.bottom()) break;
        ui::icon(canvas, counter.art.empty() ? "star" : counter.art, at, 20, ui::palette::amber);
        ui::label(canvas,
                  fmt::format("{} {}", translated(counter.name), scene.counters[id.index()]),
                  at + ui::Vec2{16, 0},
                  {ui::type::strong, ui::palette::cream, ui::Align::left,
                   std::min(area.width - 26, 260.0F)});
        at.y += 2 + ui::line_height(ui::type::strong);
    }
    return at;
}

/// A line of dialogue within the `stage`, and over its speaker's `head` if it has one.
void draw_speech(ui::Canvas& canvas, const std::string& line, std::optional<ui::Vec2> head,
                 const ui::Rect& stage);

float begin_change(ui::Vec2 at, Change change, int hp_gained, ui::Effects& effects);

/// Starts what the events of rules look like, and returns their seconds. `place` takes an event's
/// place to where `effects` wants it.
template <class Scenario, class Locate>
struct RuleTweens {
    const Scenario& scenario;
    ui::Effects& effects;
    Locate place;

    float show(ui::Vec2 at, const std::string& text, ui::Colour colour, float seconds) const {
        effects.float_text(at, text, colour);
        effects.burst(at, colour, 0.45F);
        return seconds;
    }

    template <class Place>
    float operator()(const AbsorbedAt<Place>& e) const {
        const std::string by = e.by ? scenario.content[*e.by].title() : tr("Armour");
        return show(place(e.at), capitalised(by), ui::palette::ice, 0.28F);
    }
    template <class Place>
    float operator()(const RepairedAt<Place>& e) const {
        return show(place(e.at), "+" + std::to_string(e.amount), ui::palette::good, 0.24F);
    }
    template <class Place>
    float operator()(const StatusChangedAt<Place>& e) const {
        if (e.stacks <= e.was) return e.stacks == e.was ? 0 : 0.05F;
        const auto& status = scenario.content[e.status];
        return show(place(e.at), capitalised(status.title()), colour_of_icon(icon_of(status)),
                    0.28F);
    }
    template <class Place>
    float operator()(const TriggeredAt<Place>& e) const {
        const auto* rule = scenario.content.mechanic_of(e.source);
        if (rule == nullptr) return 0;
        effects.float_text(place(e.at), capitalised(rule->title()), ui::palette::amber);
        return 0.25F;
    }
    template <class Piece>
    float operator()(const AlteredTo<Piece>& e) const {
        return begin_change(place(e.piece.at), e.change, e.hp_gained, effects);
    }
    template <class Piece>
    float operator()(const SummonedAs<Piece>& e) const {
        effects.burst(place(e.piece.at), ui::palette::dust, 0.5F);
        effects.shake(2);
        return 0.35F;
    }
    float operator()(const CounterChanged& /*e*/) const { return 0.1F; }
    float operator()(const Said& e) const {
        return 1.2F + 0.045F * static_cast<float>(count_characters(e.text));
    }
};

}  // namespace sortie
