#include <fmt/core.h>

#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "run/format/run_names.hpp"
#include "run/format/schema.hpp"
#include "run/rules/battlefield.hpp"
#include "run/rules/map.hpp"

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
            members_ = std::max(members_, static_cast<int>(squad.units.size()));
        for (const RunEffect* effect : campaign.effects()) {
            if (effect->verb == RunVerb::recruit && !holds(recruits_, effect->unit))
                recruits_.push_back(effect->unit);
        }
        members_ = std::min(members_ + static_cast<int>(recruits_.size()), int{max_members});
    }

    void test(const RunOptions& terms, const Blame& blame) const {
        blame.unless(count_cargo(terms.cargo) == terms.cargo.size(), "cargo",
                     "must list units that have 'cargo = true'");
        refuse_big(terms.cargo, "cargo", blame);
        const auto& levels = terms.levels;
        blame.unless(
            std::adjacent_find(levels.begin(), levels.end(), std::greater_equal()) == levels.end(),
            "levels", "must rise, as each is the experience that is needed in all");
        for (const UnitId recruit : recruits_) {
            const grid::Unit& unit = content_.units[recruit.index()];
            blame.unless(static_cast<int>(unit.abilities.size()) <= terms.slots, "slots",
                         "is too few for the abilities of the recruit " + in_quotes(unit.id));
        }
    }

    void test(const Difficulty& difficulty, const Blame& blame) const {
        const std::size_t usual = campaign_.terms.difficulty.value_or(DifficultyId()).index();
        blame.unless(!difficulty.unlock || &difficulty != &campaign_.difficulties[usual], "unlock",
                     "cannot lock the usual difficulty");
    }

    void test(const Squad& squad, const Blame& blame) const {
        blame.unless(count_cargo(squad.units) == 0, "units", "cannot list cargo");
        refuse_big(squad.units, "units", blame);
        blame.unless(!squad.unlock || &squad != campaign_.squads.data(), "unlock",
                     "cannot lock the first squad");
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
        blame.unless(ware.is_relic() || ware.ability || ware.changes_units() || ware.has_rules(),
                     "ability",
                     "is missing, and so are 'hp', 'move', 'armour', 'traits', 'triggers' and "
                     "'modifiers': it would do nothing");
        blame.unless(!ware.upgrades || (ware.ability && ware.ability != ware.upgrades), "upgrades",
                     "needs another 'ability' to take its place");
    }

    static void test(const Event& event, const Blame& blame) {
        const auto may_be_refused = [](const RunEffect& effect) {
            const bool may_take = !effect.amount.formula.empty() || effect.amount.fixed < 0;
            return effect.verb == RunVerb::recruit || (effect.verb == RunVerb::add && may_take) ||
                   (effect.verb == RunVerb::hit && effect.area == RunArea::cargo);
        };
        const auto is_free = [&](const Choice& choice) {
            const RunEffects effects = choice.sure_effects();
            return choice.condition.empty() &&
                   std::none_of(effects.begin(), effects.end(), may_be_refused);
        };
        blame.unless(std::any_of(event.choices.begin(), event.choices.end(), is_free), "choices",
                     "needs one that costs nothing and has no 'if', or a run could be stuck");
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
        bool needs_spare = has(StopKind::event) && !region.events.empty();
        for_each_written(region.pins, blame.table, "pins", [&](const Pin& pin, const Node& node) {
            test(pin, region, Blame{node, blame.reader});
            needs_spare = needs_spare || (pin.event && !is_sure(*pin.event));
        });
        blame.unless(!needs_spare || std::any_of(region.events.begin(), region.events.end(),
                                                 [&](EventId event) { return is_sure(event); }),
                     "events", "needs one with no 'if', for a stop whose own cannot happen");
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
        blame.unless(layout.mission != grid::Mission::escort || !campaign_.terms.cargo.empty(),
                     "mission", "cannot be an escort in a run that has no 'cargo'");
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
        blame.unless((layout.deploy & free).size() >= members_, "deploy",
                     "has too few free cells for the largest squad, with any recruits");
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
    bool is_sure(EventId event) const { return campaign_.events[event.index()].condition.empty(); }

    static void test(const Pin& pin, const Region& region, const Blame& blame) {
        const auto row = static_cast<std::size_t>(pin.stop.row);
        blame.unless(row < region.rows.size() &&
                         static_cast<std::size_t>(pin.stop.lane) < region.rows[row].size(),
                     "stop", "is not on the map that 'rows' gives");
        blame.unless(pin_at(region, {{}, pin.stop.row, pin.stop.lane}) == &pin, "stop",
                     "is pinned twice");
        blame.unless(pin.event.has_value() != pin.layout.has_value(), "event",
                     "is one thing to pin, and 'layout' the other: give one");
    }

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
        blame.unless(layout.pieces.size() + max_members + max_cargo < grid::max_pieces, "pieces",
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
    std::vector<UnitId> recruits_;
    int members_ = 0;  ///< In the largest squad that there can be.
};

/// Expressions name resources and relics alike, and actions name wares, relics and perks alike.
void test_run_ids(const Node& pack, Reader& reader) {
    Definitions values("the resource or relic");
    Definitions wares("the ware, relic or perk");
    for (const std::string_view key : {"resources", "wares", "relics", "perks"}) {
        const Node* table = pack.find(key);
        if (table == nullptr) continue;
        for (const Node& entry : table->children) {
            const std::string id = folded(entry.key);
            if (key != "resources") wares.add(id, entry.key_place, reader);
            if (key != "resources" && key != "relics") continue;
            values.add(id, entry.key_place, reader);
            if (is_reserved_word(id) || run_lexicon().values.contains(id) || id == "is")
                reader.fault(entry.key_place,
                             in_quotes(entry.key) +
                                 " cannot be an id here, as expressions have that word already");
        }
    }
}

}  // namespace

void test_campaign(const grid::Content& content, const Campaign& campaign, const Node& pack,
                   Reader& reader) {
    const Node* terms = pack.find("run");
    const Node* regions = pack.find("regions");
    if (terms == nullptr && regions == nullptr) return;
    const Place& place = (terms != nullptr ? terms : regions)->key_place;
    for (const std::string_view key : {"run", "squads", "difficulties", "regions"}) {
        const Node* table = pack.find(key);
        if (table == nullptr || (table->children.empty() && key != "run"))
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
    test_each(campaign.difficulties, "difficulties");
    for (const Ware& ware : campaign.wares)
        CampaignTester::test(ware, Blame{*pack.find(table_key(ware.kind))->find(ware.id), reader});
    test_run_ids(pack, reader);
    test_each(campaign.events, "events");
    test_each(campaign.regions, "regions");
}

}  // namespace sortie::run
