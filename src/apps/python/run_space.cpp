#include "apps/python/spaces.hpp"
#include "base/overloaded.hpp"

namespace sortie::python {
namespace {

constexpr std::size_t first_road = 2;
constexpr std::size_t first_choice = first_road + run::max_lanes;
constexpr std::size_t first_purchase = first_choice + run::max_choices;

template <class T>
std::size_t place_among(const std::vector<T>& items, const T& item) {
    return static_cast<std::size_t>(std::find(items.begin(), items.end(), item) - items.begin());
}

}  // namespace

RunSpace RunSpace::of(const run::World& world, std::size_t slots) {
    grid::Setup nothing;
    nothing.turns = 1;
    return {GridSpace::of(world, slots),
            std::make_shared<const grid::Scenario>(world.content, nothing)};
}

Shape RunSpace::shape() const {
    Shape shape = battles.shape();
    shape.actions += first_purchase + run::max_stock * run::max_members * (1 + battles.abilities);
    return shape;
}

std::size_t RunSpace::number_of(const run::Journey& journey, const run::Action& action) const {
    const auto purchase = [&](const run::Buy& buy) {
        const std::size_t member = buy.member.value_or(0);
        const std::size_t dropped =
            buy.dropped ? 1 + place_among(journey.members[member].abilities, *buy.dropped) : 0;
        return first_purchase + dropped +
               (place_among(journey.stock, buy.ware) * run::max_members + member) *
                   (1 + battles.abilities);
    };
    return battles.shape().actions +
           visit_cases(
               action, [](run::Leave) { return std::size_t{0}; },
               [](run::Repair) { return std::size_t{1}; },
               [](run::Go go) { return first_road + static_cast<std::size_t>(go.lane); },
               [](run::Choose choice) { return first_choice + choice.index; }, purchase);
}

void RunSpace::observe(const run::Run& run, Planes& planes) const {
    const run::World& world = run.world();
    const run::Journey& journey = run.journey();
    if (run.is_in_battle()) {
        battles.observe(run.battle().scenario(), run.battle().state(), planes);
    } else {
        battles.observe(*no_battle, {}, planes);
    }
    const auto from_one = [](auto id) { return id.index() + 1; };
    planes.next("stage").fill(static_cast<int>(journey.stage));
    planes.next("region").fill(static_cast<std::int64_t>(journey.region));
    const run::Stop* here = journey.here();
    planes.next("row").fill(here != nullptr ? here->row + 1 : 0);
    const auto event = open_event(world, journey);
    planes.next("event").fill(event ? static_cast<std::int64_t>(from_one(*event)) : 0);
    planes.next("money").fill(journey.scrap);
    planes.next("resources").list(journey.resources);
    planes.next("cargo_hp").list(journey.cargo);
    planes.next("members").list(journey.members,
                                [&](const run::Member& member) { return from_one(member.unit); });
    planes.next("wounds").list(journey.members,
                               [](const run::Member& member) { return member.wounds; });
    planes.next("relics").list(journey.relics, from_one);
    planes.next("stock").list(journey.stock, from_one);
    const Planes::Plane roads = planes.next("roads");
    for (const run::Stop& stop : journey.map()) {
        if (journey.can_reach(stop))
            roads.set(static_cast<std::size_t>(stop.lane), static_cast<int>(stop.kind) + 1);
    }
}

}  // namespace sortie::python
