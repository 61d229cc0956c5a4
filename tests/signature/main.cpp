#include <cstdlib>
#include <iostream>

#include "engine/pack_files.hpp"
#include "lab/sim/member_json.hpp"
#include "lab/sim/simulation.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "run/format/opening.hpp"

// `signature THREADS` plays every shipped pack, and prints a hash of all that was counted, and
// the solver's node counts. Every build must print pinned.txt, which `tools/pin` writes.

namespace {

using namespace sortie;

class Signer {
public:
    explicit Signer(unsigned threads) : threads_(threads) {}

    void sign_pack(const std::string& name) {
        const Pack pack = shipped_pack(name);
        const bool is_grid = pack.as<grid::GridPack>() != nullptr;
        const bool is_quick =
            is_grid &&
            !open_battle(pack, std::nullopt, 0)->as<grid::Rules>()->scenario().has_mechanics();
        sign(pack, name, Bot::random, is_quick ? 400 : 16);
        sign(pack, name, Bot::greedy, is_quick ? 200 : 8);
        if (is_quick) sign(pack, name, Bot::solver, 2);
        if (is_quick) sign(pack, name, Bot::expert, 1);
        if (is_quick) count_nodes(*pack.as<grid::GridPack>(), name);
        const auto world = run::world_of(pack);
        if (!world) return;
        for (const run::Difficulty& difficulty : world->campaign.difficulties) {
            const RunChoice choice{std::nullopt, difficulty.id};
            // Runs are slow in the builds without optimisation, and fair turns slower still.
            sign(pack, name, Bot::random, difficulty.fair_turns ? 1 : 6, choice);
        }
        sign(pack, name, Bot::greedy, world->campaign.squads.size(), RunChoice{});
    }

    /// Their battles are too open to prove in the builds without optimisation.
    void sign_cookbooks() {
        for (const Bot bot : {Bot::random, Bot::greedy}) {
            sign(shipped_pack("cookbook"), "cookbook", bot, 17);
            sign(shipped_pack("arena-cookbook"), "arena-cookbook", bot, 6);
        }
    }

    void close() const { std::cout << "signature " << hash_text(whole_.digest()) << '\n'; }

private:
    void count_nodes(const grid::GridPack& pack, const std::string& name) const {
        for (const grid::Setup& encounter : pack.encounters) {
            const grid::Scenario scenario{pack.content, encounter};
            const Match<grid::Rules> match(scenario, opponent_for(scenario));
            const auto nodes = [&](Goal goal) {
                return solve(match.scenario(), match.state(), {.goal = goal, .threads = threads_})
                    .nodes;
            };
            std::cout << name << ' ' << encounter.id << ": " << nodes(Goal::best)
                      << " nodes to prove, " << nodes(Goal::lossless) << " for a lossless plan\n";
        }
    }

    void sign(const Pack& pack, const std::string& name, Bot bot, lab::Count games,
              const std::optional<RunChoice>& runs = std::nullopt) {
        lab::ExperimentRequest request;
        request.pack = name;
        request.battles = games;
        request.runs = runs;
        request.seed = 1;
        request.player.bot = bot;
        const auto experiment = lab::prepare(request, nullptr, pack);
        SORTIE_ASSERT(experiment);
        std::atomic<bool> stop = false;
        const lab::Results results = lab::simulate(*experiment, {{}, threads_, stop});
        SORTIE_ASSERT(results.complete && results.invariant_failures() == 0);

        Hasher part;
        part.text("tallies", json_text(lab::MemberJson::write(results.tallies)));
        whole_.text("part", hash_text(part.digest()));
        std::cout << hash_text(part.digest()) << ' ' << name << ", " << games << ' ' << keyword(bot)
                  << ' ' << results.study.game_noun() << "s " << results.study.difficulty << '\n';
    }

    unsigned threads_;
    Hasher whole_;
};

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): to throw is to fail.
    Signer signer(argc > 1 ? static_cast<unsigned>(std::strtoul(argv[1], nullptr, 10)) : 0);
    for (const std::string& name : shipped_game_names()) signer.sign_pack(name);
    signer.close();
    signer.sign_cookbooks();
}
