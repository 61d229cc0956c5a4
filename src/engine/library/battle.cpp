#include "sortie/battle.hpp"

#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "engine/battle.hpp"
#include "engine/pack_files.hpp"
#include "engine/save.hpp"
#include "rulesets/grid/format/notation.hpp"

// States and events are read from the protocol's objects, so that the two cannot disagree.

namespace sortie {
namespace {

std::optional<Battle::Place> place_in(const Json& object, const char* key) {
    const auto place = object.find(key);
    if (place == object.end()) return std::nullopt;
    if (place->is_array()) {
        const Json& x = place->front();
        const Json& y = place->back();
        return Battle::Place{x.get<double>(), y.get<double>(), json_text(x) + " " + json_text(y)};
    }
    const auto text = place->get<std::string>();
    const grid::Cell cell = grid::parse_cell(text).value_or(grid::Cell{});
    return Battle::Place{static_cast<double>(cell.x), static_cast<double>(cell.y), text};
}

Battle::Outcome plain_outcome(const AnyBattle& battle, const Report& report) {
    const Json reply = report.json();
    const Json& state = reply["state"];
    Battle::Outcome outcome{{state["turn"].get<int>(),
                             state["outcome"].get<std::string>(),
                             {},
                             reply["hash"].get<std::string>(),
                             json_text(state)},
                            {}};
    const auto* on_grid = battle.as<grid::Rules>();
    for (const Json& piece : state["pieces"]) {
        const auto unit = piece["unit"].get<std::string>();
        const auto is_its_cargo = [&](const grid::Unit& each) {
            return each.cargo && each.id == unit;
        };
        const bool is_cargo = on_grid != nullptr &&
                              std::any_of(on_grid->scenario().content.units.begin(),
                                          on_grid->scenario().content.units.end(), is_its_cargo);
        outcome.state.pieces.push_back(
            {piece["id"].get<std::string>(), unit, piece["side"].get<std::string>(),
             *place_in(piece, "at"), piece["hp"].get<int>(), piece["max_hp"].get<int>(), is_cargo});
    }
    for (const Json& event : reply["events"])
        outcome.events.push_back({event["type"].get<std::string>(), event.value("id", ""),
                                  place_in(event, "at"), place_in(event, "from"),
                                  place_in(event, "to"), event.value("amount", 0),
                                  json_text(event)});
    return outcome;
}

}  // namespace

struct Battle::Parts {
    AnyBattle match;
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
        open_battle(pack, encounter.empty() ? std::nullopt : std::optional(encounter), seed);
    if (!opened) return opened.error();
    return Battle(std::make_unique<Parts>(Parts{std::move(*opened)}));
}

Result<Battle> Battle::load(std::string_view save) {
    auto loaded = parse_save(normalised_text(save));
    if (!loaded) return loaded.error();
    return Battle(std::make_unique<Parts>(Parts{std::move(loaded->battle)}));
}

Battle::State Battle::state() const {
    return plain_outcome(parts_->match, parts_->match->report()).state;
}
bool Battle::is_over() const { return parts_->match->is_over(); }
std::vector<std::string> Battle::actions() const { return parts_->match->actions(); }
bool Battle::undo() { return !parts_->match->undo(); }
void Battle::restart() { parts_->match->restart(); }

Result<Battle::Outcome> Battle::act(std::string_view action) {
    const auto report = parts_->match->act(action);
    if (!report) return report.error();
    return plain_outcome(parts_->match, *report);
}

Result<Battle::Outcome> Battle::preview(std::string_view action) const {
    const auto report = parts_->match->preview(action);
    if (!report) return report.error();
    return plain_outcome(parts_->match, *report);
}

Result<Battle::Plan> Battle::solve() const {
    const auto solved = parts_->match->solve_turn({});
    if (!solved) return solved.error();
    return Plan{solved->plan, solved->proven};
}

Result<std::string> Battle::save() const { return save_text(parts_->match); }

}  // namespace sortie
