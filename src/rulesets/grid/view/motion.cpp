#include "rulesets/grid/view/motion.hpp"

#include "base/characters.hpp"
#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/view/attack_lines.hpp"
#include "ui/tween.hpp"
#include "view/battle/hud.hpp"
#include "view/looks/sheets.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

/// The share of an attack's tween that is spent winding up.
constexpr float wind_up = 0.35F;

void pose_move(PieceSprite& sprite, const Moved& move, float t) {
    const auto steps = static_cast<float>(move.path.size() - 1);
    const float walked = ease_in_out(t) * steps;
    const std::size_t leg = std::min(static_cast<std::size_t>(walked), move.path.size() - 2);
    const Vec2 from = centre_of(move.path[leg]);
    const Vec2 to = centre_of(move.path[leg + 1]);
    const float along = walked - static_cast<float>(leg);
    sprite.position = lerp(from, to, along);
    sprite.lift += 5 * there_and_back(along);
    sprite.facing = to - from;
}

void pose_attack(PieceSprite& sprite, const Attacked& attack, AimKind kind, float t) {
    const float drawn_back = ease_out(stretch(t, 0, wind_up));
    const float struck = stretch(t, wind_up, 1);
    const float reach = kind == AimKind::melee ? -0.16F * drawn_back * (1 - struck) +
                                                     0.5F * there_and_back(ease_in(struck) * 0.85F)
                                               : -0.15F * there_and_back(ease_out(struck));
    sprite.position = sprite.position + offset_of(attack.aim.dir) * reach;
    if (attack.from != attack.to) sprite.facing = facing_of(attack.aim);
    sprite.style.flash = 0.25F * drawn_back * (1 - ease_out(struck));
}

bool is_airborne(DisplacementKind manner) {
    return manner == DisplacementKind::toss || manner == DisplacementKind::leap;
}

void pose_displaced(PieceSprite& sprite, const Displaced& shift, float t) {
    const bool is_knocked =
        shift.manner == DisplacementKind::push || shift.manner == DisplacementKind::pull;
    if (shift.manner == DisplacementKind::teleport) {
        sprite.position = centre_of(t < 0.5F ? shift.from : shift.to);
        sprite.style.tint.alpha = 1 - there_and_back(t);
        sprite.style.flash = there_and_back(t);
        return;
    }
    const float eased = shift.manner == DisplacementKind::dash ? ease_in(t) : ease_in_out(t);
    sprite.position =
        lerp(centre_of(shift.from), centre_of(shift.to), is_knocked ? ease_out(t) : eased);
    if (is_airborne(shift.manner)) sprite.lift += 70 * there_and_back(t);
}

/// Whether the attacker is its own missile.
bool travels(const Ability& ability) {
    return ability.does(Verb::dash) || ability.does(Verb::leap);
}

Colour spray_of(Tile tile) {
    if (tile.fire) return palette::flame;
    if (tile.smoke) return palette::smoke;
    return tile.terrain == Terrain::water ? palette::ice : palette::dust;
}

std::string misfire_text(Refusal reason) {
    if (reason == Refusal::frozen) return tr("Frozen");
    if (reason == Refusal::smoke) return tr("Blinded");
    // TRANSLATORS: Floats over an enemy that cannot fire, from water or for another reason.
    return reason == Refusal::water ? tr("Swamped") : tr("No shot");
}

/// The event that is playing, if it is of this kind and about this piece.
template <class Kind>
const Kind* event_of(const GridTimeline& timeline, PieceId id) {
    const Kind* event = timeline.showing<Kind>();
    return event != nullptr && event->id == id ? event : nullptr;
}

looks::Pose pose_of(const GridTimeline& timeline, PieceId id) {
    if (event_of<Moved>(timeline, id) != nullptr) return looks::Pose::move;
    if (event_of<Attacked>(timeline, id) != nullptr) return looks::Pose::attack;
    return event_of<Died>(timeline, id) != nullptr ? looks::Pose::die : looks::Pose::idle;
}

