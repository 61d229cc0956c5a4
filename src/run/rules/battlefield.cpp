#include "run/rules/battlefield.hpp"

#include "base/pick.hpp"
#include "run/rules/draws.hpp"
#include "run/rules/evaluator.hpp"
#include "run/rules/rules.hpp"

namespace sortie::run {
namespace {

using namespace grid;

std::vector<Cell> listed(const CellSet& cells) {
    std::vector<Cell> list;
    cells.for_each([&](Cell cell) { list.push_back(cell); });
    return list;
}

/// One of the eight ways to lay a board down.
class Symmetry {
public:
    Symmetry(const Board& board, Random& random)
        : width_(board.width), height_(board.height), way_(random.below(8)) {}

    void turn(const Content& content, Setup& setup) const {
        const Board old = setup.board;
        setup.board = {};
        setup.board.width = transposes() ? height_ : width_;
        setup.board.height = transposes() ? width_ : height_;
        old.for_each_cell([&](Cell cell) { setup.board.set_tile(of(cell), old.tile(cell)); });
        for (CellSet* cells : {&setup.zone, &setup.deploy}) *cells = of(*cells);
        for (Hazard& hazard : setup.hazards) hazard.cells = of(hazard.cells);
        for (auto* list : {&setup.pieces, &setup.reinforcements}) {
            for (Placement& piece : *list)
                piece.at = of(CellSet(Body{piece.at, content.units[piece.unit.index()].size}))
                               .take_first();
        }
        for (Trigger& trigger : setup.triggers) {
            for (Effect& effect : trigger.effects) effect.cells = of(effect.cells);
        }
        const Cell ahead = of(step({}, setup.heading));
        setup.heading = *std::find_if(all_dirs.begin(), all_dirs.end(),
                                      [&](Dir dir) { return step(of(Cell{}), dir) == ahead; });
    }

    Cell of(Cell cell) const {
        const int x = (way_ & 1U) != 0 ? width_ - 1 - cell.x : cell.x;
        const int y = (way_ & 2U) != 0 ? height_ - 1 - cell.y : cell.y;
        return transposes() ? Cell{y, x} : Cell{x, y};
    }

private:
    bool transposes() const { return (way_ & 4U) != 0; }

    CellSet of(const CellSet& cells) const {
        CellSet turned;
        cells.for_each([&](Cell cell) { turned.insert(of(cell)); });
        return turned;
    }

    int width_;
    int height_;
    std::uint64_t way_;
};

class BattleBuilder {
public:
    BattleBuilder(const World& world, const Journey& journey, const Stop& stop)
        : world_(world),
          journey_(journey),
          region_(world.campaign.regions[journey.region]),
          difficulty_(world[journey.difficulty]),
          layout_(world[stop.layout.value_or(region_.boss)]),
          stop_(stop),
          is_elite_(stop.kind == StopKind::elite),
          random_(stream_for(Stream::battle, journey.seed, journey.region, stop)),
          roster_(region_.enemies),
          free_(free_ground(world.content, layout_)) {}

    Scenario build() && {
        const Symmetry symmetry(layout_.board, random_);
        layout_.seed = random_.next() >> 16U;
        if (layout_.art.empty()) layout_.art = region_.art;
        add_enemies();
        add_waves();
        scatter();
        add_convoy();

        Scenario scenario{world_.content, static_cast<const Setup&>(layout_)};
        symmetry.turn(scenario.content, scenario.setup);
        scenario.content.fair_turns = difficulty_.fair_turns;
        scenario.content.fair_opening = true;
        fit_units(scenario);
        for (Counter& counter : scenario.content.counters) {
            if (const auto resource = resource_named(world_, counter.id))
                counter.start = std::min(amount_of(world_, journey_, *resource), counter.most);
        }
        prepare(scenario);
        return scenario;
    }

private:
    int modified(RunStat stat, int base) const {
        return RunEvaluator(world_, journey_).modified(stat, base, {.stop = &stop_});
    }

