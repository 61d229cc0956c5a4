#pragma once

#include <string>
#include <vector>

namespace sortie {

/// A finished run, in the words that it was played with, so that it outlives changes to its pack.
struct PastRun {
    struct Translation {
        std::string language;
        std::string story;
    };

    std::string game;  ///< What the keys of that game's progress start with.
    std::string id;    ///< The hash of its last state, so that no run is listed twice.
    std::string squad;
    std::string difficulty;
    std::string seed;
    bool is_won = false;
    int battles = 0;    ///< That were won.
    std::string story;  ///< Where and how it ended.
    /// For the other languages that the game had then.
    std::vector<Translation> translations = {};
};

}  // namespace sortie
