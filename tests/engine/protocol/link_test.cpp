#include "run/format/link.hpp"

#include <gmock/gmock.h>

namespace sortie {
namespace {

TEST(Link, CarriesASeedOrAPuzzleAmongOtherKeys) {
    EXPECT_EQ(std::get<run::RunSeed>(*run::parse_link("?v=3&Seed=18446744073709551615")).seed,
              UINT64_MAX);
    const auto puzzle = std::get<grid::PuzzleChoice>(*run::parse_link("?puzzle=HARD-3&x"));
    EXPECT_EQ(puzzle.grade, grid::Grade::hard);
    EXPECT_EQ(run::link_text(puzzle), "puzzle=hard-3");
    EXPECT_EQ(link_text(run::RunSeed{7}), "seed=7");
    for (const char* query : {"", "?", "?&&=", "?seeds=7"})
        EXPECT_TRUE(std::holds_alternative<std::monostate>(*run::parse_link(query))) << query;
}

TEST(Link, ABadOneIsRefusedAndNeverRounded) {
    for (const char* query : {"?seed=", "?seed=-1", "?seed=2.5", "?seed=18446744073709551616",
                              "?puzzle=hard", "?puzzle=tough-1", "?puzzle"})
        EXPECT_EQ(run::parse_link(query).error().code, "bad-link") << query;
}

}  // namespace
}  // namespace sortie
