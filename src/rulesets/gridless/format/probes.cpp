#include "mechanics/format/probes.hpp"

#include "rulesets/gridless/format/schema.hpp"

namespace sortie::gridless {

std::vector<Probe<Rules>> probes(Rules /*ruleset*/) {
    std::vector<Probe<Rules>> all{
        piece_probe<Rules>("ID ap N", one_number, [](const Piece& piece) { return int{piece.ap}; }),
        piece_probe<Rules>("ID order N", one_number,
                           [](const Piece& piece) { return int{piece.intent.order}; }),
        {"OBJECTIVE status WORD",
         [](const Scenario& scenario, std::string_view word) {
             return find_by_id("objective", scenario.setup.objectives, word);
         },
         [](const Scenario&, Words words) { return one_keyword<Status>("a status", words); },
         [](const Scenario& scenario, const State& state, std::size_t objective) {
             return std::string(keyword(status_of(state, scenario.setup.objectives[objective])));
         }},
        {"score BLUE RED", nullptr,
         [](const Scenario&, Words words) { return normalise_numbers(words, 2); },
         [](const Scenario&, const State& state, std::size_t) {
             return fmt::format("{} {}", state.score.blue, state.score.red);
         }}};
    for (const Probe<Rules>& each : mechanic_probes<Rules>()) all.push_back(each);
    return all;
}

}  // namespace sortie::gridless
