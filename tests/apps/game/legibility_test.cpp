#include "ui/legibility.hpp"

#include "apps/game/gallery/scenes.hpp"
#include "apps/game/hand.hpp"
#include "apps/game/hidden_game.hpp"
#include "run/format/opening.hpp"

namespace sortie::testing {
namespace {

using ConvoyPack = grid::GridPack;

constexpr std::string_view long_name = "Wandering Mammoth of the Western Marshes";
static_assert(long_name.size() == 40);

struct Variant {
    const char* name;
    bool large_text;
    bool long_names;

    friend std::ostream& operator<<(std::ostream& out, const Variant& variant) {
        return out << variant.name;
    }
};

class Legibility : public HiddenGame, public ::testing::WithParamInterface<Variant> {
protected:
    Legibility() : packs(shipped_packs()) {
        for (Pack& pack : packs) {
            pack = with_pack(pack, [](auto each) -> Pack {
                for (auto& unit : each.content.units)
                    unit.name = GetParam().long_names ? long_name : unit.name;
                return each;
            });
        }
        relaunch();
    }

    void relaunch() {
        Storage storage;
        Settings settings;
        settings.large_text = GetParam().large_text;
        EXPECT_FALSE(storage.profile.change(settings));
        launch(std::move(storage), packs);
    }

    /// At 960x540, 1280x720 and 3840x2160. A long name that stands alone may end in an ellipsis, as
    /// pointing at its piece shows all of it.
    void expect_legible(const std::string& where) const {
        const auto is_just_the_name = [](const std::string& fault) {
            return fault.starts_with("'" + std::string(long_name.substr(0, 14))) &&
                   fault.ends_with("' is cut short") &&
                   (fault.size() <= 35 || fault == "'" + std::string(long_name) + "' is cut short");
        };
        for (const float scale : {0.75F, 1.0F, 3.0F}) {
            std::vector<std::string> faults =
                ui::text_faults(marks(scale), platform::least_logical_size);
            std::erase_if(faults, is_just_the_name);
            for (const std::string& fault : faults)
                ADD_FAILURE() << where << " at " << scale << "x: " << fault;
        }
    }

    const ConvoyPack& convoy_pack() const {
        const auto is_it = [](const Pack& pack) { return pack->title() == "Convoy"; };
        return *std::find_if(packs.begin(), packs.end(), is_it)->as<ConvoyPack>();
    }

    /// Opens a run at the first stop of its map, once that and the journey are `arranged`.
    void show_stop(const std::shared_ptr<const run::World>& world,
                   const std::function<void(run::Journey&, run::Stop&)>& arrange) const {
        run::Journey journey = set_out(*world, run::SquadId(0), run::DifficultyId(0), UINT64_MAX);
        journey.stage = run::Stage::map;
        journey.event.reset();
        arrange(journey, journey.maps[0][0]);
        app().start_run({world, journey});
        player().settle();
    }

    void expect_stops_legible(const std::shared_ptr<const run::World>& world) const {
        const run::Campaign& campaign = world->campaign;
        for (std::size_t first = 0; first < campaign.wares.size(); first += 6) {
            show_stop(world, [&](run::Journey& journey, run::Stop& stop) {
                stop = {run::StopKind::shop, 0, 0, {}, {}, {}, {}, 0, true};
                journey.stage = run::Stage::shop;
                for (std::size_t i = first; i < std::min(first + 6, campaign.wares.size()); ++i)
                    journey.stock.emplace_back(i);
            });
            expect_legible("the shelf from " + campaign.wares[first].id);
        }
        for (std::size_t i = 0; i < campaign.events.size(); ++i) {
            show_stop(world, [&](run::Journey& journey, run::Stop& stop) {
                stop = {run::StopKind::event, 0, 0, {}, {}, run::EventId(i), {}, 0, true};
                journey.stage = run::Stage::event;
            });
            for (std::size_t line = 1; line < campaign.events[i].lines.size(); ++line) {
                expect_legible("a line of " + campaign.events[i].id);
                click({"Go on"});
            }
            expect_legible(campaign.events[i].id);
        }
        for (std::size_t i = 0; i < campaign.layouts.size(); ++i) {
            show_stop(world, [&](run::Journey& /*journey*/, run::Stop& stop) {
                stop.kind = run::StopKind::elite;
                stop.event.reset();
                stop.layout = run::LayoutId(i);
                stop.prize = run::WareId(i % campaign.wares.size());
            });
            expect_legible("the map with " + campaign.layouts[i].id);
            click({"Stop 1a", "Start Battle"});
            expect_legible(campaign.layouts[i].id);
        }
    }

