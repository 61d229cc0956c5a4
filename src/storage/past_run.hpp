#pragma once

#include <string>

namespace sortie {

/// A finished run, in the words that it was played with, so that it outlives changes to its pack.
struct PastRun {
    std::string game;  ///< What the keys of that game's progress start with.
    std::string id;    ///< The hash of its last state, so that no run is listed twice.
    std::string squad;
    std::string difficulty;
    std::string seed;
    bool is_won = false;
    int battles = 0;    ///< That were won.
    std::string story;  ///< Where and how it ended.
};

}  // namespace sortie
