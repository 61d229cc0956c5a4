#pragma once

#include "engine/battle.hpp"

// The protocol's objects, which the server, `solve --json` and bot programs all get alike.

namespace sortie {

Json failure(const Error& error);
/// The reply to `act` or `preview`.
Json reply_with(const Result<Report>& report);
Json state_reply(const AnyBattle& battle);
Json description(const AnyBattle& battle);
Json solution_reply(const Result<SolvedTurn>& solved);

}  // namespace sortie
