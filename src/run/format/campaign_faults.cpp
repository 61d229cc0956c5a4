#include <fmt/core.h>

#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "run/format/schema.hpp"
#include "run/rules/battlefield.hpp"

namespace sortie::run {
namespace {

using grid::CellSet;

/// Reports faults on the keys of one definition.
struct Blame {
    const Node& table;
    Reader& reader;

    void unless(bool is_sound, std::string_view key, const std::string& objection) const {
        if (is_sound) return;
        const Node* node = table.find(key);
        reader.fault((node != nullptr ? *node : table).place, in_quotes(key) + " " + objection);
    }
};

class CampaignTester {
public:
    CampaignTester(const grid::Content& content, const Campaign& campaign)
        : content_(content), campaign_(campaign) {
        for (const Squad& squad : campaign.squads)
            vehicles_ = std::max(vehicles_, static_cast<int>(squad.units.size()));
    }

    void test(const RunOptions& terms, const Blame& blame) const {
        blame.unless(count_cargo(terms.cargo) == terms.cargo.size(), "cargo",
                     "must list units that have 'cargo = true'");
        refuse_big(terms.cargo, "cargo", blame);
    }

    void test(const Squad& squad, const Blame& blame) const {
        blame.unless(count_cargo(squad.units) == 0, "units", "cannot list cargo");
        refuse_big(squad.units, "units", blame);
        for (auto unit = squad.units.begin(); unit != squad.units.end(); ++unit) {
            const grid::Unit& kind = content_.units[unit->index()];
            blame.unless(std::find(squad.units.begin(), unit, *unit) == unit, "units",
                         "lists " + in_quotes(kind.id) + " twice");
            blame.unless(static_cast<int>(kind.abilities.size()) <= campaign_.terms.slots, "units",
                         fmt::format("lists {}, which has more abilities than the run's 'slots'",
                                     in_quotes(kind.id)));
        }
    }

    static void test(const Ware& ware, const Blame& blame) {
        const bool is_fitting = ware.hp + ware.move + ware.armour > 0;
        blame.unless(ware.ability.has_value() != is_fitting, "ability",
                     "is one kind of ware, and 'hp', 'move' and 'armour' the other: give one kind");
        blame.unless(!ware.upgrades || (ware.ability && ware.ability != ware.upgrades), "upgrades",
                     "needs another 'ability' to take its place");
    }

    static void test(const Event& event, const Blame& blame) {
        const auto is_free = [](const Choice& choice) {
            return choice.scrap >= 0 && choice.cargo >= 0;
        };
        blame.unless(std::any_of(event.choices.begin(), event.choices.end(), is_free), "choices",
                     "needs one that costs nothing, or a poor convoy would be stuck");
    }

    void test(const Region& region, const Blame& blame) const {
        const auto has = [&](StopKind kind) {
            return std::any_of(region.rows.begin(), region.rows.end(),
                               [&](const auto& row) { return holds(row, kind); });
        };
        blame.unless(!has(StopKind::boss), "rows",
                     "cannot hold a boss: it follows the last row by itself");
        blame.unless(!has(StopKind::elite) || !region.elites.empty(), "rows",
                     "has an elite battle, so the region needs 'elites'");
        blame.unless(!has(StopKind::event) || !region.events.empty(), "rows",
                     "has an event, so the region needs 'events'");
        blame.unless(count_cargo(region.enemies) == 0, "enemies", "cannot list cargo");
        blame.unless(count_cargo(region.elites) == 0, "elites", "cannot list cargo");
        refuse_big(region.enemies, "enemies", blame);
        refuse_big(region.elites, "elites", blame);
    }

