#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/bots.hpp"
#include "schema/codecs.hpp"

namespace sortie {

enum class GameKind : std::uint8_t { battles, runs };
constexpr auto keywords_of(GameKind) { return keyword_list("battles", "runs"); }

enum class TargetSplit : std::uint8_t { encounter, squad, region };
constexpr auto keywords_of(TargetSplit) { return keyword_list("encounter", "squad", "region"); }

/// How often a bot should win, in percent. An id that is left out is empty.
struct BalanceTarget {
    std::string id;
    std::optional<GameKind> play;
    Bot bot = Bot::greedy;
    std::string encounter;
    std::string difficulty;
    std::string squad;
    std::string region;
    std::optional<TargetSplit> each;
    std::optional<int> wins;
    int within = 3;
    std::optional<int> at_least;
    std::optional<int> at_most;
    std::optional<int> spread;

    /// What `play` says, or else what the other keys and the pack imply.
    GameKind kind_in(const Node& root) const;
};

/// A pack's `[targets]`. The codec must not outlive `root`.
Codec<std::vector<BalanceTarget>> balance_targets(const Node& root, bool may_have_runs);

/// From the table of a pack that has no faults.
std::vector<BalanceTarget> targets_of(const Node& root);

}  // namespace sortie
