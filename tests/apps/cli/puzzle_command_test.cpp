#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

TEST(PuzzleCommand, WritesASaveThatItsSolutionWinsAndTheSolverProves) {
    const ScratchFolder folder;
    const std::string save = folder.path("puzzle.json");
    const Finished made =
        run_sortie({"puzzle", "--seed", "3", "--grade", "Easy", "--json", "--save", save});
    ASSERT_EQ(made.status, 0) << made.errors;
    const auto reply = nlohmann::json::parse(made.output);
    EXPECT_EQ(reply["grade"], "easy");
    EXPECT_THAT(run_sortie({"solve", "--load", save}).output,
                HasSubstr("Proven best, and lossless"));
    std::string actions;
    for (const auto& action : reply["solution"]) actions += action.get<std::string>() + "\n";
    EXPECT_THAT(run_sortie({"play", "--load", save, "--text"}, actions + "end\n").output,
                HasSubstr("the battle is won"));
}

TEST(PuzzleCommand, KeepsTheSolutionBackUnlessAsked) {
    const std::string plain = run_sortie({"puzzle", "--seed", "3"}).output;
    EXPECT_THAT(plain, HasSubstr("greedy misses it"));
    EXPECT_THAT(plain, ::testing::Not(HasSubstr("Solution")));
    EXPECT_THAT(run_sortie({"puzzle", "--seed", "3", "--solution"}).output,
                HasSubstr(plain + "\nSolution:\n"));
}

TEST(PuzzleCommand, NamesWhatIsWrong) {
    EXPECT_THAT(run_sortie({"puzzle", "--grade", "hrad"}).errors, HasSubstr("'hard'"));
    EXPECT_EQ(run_sortie({"puzzle", "--daily", "--seed", "1"}).status, 2);
    const Finished gridless = run_sortie({"puzzle", "quarry-beacon"});
    EXPECT_EQ(gridless.status, 1);
    EXPECT_THAT(gridless.errors, HasSubstr("only the grid rules have puzzles"));
    EXPECT_THAT(run_sortie({"puzzle", "--seed", "3", "--play"}).errors,
                HasSubstr("needs a window"));
    EXPECT_THAT(run_sortie({"play", "convoy", "--lesson", "psuh"}).errors, HasSubstr("'push'"));
}

}  // namespace
}  // namespace sortie::testing
