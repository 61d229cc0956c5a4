#include "rulesets/grid/view/sounds.hpp"

#include "base/overloaded.hpp"

namespace sortie::grid {
namespace {

using audio::Sound;

template <class Enum, std::size_t Count>
Sound pick(Enum which, const std::array<Sound, Count>& sounds) {
    static_assert(Count == keywords<Enum>.size());
    return sounds[static_cast<std::size_t>(which)];
}

Sound sound_of_change(const TileChanged& change) {
    if (change.now.fire && !change.was.fire) return Sound::ignite;
    if (change.now.smoke && !change.was.smoke) return Sound::fizzle;
    return change.now.terrain == Terrain::water ? Sound::splash : Sound::crumble;
}

}  // namespace

Sound sound_of(const Scenario& scenario, const Event& event) {
    // No case is left to a default, so a new event does not compile until it has a sound.
    return visit_cases(
        event, [](const Moved&) { return Sound::move; },
        [&](const Attacked& e) {
            return pick(scenario.ability(e.aim.ability).kind,
                        std::array{Sound::swing, Sound::shot, Sound::lob, Sound::beam, Sound::swing,
                                   Sound::shot});
        },
        [](const Spent&) { return Sound::spend; }, [](const Fizzled&) { return Sound::fizzle; },
        [](const HazardStruck& e) {
            return e.kind == HazardKind::flood ? Sound::splash : Sound::rumble;
        },
        [](const Damaged&) { return Sound::hit; }, [](const Absorbed&) { return Sound::clang; },
        [](const Repaired&) { return Sound::repair; },
        [](const StatusChanged& e) {
            constexpr std::array gained{Sound::ignite, Sound::shield, Sound::freeze, Sound::web};
            if (e.stacks <= e.was) return Sound::release;
            return gained[std::min(e.status.index(), gained.size() - 1)];
        },
        [](const TileChanged& e) { return sound_of_change(e); },
        [](const Displaced& e) {
            return pick(e.manner, std::array{Sound::slide, Sound::slide, Sound::leap, Sound::slide,
                                             Sound::leap, Sound::move, Sound::beam});
        },
        [](const Triggered&) { return Sound::announce; },
        [](const Altered& e) { return e.change == Change::become ? Sound::emerge : Sound::spend; },
        [](const CounterChanged&) { return Sound::spend; },
        [](const Said&) { return Sound::announce; }, [](const Swapped&) { return Sound::leap; },
        [](const Bumped&) { return Sound::bump; }, [](const Fell&) { return Sound::fall; },
        [](const Died&) { return Sound::wreck; }, [](const Exploded&) { return Sound::blast; },
        [](const Announced&) { return Sound::announce; },
        [](const Arrived&) { return Sound::emerge; }, [](const Summoned&) { return Sound::emerge; },
        [](const Thwarted&) { return Sound::fizzle; }, [](const Blocked&) { return Sound::block; },
        [](const PhaseBegan&) { return Sound::phase; },
        [](const TurnBegan&) { return Sound::turn; }, [](const Finished&) { return Sound::phase; });
}

}  // namespace sortie::grid