    std::vector<Pack> packs;
};

TEST_P(Legibility, OfEveryScreen) {
    for (const Scene& scene : all_scenes()) {
        relaunch();
        scene.reach(player());
        expect_legible(std::string(scene.name));
    }
}

TEST_P(Legibility, OfEveryUnitAndAbility) {
    grid::Scenario scenario = convoy("dry-gulch").scenario();
    scenario.content = convoy_pack().content;
    const std::size_t units = scenario.content.units.size();
    const std::size_t abilities = scenario.content.abilities.size();
    for (std::size_t i = 0; i < std::max(units, (abilities + 1) / 2); ++i) {
        grid::Scenario trial = scenario;
        trial.content.units.push_back(scenario.unit(scenario.setup.pieces[0].unit));
        trial.content.units.back().abilities = {AbilityId(2 * i % abilities),
                                                AbilityId((2 * i + 1) % abilities)};
        trial.setup.pieces[0].unit = UnitId(units);
        trial.setup.pieces[6].unit = UnitId(i % units);
        open(GridMatch(trial, opponent_for(trial)));
        click({"d4"});
        player().point_at(place_text(kept().state().get(PieceId(6)).at));
        expect_legible(scenario.content.units[i % units].id);
        EXPECT_THAT(words(), ::testing::HasSubstr(GetParam().long_names ? "Marshes" : "On "));
    }
}

TEST_P(Legibility, OfEveryFrontierEncounterAndPiece) {
    const auto& pack = *packs.back().as<PackOf<gridless::Rules>>();
    for (const gridless::Setup& setup : pack.encounters) {
        app().open_title();
        player().settle();
        click({"Campaign", setup.title()});
        expect_legible("the briefing of " + setup.id);
        click({"Begin"});
        for (const gridless::Placement& piece : setup.pieces) {
            player().point_at(piece.id);
            expect_legible(piece.id + " in " + setup.id);
        }
    }
}

TEST_P(Legibility, OfEveryWareEventAndLayout) {
    for (const Pack& pack : packs) {
        if (const auto world = run::world_of(pack)) expect_stops_legible(world);
    }
}

TEST_P(Legibility, OfEverySquadAndDifficulty) {
    for (const Pack& pack : packs) {
        const auto world = run::world_of(pack);
        if (!world) continue;
        app().choose_squad(world, 0);
        player().settle();
        const auto expect_each_legible = [&](const auto& options) {
            for (const run::Option& option : options) {
                click({option.title()});
                expect_legible(option.id);
            }
        };
        expect_each_legible(world->campaign.squads);
        expect_each_legible(world->campaign.difficulties);
        click({"Records"});
        expect_legible("the records of " + world->title());
    }
}

INSTANTIATE_TEST_SUITE_P(Text, Legibility,
                         ::testing::Values(Variant{"Usual", false, false},
                                           Variant{"Large", true, false},
                                           Variant{"LongNames", false, true},
                                           Variant{"LargeLongNames", true, true}),
                         [](const auto& each) { return each.param.name; });

TEST_F(HiddenGame, LargeTextIsLargeAlmostEverywhere) {
    Settings settings;
    settings.large_text = true;
    std::size_t characters = 0;
    std::size_t large = 0;
    for (const Scene& scene : all_scenes()) {
        launch();
        app().change(settings);
        scene.reach(player());
        for (const platform::Mark& mark : marks()) {
            characters += mark.text.size();
            large += mark.font_size >= 16 ? mark.text.size() : 0;
        }
    }
    EXPECT_GT(large * 10, characters * 9) << large << " of " << characters;
}

TEST_F(HiddenGame, EveryControlOfEveryMenuCanBeReachedByDirections) {
    for (const Scene& scene : all_scenes()) {
        launch();
        scene.reach(player());
        if (player().sees("Log")) continue;  // A battle's buttons have keys of their own.
        const std::vector<Spot> spots = app().top().spots();
        for (std::size_t i = 0; i < spots.size(); ++i)
            EXPECT_TRUE(way_between(spots, 0, i) && way_between(spots, i, 0))
                << scene.name << ": " << spots[i].name;
    }
}

}  // namespace
}  // namespace sortie::testing
