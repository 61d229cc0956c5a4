#include "support/saves.hpp"

#include <csignal>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/battles.hpp"
#include "support/process.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

std::string scout_after(const std::vector<std::string>& actions) {
    GridlessMatch match = quarry_beacon();
    play(match, actions);
    return state_hash(match);
}

class SavedInTheTerminal : public ::testing::Test {
protected:
    Finished sortie(Arguments arguments, const std::string& input = "") const {
        arguments.insert(arguments.begin(), {"env", "XDG_DATA_HOME=" + home.path(), program()});
        Process game(arguments, input);
        const int status = game.wait();
        return {status, game.output(), game.errors()};
    }
    Finished sit(Arguments arguments, const std::string& input = "") const {
        arguments.insert(arguments.begin(), {"play", "--text"});
        return sortie(arguments, input);
    }
    /// With a terminal for its input, as a person has.
    std::string sit_in_person(const std::string& arguments, const std::string& input) const {
        Process game({"env", "XDG_DATA_HOME=" + home.path(), "SORTIE=" + program(),
                      "PACK=" + short_run_pack(), "script", "--quiet", "--command",
                      R"("$SORTIE" play --text )" + arguments, "/dev/null"},
                     input + "quit\n");
        game.wait();
        return game.output();
    }
    std::string hash_in_file() const { return hash_of(saves.open_file(file)->game); }

    ScratchFolder home;
    SavedGames saves{home.path("sortie")};
    std::string file = home.path("mine.json");
};

TEST_F(SavedInTheTerminal, NoOtherGameDisplacesARun) {
    EXPECT_THAT(sit({"--continue"}).errors, HasSubstr("there is no saved run"));
    sit({"convoy", "--run", "--seed", "7"}, "go 1a\n");
    for (int time = 0; time < 2; ++time) {
        sit({short_run_pack(), "--run"}, "go 1a\n");
        sit({"--load", home.write("other.json", *save_text(short_run()))}, "go 1a\n");
    }
    sit({"quarry-beacon"}, "move scout 6 6\n");
    sit({"frontier"});
    EXPECT_EQ(saves.list().size(), 4U);

    EXPECT_THAT(sit({"--continue"}).output, HasSubstr("(6, 6)"));
    EXPECT_THAT(sit({"convoy", "--continue"}).output,
                AllOf(HasSubstr("seed 7"), HasSubstr("Deployment")));
    EXPECT_THAT(sit({"--continue", "--run"}).output, HasSubstr("pair on soft"));
    EXPECT_THAT(sit({"frontier", "--continue"}).errors, HasSubstr("there is no saved run"));
    EXPECT_THAT(sortie({}, "continue\n").output, HasSubstr("(6, 6)"));
}

TEST_F(SavedInTheTerminal, GamesAreListedContinuedAndDeletedByName) {
    sit({"quarry-beacon"}, "move scout 6 6\n");
    const std::string listing = sortie({"saves"}).output;
    EXPECT_THAT(listing,
                AllOf(HasSubstr("Quarry Beacon"), HasSubstr("Round 1"), HasSubstr("just now")));
    const std::string name(split_words(listing).at(0));
    sit({"--slot", name}, "move scout 10 6\n");
    sit({"--slot", name}, "end\n");
    EXPECT_THAT(hashes_in(saves),
                ElementsAre(scout_after({"move scout 6 6", "move scout 10 6", "end"})));

    EXPECT_EQ(sortie({"saves", "--delete", name, "no-such"}).status, 1);
    EXPECT_EQ(saves.list().size(), 1U);
    EXPECT_EQ(sortie({"saves", "--delete", name}).status, 0);
    EXPECT_THAT(saves.list(), IsEmpty());
    EXPECT_THAT(sortie({"saves", "--delete", name}).errors, HasSubstr(name));
}

TEST_F(SavedInTheTerminal, PlayGoesOnInALoadedFile) {
    sit({"quarry-beacon", "--save", file}, "move scout 6 6\n");
    sit({"--load", file}, "move scout 10 6\n");
    EXPECT_EQ(hash_in_file(), scout_after({"move scout 6 6", "move scout 10 6"}));
    sit({"--load", file}, "undo\nundo\n");
    EXPECT_EQ(hash_in_file(), scout_after({}));
    EXPECT_THAT(saves.list(), IsEmpty());
}

