#include "engine/judgement.hpp"

#include <algorithm>
#include <functional>

namespace sortie {
namespace {

template <class Values>
bool leads_in_any(const Values& one, const Values& other) {
    return !std::equal(one.begin(), one.end(), other.begin(), std::less_equal());
}

}  // namespace

Judgement judge_turn(const TurnMeasures& played, const TurnMeasures& other) {
    if (played.outcome != other.outcome &&
        std::min(played.outcome, other.outcome) < TurnMeasures::Outcome::ongoing)
        return other.outcome > played.outcome ? Judgement::mistake : Judgement::sound;

    const bool saves = leads_in_any(other.vital, played.vital);
    const bool wins = other.outcome > played.outcome;
    if (leads_in_any(played.vital, other.vital) || played.outcome > other.outcome)
        return saves || wins ? Judgement::trade : Judgement::sound;
    if (saves) return Judgement::mistake;
    if (!wins && !leads_in_any(other.minor, played.minor)) return Judgement::sound;
    return leads_in_any(played.minor, other.minor) ? Judgement::trade : Judgement::mistake;
}

}  // namespace sortie
