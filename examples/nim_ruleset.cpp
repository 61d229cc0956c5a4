// Registers the rules in nim.hpp. Built with `sortie_add_program`, this makes a `sortie` that also
// takes packs of Nim, such as nim.toml: it checks, plays, saves, serves, solves and simulates them.

#include "engine/ruleset_of.hpp"
#include "lab/lab_of.hpp"
#include "nim.hpp"

namespace nim {

using namespace sortie;

constexpr int max_stones = 99;

constexpr auto keywords_of(Outcome) { return keyword_list("ongoing", "won", "lost"); }
constexpr auto keywords_of(Refusal) {
    return keyword_list("battle-over", "already-taken", "must-take", "too-many");
}

// Packs and checks.

Codec<Heaps> three_heaps() {
    const Codec<std::vector<int>> list = list_of(whole(0, max_stones), 3);
    return {[list](const Node& node, std::string_view key, Heaps& heaps, Reader& reader) {
                std::vector<int> sizes;
                const bool is_read = list.read(node, key, sizes, reader);
                std::copy(sizes.begin(), sizes.end(), heaps.begin());
                return is_read;
            },
            [](const Heaps& heaps) { return Json(heaps); }, always(list.form({}))};
}

Table<Content> content_fields(Rules) {
    return {field("most", &Content::most, whole(1, max_stones), optional,
                  "how many stones may be taken at once")};
}

Table<Setup> setup_fields(const Content&) {
    return labelled<Setup>({field("heaps", &Setup::heaps, three_heaps(), required,
                                  "the stones in up to three heaps")});
}

void test_setup(const Content&, const Setup& setup, const Node& encounter, const Node&,
                Reader& reader) {
    if (reader.sound(encounter, "heaps") != nullptr && setup.heaps == Heaps{})
        reader.fault(encounter.place, "there is no stone to take");
}

Result<std::size_t> find_heap(const Scenario&, std::string_view word) {
    return find_id("heap", keyword_list("a", "b", "c"), word);
}

std::vector<Probe<Rules>> probes(Rules) {
    return {{"HEAP has N", find_heap, one_number,
             [](const Scenario&, const State& state, std::size_t heap) {
                 return std::to_string(state.heaps[heap]);
             }}};
}

// Actions and events in words.

Result<Action> parse_action(const Scenario& scenario, const State&, std::string_view text) {
    const auto words = action_words(text);
    if (words.size() == 1 && same_word(words[0], "end")) return Action(End{});
    if (words.size() != 3 || !same_word(words[0], "take"))
        return bad_action("an action is 'take HEAP COUNT' or 'end'");
    const auto heap = find_heap(scenario, words[1]);
    const auto count = heap ? read_whole(words[2]) : heap.error();
    if (!count) return count.error();
    return Action(Take{*heap, *count});
}

std::string action_text(const Scenario&, const Action& action) {
    const auto* take = std::get_if<Take>(&action);
    return take != nullptr ? fmt::format("take {} {}", "abc"[take->heap], take -> count) : "end";
}

std::string explain(const Scenario&, const State&, const Action&, Refusal refusal) {
    constexpr auto reasons = keyword_list("the game is over", "you have taken already",
                                          "you must take a stone", "you cannot take that many");
    return std::string(reasons[static_cast<std::size_t>(refusal)]);
}

std::string narrate(const Scenario&, const Event& event, const Naming&) {
    if (const auto* take = std::get_if<Take>(&event))
        return fmt::format("heap {} loses {}", "abc"[take->heap], take -> count);
    const auto* outcome = std::get_if<Outcome>(&event);
    return outcome != nullptr ? fmt::format("the game is {}", keyword(*outcome)) : "";
}

std::string picture(const Scenario&, const State& state) {
    std::string text;
    for (std::size_t heap = 0; heap < state.heaps.size(); ++heap)
        text += fmt::format("{} {:o<{}}\n", "abc"[heap], "", state.heaps[heap]);
    return text;
}

std::string briefing(const Scenario&) {
    return "Type take HEAP COUNT, and then end. Whoever takes the last stone wins.\n";
}

// The protocol and saves.

Table<State> state_fields() {
    return {field("turn", &State::turn, whole(1, max_turns), required, ""),
            field("outcome", &State::outcome, one_of<Outcome>(), required, ""),
            field("heaps", &State::heaps, three_heaps(), required, ""),
            field("is_rivals_turn", &State::is_rivals_turn, flag(), required, ""),
            field("has_taken", &State::has_taken, flag(), required, "")};
}

Json state_json(const Scenario&, const State& state) { return write_fields(state_fields(), state); }

State read_state(const Scenario&, const Node& node, Reader& reader) {
    State state;
    read_fields(state_fields(), node, "state", state, reader);
    return state;
}

Json event_json(const Scenario&, const Event& event) {
    if (const auto* take = std::get_if<Take>(&event))
        return {{"type", "take"}, {"heap", take->heap}, {"amount", take->count}};
    const auto* outcome = std::get_if<Outcome>(&event);
    return outcome != nullptr ? Json{{"type", "outcome"}, {"outcome", keyword(*outcome)}}
                              : Json{{"type", "end"}};
}

// Who plays.

std::shared_ptr<const Opponent<Rules>> opponent_for(const Scenario& scenario) {
    return std::make_shared<RandomOpponent<Rules>>(scenario.setup.seed);
}

/// Whoever leaves heaps whose exclusive or is 0, once whole rounds of the limit are taken off them,
/// can always win.
Solution<Action> solve(const Scenario& scenario, const State& state, const Query&) {
    const auto is_winning = [round = scenario.content.most + 1](const State& left) {
        return (left.heaps[0] % round ^ left.heaps[1] % round ^ left.heaps[2] % round) == 0;
    };
    return {best_plan<Rules>(scenario, state, is_winning), true};
}

const RulesetOf<Rules> ruleset;
const lab::LabOf<Rules> lab;

}  // namespace nim