TEST_F(SavedInTheTerminal, ALoadedReplayStaysAsItIs) {
    sit({"quarry-beacon", "--save", file}, "end\n");
    const std::string replay = read_file(file);
    sit({"--load", file}, "restart\nmove scout 6 6\n");
    EXPECT_EQ(read_file(file), replay);
    EXPECT_THAT(hashes_in(saves), ElementsAre(scout_after({"move scout 6 6"})));
}

TEST_F(SavedInTheTerminal, ARepeatedSaveResumes) {
    for (const char* action : {"move scout 6 6\n", "", "move scout 10 6\n"})
        EXPECT_EQ(sit({"quarry-beacon", "--save", file}, action).status, 0);
    EXPECT_EQ(hash_in_file(), scout_after({"move scout 6 6", "move scout 10 6"}));

    const Arguments run{short_run_pack(), "--run", "--save", home.path("run.json")};
    sit(run, "go 1a\n");
    EXPECT_THAT(sit(run, "end\n").output, HasSubstr("Turn 1 of 2"));
}

TEST_F(SavedInTheTerminal, AFinishedBattleIsReplacedOnlyOnceTheNextBegins) {
    sit({"quarry-beacon", "--save", file}, "end\n");
    sit({"quarry-beacon", "--save", file});
    EXPECT_EQ(hash_in_file(), scout_after({"end"}));
    sit({"quarry-beacon", "--save", file}, "move scout 6 6\n");
    EXPECT_EQ(hash_in_file(), scout_after({"move scout 6 6"}));
}

TEST_F(SavedInTheTerminal, NoSaveReplacesAPackOrAnotherGame) {
    const std::string pack = home.write("pack.toml", read_file(short_run_pack()));
    sit({"quarry-beacon", "--save", file}, "move scout 6 6\n");
    for (const std::string& path : {pack, file}) {
        const std::string before = read_file(path);
        for (const Finished& refused :
             {sit({pack, "--run", "--save", path}), sit({"convoy", "--save", path})}) {
            EXPECT_EQ(refused.status, 1);
            EXPECT_THAT(refused.errors, HasSubstr("cannot write over"));
        }
        EXPECT_THAT(sit({"convoy"}, "save " + path + "\n").errors, HasSubstr("cannot write over"));
        EXPECT_EQ(read_file(path), before);
    }
    const std::string copy = "save " + home.path("copy.json") + "\n";
    EXPECT_EQ(sit({"quarry-beacon"}, "move scout 6 6\n" + copy + "undo\n" + copy).errors, "");
}

TEST_F(SavedInTheTerminal, AnActionIsSavedBeforeTheGameWaitsForTheNext) {
    const std::string pipe = home.path("pipe");
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    Process game({"env", "XDG_DATA_HOME=" + home.path(), "sh", "-c",
                  R"(exec "$0" play quarry-beacon --text <"$1")", program(), pipe});
    const int keys = open(pipe.c_str(), O_WRONLY);
    constexpr std::string_view typed = "move scout 6 6\n\n# thinking\n";
    ASSERT_GT(write(keys, typed.data(), typed.size()), 0);
    wait_until("the move to be saved", [&] { return !saves.list().empty(); });
    game.send_signal(SIGINT);
    game.wait();
    close(keys);
    EXPECT_THAT(hashes_in(saves), ElementsAre(scout_after({"move scout 6 6"})));
}

TEST_F(SavedInTheTerminal, APersonIsAskedBeforeARestartOrALostRun) {
    EXPECT_THAT(sit_in_person("quarry-beacon", "move scout 6 6\nrestart\nno\n"),
                HasSubstr("Type yes"));
    EXPECT_THAT(hashes_in(saves), ElementsAre(scout_after({"move scout 6 6"})));
    sit_in_person("--continue", "restart\nyes\n");
    EXPECT_THAT(saves.list(), IsEmpty());

    const std::string pack = home.write("doomed.toml", doomed_run_pack());
    EXPECT_THAT(sit_in_person("'" + pack + "' --run", "go 1a\nend\nattack mate blast\nno\n"),
                AllOf(HasSubstr("ends the run"), Not(HasSubstr("The run is lost"))));
}

TEST_F(SavedInTheTerminal, ARunGoesOnWhenItCannotBeSaved) {
    home.write("sortie", "a file in the data folder's place");
    const Finished game = sit({short_run_pack(), "--run"}, "go 1a\nend\n");
    EXPECT_THAT(game.errors, HasSubstr(home.path("sortie")));
    EXPECT_THAT(game.output, HasSubstr("Turn 1 of 2"));
    EXPECT_EQ(game.status, 1);
}

}  // namespace
}  // namespace sortie::testing
