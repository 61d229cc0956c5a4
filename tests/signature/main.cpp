#include <cstdlib>
#include <iostream>

#include "ai/opponents.hpp"
#include "formats/pack_files.hpp"
#include "lab/sim/member_json.hpp"
#include "lab/sim/simulation.hpp"

// `signature THREADS` plays every shipped pack, and prints a hash of all that was counted, and
// the solver's node counts. Every build must print pinned.txt, which `tools/pin` writes.

namespace {

using namespace sortie;

class Signer {
public:
    explicit Signer(unsigned threads) : threads_(threads) {}

    void sign_pack(const std::string& name) {
        const formats::Pack pack = formats::shipped_pack(name);
        const bool is_grid = std::holds_alternative<formats::PackOf<grid::Rules>>(pack);
        sign(pack, name, ai::Bot::random, is_grid ? 400 : 16);
        sign(pack, name, ai::Bot::greedy, is_grid ? 200 : 8);
        if (is_grid) sign(pack, name, ai::Bot::solver, 2);
        if (is_grid) count_nodes(std::get<formats::PackOf<grid::Rules>>(pack), name);
        const auto world = formats::world_of(pack);
        if (!world) return;
        for (const run::Difficulty& difficulty : world->campaign.difficulties) {
            const api::RunChoice choice{std::nullopt, difficulty.id};
            // Fair turns take a search each, which is slow in the builds without optimisation.
            sign(pack, name, ai::Bot::random, difficulty.fair_turns ? 3 : 30, choice);
            if (!difficulty.fair_turns) sign(pack, name, ai::Bot::greedy, 9, choice);
        }
    }

    void close() const { std::cout << "signature " << hash_text(whole_.digest()) << '\n'; }

private:
    static void count_nodes(const formats::PackOf<grid::Rules>& pack, const std::string& name) {
        for (const grid::Setup& encounter : pack.encounters) {
            const grid::Scenario scenario{pack.content, encounter};
            const Match<grid::Rules> match(scenario, ai::opponent_for(scenario));
            const auto nodes = [&](ai::Goal goal) {
                return ai::solve(match.scenario(), match.state(), {goal}).nodes;
            };
            std::cout << name << ' ' << encounter.id << ": " << nodes(ai::Goal::best)
                      << " nodes to prove, " << nodes(ai::Goal::lossless)
                      << " for a lossless plan\n";
        }
    }

    void sign(const formats::Pack& pack, const std::string& name, ai::Bot bot, lab::Count games,
              const std::optional<api::RunChoice>& runs = std::nullopt) {
        lab::ExperimentRequest brief;
        brief.pack = name;
        brief.battles = games;
        brief.runs = runs;
        brief.seed = 1;
        brief.contestant.bot = bot;
        const auto experiment = lab::prepare(brief, nullptr, pack);
        SORTIE_ASSERT(experiment);
        std::atomic<bool> stop = false;
        const lab::Results results = lab::simulate(*experiment, {{}, threads_, stop});
        SORTIE_ASSERT(results.complete && results.invariant_failures() == 0);

        Hasher part;
        part.text("tallies", formats::json_text(lab::MemberJson::write(results.tallies)));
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
    for (const std::string& name : formats::shipped_pack_names()) signer.sign_pack(name);
    signer.close();
}