    void fit_units(Scenario& scenario) const {
        std::vector<Unit>& units = scenario.content.units;
        const auto is_for_enemies = [&](WareId id) { return world_[id].to == Bearer::enemies; };
        if (std::any_of(journey_.relics.begin(), journey_.relics.end(), is_for_enemies)) {
            Scenario foes = scenario;
            std::erase_if(foes.setup.pieces,
                          [](const Placement& piece) { return piece.side != Side::enemy; });
            for (const UnitId unit : InPlay(foes).units)
                units[unit.index()] = fitted_unit(world_, journey_, unit, Bearer::enemies);
        }
        for (const UnitId unit : world_.terms().cargo)
            units[unit.index()] = fitted_unit(world_, journey_, unit, Bearer::cargo);
        for (const Member& member : journey_.members)
            units[member.unit.index()] = fitted_unit(world_, journey_, member);
        // A relic may have lowered the HP of one that the layout writes as hurt.
        for (auto* list : {&scenario.setup.pieces, &scenario.setup.reinforcements}) {
            for (Placement& piece : *list) {
                if (piece.hp) piece.hp = std::min(*piece.hp, units[piece.unit.index()].hp);
            }
        }
    }

    /// The unit's id, with the first number that makes it new. A member needs none.
    std::string id_for(UnitId unit, bool is_numbered) const {
        for (int number = is_numbered ? 1 : 0;; ++number) {
            std::string id = world_[unit].id + (number == 0 ? "" : std::to_string(number));
            const auto has_it = [&](const Placement& piece) { return same_word(piece.id, id); };
            if (std::none_of(layout_.pieces.begin(), layout_.pieces.end(), has_it) &&
                std::none_of(layout_.reinforcements.begin(), layout_.reinforcements.end(),
                             has_it)) {
                return id;
            }
        }
    }

    CellSet lairs() const { return layout_.lairs & (free_ - layout_.deploy - layout_.board.fire); }

    Placement enemy(UnitId unit) {
        const Cell at = pick(listed(lairs()), random_);
        free_.erase(at);
        return {id_for(unit, true), unit, Side::enemy, at};
    }

    void add_enemies() {
        const std::size_t room = max_pieces - max_members - max_cargo;
        const int count =
            std::max(layout_.enemies + modified(RunStat::enemies, difficulty_.enemies),
                     std::min(layout_.enemies, 1));
        if (is_elite_) layout_.pieces.push_back(enemy(pick(region_.elites, random_)));
        for (int i = 0; i < count && !lairs().empty() && layout_.pieces.size() < room; ++i)
            layout_.pieces.push_back(enemy(roster_.deal(random_)));
    }

    void add_waves() {
        std::vector<int> waves = layout_.waves;
        // A harder game swells the first waves, and an easier one thins them.
        const int more = modified(RunStat::arrivals, difficulty_.arrivals);
        const auto changes = static_cast<std::size_t>(std::abs(more));
        for (std::size_t i = 0; !waves.empty() && i < changes; ++i)
            waves[i % waves.size()] += more > 0 ? 1 : -1;
        for (std::size_t wave = 0; wave < waves.size(); ++wave) {
            for (int i = 0; i < waves[wave]; ++i) {
                if (lairs().empty() || layout_.reinforcements.size() == max_reinforcements) return;
                layout_.reinforcements.push_back(enemy(roster_.deal(random_)));
                layout_.reinforcements.back().turn = static_cast<int>(wave) + 2;
            }
        }
    }

    void scatter() {
        const Board& board = layout_.board;
        CellSet spare = free_ - (layout_.deploy | layout_.zone | board.water | board.fragile |
                                 board.fire | board.smoke | board.tiled());
        for (const Placement& arrival : layout_.reinforcements) spare.erase(arrival.at);
        for (Cell lane : layout_.berths) {
            for (; layout_.mission == Mission::escort && board.contains(lane);
                 lane = step(lane, layout_.heading))
                spare.erase(lane);
        }
        for (const Terrain terrain : region_.scatter) {
            if (spare.empty()) return;
            const Cell cell = pick(listed(spare), random_);
            spare.erase(cell);
            const CellSet others = open_ground(world_.content, layout_) - CellSet(cell);
            layout_.board.set_terrain(cell, terrain);
            if (!keeps_open(others)) layout_.board.set_terrain(cell, Terrain::ground);
        }
    }

