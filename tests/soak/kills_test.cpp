#include <csignal>
#include <iostream>
#include <thread>

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/pick.hpp"
#include "editor/draft/drafts.hpp"
#include "support/draws.hpp"
#include "support/effort.hpp"
#include "support/runs.hpp"
#include "support/saves.hpp"

namespace sortie::testing {
namespace {

/// Typed actions for a run of Convoy that stop short of its end. After each comes a line that is
/// refused, so each line on standard error says that one more action has been saved.
struct Sitting {
    Sitting(std::uint64_t run_seed, std::size_t length) : seed(run_seed) {
        run::Run run = std::move(*run::open_run("convoy", {}, seed));
        Random random(seed);
        for (std::string action; !run.journey().is_over() && hashes.size() < length;) {
            typed += action + "\nmark\n";
            hashes.push_back(state_hash(run));
            action =
                run.can_undo() && one_in(random, 2) ? "undo" : pick(run::legal_texts(run), random);
            action == "undo" ? static_cast<void>(run.undo()) : play(run, {action});
        }
    }

    Arguments command(const std::string& home) const {
        return {"env",   "XDG_DATA_HOME=" + home,         program(), "play", "convoy", "--text",
                "--run", "--seed=" + std::to_string(seed)};
    }

    std::uint64_t seed;
    std::string typed;
    std::vector<std::string> hashes;  ///< At the start, and after each action.
};

std::size_t lines_in(const std::string& text) {
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

void pause_a_moment(Random& random) {
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(30'000)));
}

TEST(Killed, TheGameOpensAtItsLastSavedActionOrTheNext) {
    Random random(1);
    std::uint64_t kills = 0;
    for (std::uint64_t seed = 0; kills < effort(8, 200); ++seed) {
        ASSERT_LT(seed, 50 + 5 * kills) << "the game always ended before it could be killed";
        const ScratchFolder folder;
        const Sitting sitting(seed, 200);
        Process game(sitting.command(folder.path()), sitting.typed);
        wait_until("the first save", [&] { return lines_in(game.errors()) > 1; });
        pause_a_moment(random);
        game.send_signal(SIGKILL);
        if (const int status = game.wait(); status != -1) {
            ASSERT_LT(status, 2) << game.errors();
            continue;
        }
        ++kills;

        const std::size_t saved = lines_in(game.errors()) - 1;
        EXPECT_THAT(hashes_in(SavedGames(folder.path("sortie"))),
                    ::testing::ElementsAre(::testing::AnyOf(
                        sitting.hashes.at(saved),
                        sitting.hashes[std::min(saved + 1, sitting.hashes.size() - 1)])));
    }
}

/// Saves ever larger numbers into two files at once, and writes a byte after each save.
[[noreturn]] void save_for_ever(const std::string& pack, int receipts) {
    Draft draft = open_draft(pack);
    for (int number = 1;; ++number) {
        for (const char* path : {"units.a.hp", "units.b.hp"})
            must(draft.set(keys(path), toml_value(std::to_string(number))));
        if (draft.save() || write(receipts, ".", 1) != 1) _exit(1);
    }
}

/// Returns how many saves were finished.
int kill_while_saving(const std::string& pack, Random& random) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    const pid_t editor = fork();
    if (editor < 0) throw std::runtime_error("cannot fork");
    if (editor == 0) save_for_ever(pack, ends[1]);
    close(ends[1]);
    int saves = 0;
    for (char receipt = 0; read(ends[0], &receipt, 1) == 1;) {
        if (++saves > 1) continue;
        pause_a_moment(random);
        kill(editor, SIGKILL);
    }
    close(ends[0]);
    int status = 0;
    waitpid(editor, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status));
    return saves;
}

TEST(Killed, TheEditorOpensWithAllOfASaveOrNoneOfIt) {
    Random random(1);
    int resumed = 0;
    for (auto kills = effort(20, 200); kills > 0; --kills) {
        const ScratchFolder folder;
        folder.write("pack.toml", "[units.a]\nhp = 0\n");
        folder.write("more.toml", "[units.b]\nhp = 0\n");
        const int saves = kill_while_saving(folder.path(), random);

        const Draft draft = open_draft(folder.path());
        const auto hp_of = [&](const char* unit) {
            return std::stoi(find_node(draft.root(), {"units", unit, "hp"})->text);
        };
        EXPECT_THAT(hp_of("a"), ::testing::AnyOf(saves, saves + 1));
        EXPECT_EQ(hp_of("b"), hp_of("a"));
        EXPECT_THAT(parse_files(draft.saved_source().files).faults, ::testing::IsEmpty());
        resumed += draft.is_dirty() ? 1 : 0;
    }
    std::cout << effort(20, 200) << " kills, " << resumed << " of them with a save to finish\n";
}

TEST(TwoCopies, ThatPlayAtOnceEachLeaveTheirRun) {
    for (std::uint64_t pair = 0; pair < effort(2, 20); ++pair) {
        const ScratchFolder folder;
        const Sitting one(2 * pair, effort(30, 200));
        const Sitting other(2 * pair + 1, effort(30, 200));
        Process first(one.command(folder.path()), one.typed);
        Process second(other.command(folder.path()), other.typed);
        first.wait();
        second.wait();

        EXPECT_THAT(hashes_in(SavedGames(folder.path("sortie"))),
                    ::testing::UnorderedElementsAre(one.hashes.back(), other.hashes.back()));
    }
}

}  // namespace
}  // namespace sortie::testing