void pose(const Scenario& scenario, const GridTimeline& timeline, PieceSprite& sprite) {
    const float t = timeline.progress();
    const PieceId id = sprite.piece.id;
    auto& style = sprite.style;
    if (const auto* move = event_of<Moved>(timeline, id)) pose_move(sprite, *move, t);
    if (const auto* attack = event_of<Attacked>(timeline, id))
        pose_attack(sprite, *attack, scenario.ability(attack->aim.ability).kind, t);
    if (const auto* shift = event_of<Displaced>(timeline, id)) pose_displaced(sprite, *shift, t);
    if (const auto* swap = timeline.showing<Swapped>()) {
        if (swap->id == id)
            pose_displaced(sprite, {id, swap->from, swap->to, DisplacementKind::leap}, t);
        if (swap->other == id)
            pose_displaced(sprite, {id, swap->to, swap->from, DisplacementKind::drive}, t);
    }
    if (const auto* bump = event_of<Bumped>(timeline, id))
        sprite.position = sprite.position + offset_of(bump->dir) * (0.3F * there_and_back(t));
    if (event_of<Damaged>(timeline, id) != nullptr) {
        style.flash = look().reduced_motion ? 0.3F : 1 - t;
        if (look().reduced_motion) return;
        style.scale = 1 - 0.12F * there_and_back(ease_out(t));
        sprite.position = sprite.position + Vec2{1, -1} * (0.035F * std::sin(t * 25) * (1 - t));
    }
    if (event_of<Fell>(timeline, id) != nullptr) {
        sprite.lift = -36 * ease_in(t);
        style.scale = 1 - 0.65F * ease_in(t);
        style.angle = 1.2F * ease_in(t);
        style.tint = palette::white.toward(palette::abyss, t).faded(1 - stretch(t, 0.7F, 1));
    }
    if (event_of<Died>(timeline, id) != nullptr)
        looks::pose_death(scenario.unit(sprite.piece.unit).art, t, style);
    if (const auto* intent = event_of<Announced>(timeline, id)) {
        sprite.facing = facing_of(intent->aim);
        sprite.lift += 9 * there_and_back(t);
    }
}

}  // namespace

float begin_tween(const Scenario& scenario, const Event& event, Effects& effects) {
    const auto burst = [&](Cell at, Colour colour, float size, float shake) {
        effects.burst(centre_of(at), colour, size);
        effects.shake(shake);
    };
    const auto say = [&](Cell at, std::string_view text, Colour colour) {
        effects.float_text(centre_of(at), std::string(text), colour);
    };
    const auto locate = [](Cell cell) { return centre_of(cell); };
    const RuleTweens<Scenario, decltype(locate)> common{scenario, effects, locate};
    return visit_cases(
        event, common,
        [&](const Moved& e) {
            burst(e.path.front(), palette::dust, 0.3F, 0);
            return std::min(0.9F, 0.04F + 0.1F * static_cast<float>(e.path.size()));
        },
        [&](const Attacked& e) {
            const Ability& ability = scenario.ability(e.aim.ability);
            if (travels(ability)) return 0.25F;
            return is_lobbed(ability) ? 0.8F : 0.45F;
        },
        [&](const Fizzled& e) {
            say(e.at, misfire_text(e.reason), palette::cream);
            return 0.5F;
        },
        [&](const Damaged& e) {
            const std::string loss = loss_text(e.amount);
            say(e.at,
                e.cause == Cause::trigger
                    ? loss
                    // TRANSLATORS: Floats over a piece, such as "−1 bump".
                    : tr("{loss} {cause}", {{"loss", loss}, {"cause", cause_word(e.cause)}}),
                palette::white);
            burst(e.at, palette::amber, 0.4F, 2);
            return 0.24F;
        },
        [&](const Displaced& e) {
            burst(e.from, palette::dust, 0.35F, 0);
            return is_airborne(e.manner) || e.manner >= DisplacementKind::drive
                       ? 0.45F
                       : 0.18F + 0.06F * static_cast<float>(steps_between(e.from, e.to));
        },
        [&](const HazardStruck& e) {
            const Colour spray = e.kind == HazardKind::flood ? palette::ice : palette::dust;
            e.cells.for_each([&](Cell cell) { burst(cell, spray, 0.8F, 7); });
            return 0.5F;
        },
        [&](const Absorbed& e) {
            return e.by == standard::frozen
                       ? common.show(centre_of(e.at), tr("Ice"), palette::ice, 0.28F)
                       : common(e);
        },
        [&](const StatusChanged& e) {
            if (e.stacks <= e.was) return common(e);
            constexpr std::array words{tr_noop("Burning"), tr_noop("Shielded"), tr_noop("Frozen"),
                                       tr_noop("Webbed")};
            return common.show(centre_of(e.at),
                               capitalised(status_word(scenario.content, e.status, words)),
                               colour_of(scenario.content, e.status), 0.28F);
        },
        [&](const TileChanged& e) {
            burst(e.at, spray_of(e.now), 0.55F, 1);
            return 0.09F;
        },
        [&](const Thwarted& e) {
            say(e.at, tr("No ground"), palette::cream);
            return 0.5F;
        },
        [](const Swapped&) { return 0.45F; }, [](const Spent&) { return 0.0F; },
        [&](const Bumped& e) {
            effects.burst(centre_of(e.at) + offset_of(e.dir) * 0.5F, palette::dust, 0.35F);
            effects.shake(4);
            return 0.22F;
        },
        [&](const Died& e) {
            burst(e.at, palette::flame, 0.65F, 3);
            return looks::death_seconds(scenario.unit(scenario.unit_of(e.id)).art);
        },
        [&](const Exploded& e) {
            burst(e.at, palette::flame, 1.2F, 8);
            for_each_cell_around({e.at, e.size},
                                 [&](Cell cell) { burst(cell, palette::flame, 0.55F, 0); });
            return 0.3F;
        },
        [&](const Arrived& e) {
            burst(e.piece.at, palette::dust, 0.7F, 3);
            return 0.45F;
        },
        [&](const Blocked& e) {
            say(e.at, tr("Blocked"), palette::cream);
            return 0.5F;
        },
        [](const Fell&) { return 0.55F; }, [](const Announced&) { return 0.22F; },
        [](const PhaseBegan&) { return 0.15F; }, [](const TurnBegan&) { return 0.05F; },
        [](const Finished&) { return 0.7F; });
}