    bool keeps_open(const CellSet& cells) const {
        const CellSet open = open_ground(world_.content, layout_);
        const CellSet beside = open.with_neighbours();
        return (cells - open).empty() &&
               std::all_of(layout_.berths.begin(), layout_.berths.end(),
                           [&](Cell berth) { return beside.contains(berth); });
    }

    /// The cargo and then the squad go first in the list, where `settle` looks for them.
    void add_convoy() {
        std::vector<Placement>& pieces = layout_.pieces;
        std::ptrdiff_t added = 0;
        for (std::size_t i = 0; i < journey_.cargo.size(); ++i) {
            const UnitId unit = world_.terms().cargo[i];
            if (journey_.cargo[i] == 0) continue;
            pieces.insert(pieces.begin() + added++, {id_for(unit, true), unit, Side::neutral,
                                                     layout_.berths[i], journey_.cargo[i]});
        }
        const std::vector<Cell> zone = listed(layout_.deploy & free_);
        for (std::size_t i = 0; i < journey_.members.size(); ++i) {
            const Member& member = journey_.members[i];
            const UnitId unit = member.unit;
            const Cell at = zone[(2 * i + 1) * zone.size() / (2 * journey_.members.size())];
            pieces.insert(pieces.begin() + added++, {id_for(unit, false), unit, Side::squad, at,
                                                     starting_hp(world_, journey_, member)});
        }
    }

    const World& world_;
    const Journey& journey_;
    const Region& region_;
    const Difficulty& difficulty_;
    Layout layout_;
    const Stop& stop_;
    bool is_elite_;
    Random random_;
    Deck<UnitId> roster_;
    CellSet free_;
};

}  // namespace

Scenario battle_at(const World& world, const Journey& journey, const Stop& stop) {
    return BattleBuilder(world, journey, stop).build();
}

std::optional<int> starting_hp(const World& world, const Journey& journey, const Member& member) {
    if (member.wounds == 0) return std::nullopt;
    return fitted_unit(world, journey, member).hp - member.wounds;
}

Cell turned_cell(const World& world, const Journey& journey, const Stop& stop, Cell written) {
    Random random = stream_for(Stream::battle, journey.seed, journey.region, stop);
    const LayoutId layout = stop.layout.value_or(world.campaign.regions[journey.region].boss);
    return Symmetry(world[layout].board, random).of(written);
}

std::size_t home_region(const World& world, LayoutId layout) {
    const std::vector<Region>& regions = world.campaign.regions;
    const auto home = std::find_if(regions.begin(), regions.end(), [&](const Region& region) {
        return region.boss == layout || holds(region.layouts, layout);
    });
    return static_cast<std::size_t>(home - regions.begin()) % regions.size();
}

Scenario trial_battle(const World& world, LayoutId layout, std::uint64_t seed) {
    Journey journey =
        set_out(world, SquadId(), world.terms().difficulty.value_or(DifficultyId()), seed);
    journey.region = home_region(world, layout);
    Stop stop;
    stop.layout = layout;
    return battle_at(world, journey, stop);
}

CellSet open_ground(const Content& content, const Layout& layout) {
    CellSet open = layout.board.cells() - (layout.board.rock | layout.board.chasm);
    for (const Cell berth : layout.berths) open.erase(berth);
    for (const Placement& piece : layout.pieces) {
        if (piece.side == Side::neutral && !content.units[piece.unit.index()].pushable)
            open.erase(piece.at);
    }
    CellSet zone = layout.deploy & open;
    if (zone.empty()) return zone;
    CellSet reached(zone.take_first());
    for (CellSet earlier; reached != earlier; reached = reached.with_neighbours() & open)
        earlier = reached;
    return reached;
}

CellSet free_ground(const Content& content, const Layout& layout) {
    CellSet cells = open_ground(content, layout);
    for (const Placement& piece : layout.pieces)
        cells -= CellSet(Body{piece.at, content.units[piece.unit.index()].size});
    return cells;
}

}  // namespace sortie::run