    void test(const Layout& layout, const Blame& blame) const {
        const CellSet open = open_ground(content_, layout);
        const CellSet free = free_ground(content_, layout);
        CellSet standable = layout.board.cells() - (layout.board.rock | layout.board.chasm);
        test_pieces(layout, open, standable, blame);
        blame.unless(layout.berths.size() >= campaign_.terms.cargo.size(), "berths",
                     "needs a cell for each piece of the run's 'cargo'");
        for (const grid::Cell berth : layout.berths) {
            const std::string has = "has " + place_text(berth) + ", ";
            blame.unless(standable.contains(berth), "berths",
                         has + "which is taken, off the board, rock or a chasm");
            blame.unless(!standable.contains(berth) || open.with_neighbours().contains(berth),
                         "berths", has + "which is walled in");
            blame.unless(layout.mission != grid::Mission::escort ||
                             drive_left(layout, berth).value_or(layout.turns + 1) <= layout.turns,
                         "berths", has + "from which the cargo cannot drive to the 'zone' in time");
            standable.erase(berth);
        }
        blame.unless(((layout.deploy & standable) - open).empty(), "deploy",
                     "has cells that are walled off from the others");
        blame.unless((layout.deploy & free).size() >= vehicles_, "deploy",
                     "has too few free cells for the largest squad");
        blame.unless(layout.mission != grid::Mission::hold || layout.zone.empty() ||
                         !(layout.zone & open).empty(),
                     "zone", "cannot be reached from 'deploy'");
        int drawn = layout.enemies + 1;
        for (const int wave : layout.waves) drawn += wave;
        blame.unless((layout.lairs & (free - layout.deploy - layout.board.fire)).size() >= drawn,
                     "lairs",
                     fmt::format("needs {} free cells outside 'deploy' that the squad can walk to: "
                                 "one for each enemy, and one for an elite",
                                 drawn));
        blame.unless(static_cast<int>(layout.waves.size()) < layout.turns, "waves",
                     "goes on after the last turn");
    }

private:
    void test_pieces(const Layout& layout, const CellSet& open, CellSet& standable,
                     const Blame& blame) const {
        bool has_enemy = layout.enemies > 0;
        for (const grid::Placement& piece : layout.pieces) {
            const grid::Unit& unit = content_.units[piece.unit.index()];
            blame.unless(piece.side != grid::Side::squad && !unit.cargo, "pieces",
                         "cannot hold the squad or cargo, which the run brings");
            blame.unless(piece.side != grid::Side::enemy || unit.flying || open.contains(piece.at),
                         "pieces", "has " + in_quotes(piece.id) + " walled in");
            has_enemy = has_enemy || piece.side == grid::Side::enemy;
            standable -= CellSet(grid::Body{piece.at, unit.size});
        }
        blame.unless(has_enemy, "enemies", "must be at least 1, unless 'pieces' has an enemy");
        blame.unless(layout.pieces.size() + max_vehicles + max_cargo < grid::max_pieces, "pieces",
                     "leaves no room for the squad and the cargo");
    }

    void refuse_big(const std::vector<UnitId>& units, std::string_view key,
                    const Blame& blame) const {
        const auto is_big = [&](UnitId unit) { return content_.units[unit.index()].size > 1; };
        blame.unless(std::none_of(units.begin(), units.end(), is_big), key,
                     "cannot list a unit with a 'size', which only a layout's 'pieces' can place");
    }

    std::size_t count_cargo(const std::vector<UnitId>& units) const {
        return static_cast<std::size_t>(std::count_if(units.begin(), units.end(), [&](UnitId unit) {
            return content_.units[unit.index()].cargo;
        }));
    }

    const grid::Content& content_;
    const Campaign& campaign_;
    int vehicles_ = 0;
};

}  // namespace

void test_campaign(const grid::Content& content, const Campaign& campaign, const Node& pack,
                   Reader& reader) {
    const Node* terms = pack.find("run");
    const Node* regions = pack.find("regions");
    if (terms == nullptr && regions == nullptr) return;
    const Place& place = (terms != nullptr ? terms : regions)->key_place;
    for (const std::string_view key : {"run", "squads", "difficulties", "regions"}) {
        const Node* table = pack.find(key);
        if (table == nullptr || table->children.empty())
            reader.fault(place, "a pack with a run needs " + in_quotes(key) + " too");
    }
    if (campaign.regions.size() > max_regions)
        reader.fault(place, fmt::format("a run has at most {} 'regions'", max_regions));
    if (terms == nullptr) return;

    const CampaignTester tester(content, campaign);
    tester.test(campaign.terms, Blame{*terms, reader});
    const auto test_each = [&](const auto& things, std::string_view key) {
        for_each_written(things, pack, key, [&](const auto& thing, const Node& node) {
            tester.test(thing, Blame{node, reader});
        });
    };
    test_each(campaign.squads, "squads");
    test_each(campaign.layouts, "layouts");
    test_each(campaign.wares, "wares");
    test_each(campaign.events, "events");
    test_each(campaign.regions, "regions");
}

}  // namespace sortie::run