std::vector<PieceSprite> pose_sprites(const Scenario& scenario, const GridTimeline& timeline,
                                      float clock, const Facings& facings) {
    std::vector<PieceSprite> sprites;
    for (const Piece& piece : timeline.scene().pieces) {
        PieceSprite& sprite = sprites.emplace_back(sprite_of(scenario, piece, clock, facings));
        pose(scenario, timeline, sprite);
        const bool is_frozen = sprite.statuses[standard::frozen.index()];
        sprite.art = frame_of(sprite.art, pose_of(timeline, piece.id), is_frozen ? 0 : clock,
                              timeline.progress());
    }
    const auto* arrival = timeline.showing<Arrived>();
    const auto* summons = timeline.showing<Summoned>();
    if (arrival != nullptr || summons != nullptr) {
        PieceSprite& sprite = sprites.emplace_back(
            sprite_of(scenario, arrival != nullptr ? arrival->piece : summons->piece, clock));
        const float t = ease_out(timeline.progress());
        sprite.style.scale = 0.3F + 0.7F * t;
        sprite.style.tint.alpha = t;
        sprite.lift -= 22 * (1 - t);
    }
    return sprites;
}

void draw_missile(Canvas& canvas, const BoardProjection& view, const Scenario& scenario,
                  const GridTimeline& timeline) {
    const auto* attack = timeline.showing<Attacked>();
    if (attack == nullptr || timeline.progress() <= wind_up) return;
    const Ability& ability = scenario.ability(attack->aim.ability);
    const AimKind kind = ability.kind;
    if (kind == AimKind::melee || kind == AimKind::self || travels(ability)) return;

    const Vec2 muzzle_height{0, view.art(26)};
    const Vec2 from = view.to_screen(attack->from) - muzzle_height;
    const Vec2 to = view.to_screen(attack->to) - muzzle_height;
    const float height = is_lobbed(ability) ? view.art(lob_height(attack->from, attack->to)) : 0;
    const float t = stretch(timeline.progress(), wind_up, 1);
    const Colour glow = attack->order == 0 ? palette::friendly : palette::flame;
    if (kind == AimKind::beam) {
        const Path ray{from, lerp(from, to, std::min(1.0F, 4 * t))};
        stroke(canvas, ray, view.art(18) * there_and_back(t) + 1, glow.faded(0.5F));
        stroke(canvas, ray, view.art(6) * there_and_back(t) + 1, palette::white);
        return;
    }
    // The shot lands before its tween is over, so that even one on bare ground is seen to.
    constexpr float landing = 0.78F;
    if (t > landing) {
        const float out = ease_out(stretch(t, landing, 1));
        const Path ring = view.ring(view.to_screen(attack->to), 0.18F + 0.68F * out);
        soft_fill(canvas, platform::circle(to, view.art(12)), view.art(30),
                  glow.toward(palette::white, 0.5F).faded(1 - out));
        stroke_closed(canvas, ring, view.art(7) * (1 - out) + 1,
                      palette::white.faded(1 - out * out));
        return;
    }
    for (int i = 8; i >= 0; --i) {
        const float age = static_cast<float>(i) / 9;
        const Vec2 at =
            platform::along_arc(from, to, height, std::max(0.0F, t / landing - age * 0.22F));
        soft_fill(canvas, platform::circle(at, view.art(7) * (1 - age)), view.art(7),
                  palette::white.toward(glow, stretch(age, 0, 0.3F)).faded(1 - age));
    }
}

void draw_speech(Canvas& canvas, const BoardProjection& view, const Rect& stage,
                 const GridTimeline& timeline) {
    const auto* line = timeline.showing<Said>();
    if (line == nullptr) return;
    const Piece* speaker = line->speaker ? timeline.scene().find(*line->speaker) : nullptr;
    std::optional<Vec2> head;
    if (speaker != nullptr) head = view.to_screen(speaker->at) - Vec2{0, view.art(56)};
    sortie::draw_speech(canvas, translated(line->text), head, stage);
}

}  // namespace sortie::grid
