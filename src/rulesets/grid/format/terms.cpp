#include "rulesets/grid/format/terms.hpp"

#include "base/translation.hpp"

namespace sortie::grid {

std::string term_for(Terrain terrain) {
    return tr_of(terrain,
                 std::array{tr_noop_in("terrain", "ground"), tr_noop_in("terrain", "rock"),
                            tr_noop_in("terrain", "chasm"), tr_noop_in("terrain", "water"),
                            tr_noop_in("terrain", "forest"), tr_noop_in("terrain", "crag")});
}

std::string term_for(Dir dir) {
    return tr_of(dir,
                 std::array{tr_noop_in("direction", "north"), tr_noop_in("direction", "east"),
                            tr_noop_in("direction", "south"), tr_noop_in("direction", "west")});
}

std::string term_for(Side side) {
    return tr_of(side, std::array{tr_noop_in("side", "squad"), tr_noop_in("side", "enemy"),
                                  tr_noop_in("side", "neutral")});
}

std::string term_for(AimKind kind) {
    return tr_of(
        kind, std::array{
                  tr_noop_in("kind of attack", "melee"), tr_noop_in("kind of attack", "projectile"),
                  tr_noop_in("kind of attack", "artillery"), tr_noop_in("kind of attack", "beam"),
                  tr_noop_in("kind of attack", "self"), tr_noop_in("kind of attack", "ranged")});
}

std::string term_for(Cause cause) {
    return tr_of(
        cause,
        std::array{
            tr_noop_in("cause of damage", "attack"), tr_noop_in("cause of damage", "bump"),
            tr_noop_in("cause of damage", "explosion"), tr_noop_in("cause of damage", "block"),
            tr_noop_in("cause of damage", "fire"), tr_noop_in("cause of damage", "hazard"),
            tr_noop_in("cause of damage", "stranded"), tr_noop_in("cause of damage", "trigger")});
}

std::string term_for(Mission mission) {
    return tr_of(mission,
                 std::array{tr_noop_in("mission", "protect"), tr_noop_in("mission", "escort"),
                            tr_noop_in("mission", "hold"), tr_noop_in("mission", "destroy")});
}

std::string term_for(HazardKind kind) {
    return tr_of(kind, std::array{tr_noop_in("hazard", "rockfall"), tr_noop_in("hazard", "flood"),
                                  tr_noop_in("hazard", "collapse")});
}

}  // namespace sortie::grid
