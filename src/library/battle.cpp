#include "sortie/battle.hpp"

#include "api/battle.hpp"
#include "api/replies.hpp"
#include "api/solve.hpp"
#include "formats/encoding.hpp"

// States and events are read from the protocol's objects, so that the two cannot disagree.

namespace sortie {
namespace {

using formats::Json;

std::optional<Battle::Place> place_in(const Json& object, const char* key) {
    const auto place = object.find(key);
    if (place == object.end()) return std::nullopt;
    if (place->is_array()) {
        const Json& x = place->front();
        const Json& y = place->back();
        return Battle::Place{x.get<double>(), y.get<double>(),
                             formats::json_text(x) + " " + formats::json_text(y)};
    }
    const auto text = place->get<std::string>();
    const grid::Cell cell = formats::parse_cell(text).value_or(grid::Cell{});
    return Battle::Place{static_cast<double>(cell.x), static_cast<double>(cell.y), text};
}

template <class Scenario, class RulesState>
Battle::State plain_state(const Scenario& scenario, const RulesState& state) {
    const Json json = formats::state_json(scenario, state);
    Battle::State plain{json["turn"].get<int>(),
                        json["outcome"].get<std::string>(),
                        {},
                        hash_text(hash(scenario, state)),
                        formats::json_text(json)};
    for (const Json& piece : json["pieces"]) {
        bool is_cargo = false;
        if constexpr (std::is_same_v<RulesState, grid::State>)
            is_cargo = scenario.unit(state.pieces[plain.pieces.size()].unit).cargo;
        plain.pieces.push_back({piece["id"].get<std::string>(), piece["unit"].get<std::string>(),
                                piece["side"].get<std::string>(), *place_in(piece, "at"),
                                piece["hp"].get<int>(), piece["max_hp"].get<int>(), is_cargo});
    }
    return plain;
}

template <class Scenario, class RulesState, class Events>
Battle::Outcome plain_outcome(const Scenario& scenario, const RulesState& state,
                              const Events& events) {
    Battle::Outcome outcome{plain_state(scenario, state), {}};
    for (const auto& event : events) {
        const Json json = formats::event_json(scenario, event);
        outcome.events.push_back({json["type"].get<std::string>(), json.value("id", ""),
                                  place_in(json, "at"), place_in(json, "from"),
                                  place_in(json, "to"), json.value("amount", 0),
                                  formats::json_text(json)});
    }
    return outcome;
}

template <class Scenario, class Actions>
std::vector<std::string> texts_of(const Scenario& scenario, const Actions& actions) {
    std::vector<std::string> texts;
    texts.reserve(actions.size());
    for (const auto& action : actions) texts.push_back(formats::action_text(scenario, action));
    return texts;
}

}  // namespace

struct Battle::Parts {
    api::Battle match;
};

Battle::Battle(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Battle::Battle(const Battle& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Battle::~Battle() = default;

Battle& Battle::operator=(const Battle& other) {
    if (this != &other) *parts_ = *other.parts_;
    return *this;
}

Result<Battle> Battle::open(const std::string& pack, const std::string& encounter,
                            std::uint64_t seed) {
    auto opened =
        api::open_battle(pack, encounter.empty() ? std::nullopt : std::optional(encounter), seed);
    if (!opened) return opened.error();
    return Battle(std::make_unique<Parts>(Parts{std::move(*opened)}));
}

Result<Battle> Battle::load(std::string_view save) {
    auto loaded = formats::parse_save(formats::normalised_text(save));
    if (!loaded) return loaded.error();
    return Battle(std::make_unique<Parts>(Parts{std::move(loaded->battle)}));
}

Battle::State Battle::state() const {
    return std::visit(
        [](const auto& match) { return plain_state(match.scenario(), match.state()); },
        parts_->match);
}

bool Battle::is_over() const {
    return std::visit([](const auto& match) { return match.is_over(); }, parts_->match);
}

std::vector<std::string> Battle::actions() const {
    return std::visit(
        [](const auto& match) {
            return texts_of(match.scenario(), legal_actions(match.scenario(), match.state()));
        },
        parts_->match);
}

Result<Battle::Outcome> Battle::act(std::string_view action) {
    return std::visit(
        [&](auto& match) -> Result<Outcome> {
            const auto events = formats::act(match, action);
            if (!events) return events.error();
            return plain_outcome(match.scenario(), match.state(), *events);
        },
        parts_->match);
}

Result<Battle::Outcome> Battle::preview(std::string_view action) const {
    return std::visit(
        [&](const auto& match) -> Result<Outcome> {
            const auto seen = formats::preview(match, action);
            if (!seen) return seen.error();
            return plain_outcome(match.scenario(), seen->state, seen->events);
        },
        parts_->match);
}

bool Battle::undo() {
    return std::visit([](auto& match) { return match.undo(); }, parts_->match);
}

void Battle::restart() {
    std::visit([](auto& match) { match.restart(); }, parts_->match);
}

Result<Battle::Plan> Battle::solve() const {
    return std::visit(
        [](const auto& match) -> Result<Plan> {
            const auto solution = api::solve(match, {});
            if (!solution) return solution.error();
            return Plan{texts_of(match.scenario(), solution->plan), solution->proven};
        },
        parts_->match);
}

Result<std::string> Battle::save() const { return formats::save_text(parts_->match); }

}  // namespace sortie
