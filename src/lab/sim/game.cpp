#include "lab/sim/game.hpp"

namespace sortie::lab {

void close_record(GameRecord& record, std::string_view outcome, bool won) {
    record.outcome = record.incident ? "broken" : outcome;
    Tally& tally = record.tally;
    tally.games = 1;
    tally.wins = won ? 1 : 0;
    tally.invariant_failures = record.incident ? 1 : 0;
    tally.hp_lost = record.casualties.damage_taken;
    tally.distinct.add(record.fingerprint);
    (won ? tally.won_on_turn : tally.not_won_on_turn)[static_cast<Count>(record.turns)] = 1;
}

}  // namespace sortie::lab
