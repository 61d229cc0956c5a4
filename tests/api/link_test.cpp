#include "api/link.hpp"

#include <gmock/gmock.h>

namespace sortie::api {
namespace {

TEST(Link, CarriesASeedOrAPuzzleAmongOtherKeys) {
    EXPECT_EQ(std::get<RunSeed>(*parse_link("?v=3&Seed=18446744073709551615")).seed, UINT64_MAX);
    const auto puzzle = std::get<PuzzleChoice>(*parse_link("?puzzle=HARD-3&x"));
    EXPECT_EQ(puzzle.grade, ai::Grade::hard);
    EXPECT_EQ(link_text(puzzle), "puzzle=hard-3");
    EXPECT_EQ(link_text(RunSeed{7}), "seed=7");
    for (const char* query : {"", "?", "?&&=", "?seeds=7"})
        EXPECT_TRUE(std::holds_alternative<std::monostate>(*parse_link(query))) << query;
}

TEST(Link, ABadOneIsRefusedAndNeverRounded) {
    for (const char* query : {"?seed=", "?seed=-1", "?seed=2.5", "?seed=18446744073709551616",
                              "?puzzle=hard", "?puzzle=tough-1", "?puzzle"})
        EXPECT_EQ(parse_link(query).error().code, "bad-link") << query;
}

}  // namespace
}  // namespace sortie::api
