#include "run/format/schema.hpp"

#include "media/presentation_schema.hpp"
#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/schema.hpp"

namespace sortie::run {
namespace {

constexpr int max_extra = 16;
constexpr std::size_t max_listed = 64;

/// A list that needs at least one item.
template <class V>
Codec<std::vector<V>> some(const Codec<V>& codec, std::size_t most) {
    const auto plain = list_of(codec, most);
    return {[=](const Node& node, std::string_view key, std::vector<V>& items, Reader& reader) {
                if (node.type == Node::Type::list && node.children.empty())
                    return reader.fault(node.place, in_quotes(key) + " needs at least one item");
                return plain.read(node, key, items, reader);
            },
            plain.write,
            [list = plain.form](const std::vector<V>& usual) {
                Form form = list(usual);
                form.least = 1;
                return form;
            }};
}

Table<Squad> squad_fields(const grid::Content& content) {
    return labelled<Squad>(
        {field("units", &Squad::units, some(unit_reference(content), max_vehicles), required,
               "its vehicles")});
}

Table<Difficulty> difficulty_fields() {
    using D = Difficulty;
    return labelled<D>({
        field("fair_turns", &D::fair_turns, flag(), optional,
              "whether every turn has a lossless plan"),
        field("undo", &D::undo, one_of<UndoRule>(), optional, "all, or moves only"),
        field("resets", &D::resets, whole(0, max_turns), optional,
              "how many turns may be taken back in a battle"),
        field("enemies", &D::enemies, whole(-max_extra, max_extra), optional,
              "more or fewer at the start of a battle"),
        field("arrivals", &D::arrivals, whole(-max_extra, max_extra), optional,
              "more or fewer reinforcements"),
        field("scrap", &D::scrap, whole(-max_scrap, max_scrap), optional,
              "more or less pay for a battle"),
    });
}

Codec<Layout> layout(const grid::Content& content) {
    const auto as_setup = [](auto& each) -> auto& {
        constexpr bool is_const = std::is_const_v<std::remove_reference_t<decltype(each)>>;
        return static_cast<std::conditional_t<is_const, const grid::Setup, grid::Setup>&>(each);
    };
    Table<Layout> fields;
    for (const Field<grid::Setup>& each : setup_fields(content)) {
        fields.push_back(lifted<Layout>(as_setup, each));
        if (each.key == "pieces") fields.back().need = optional;
        if (each.key == "deploy") fields.back().need = required;
    }
    const Table<Layout> own{
        field("berths", &Layout::berths, some(grid::cell_name(), max_cargo), required,
              "a cell for each piece of the run's cargo"),
        field("lairs", &Layout::lairs, grid::cell_set(), required,
              "the cells where enemies start and arrive"),
        field("enemies", &Layout::enemies, whole(0, max_extra), required,
              "how many are drawn to start with"),
        field("waves", &Layout::waves, list_of(whole(0, max_extra), max_listed), optional,
              "how many arrive for turn 2, turn 3 and so on"),
    };
    fields.insert(fields.end(), own.begin(), own.end());
    return tested(table_of(fields),
                  [&content](const Node& node, const Layout& each, Reader& reader) {
                      test_setup(content, each, node, node, reader, grid::PieceSource::by_run);
                  });
}

Table<Ware> ware_fields(const grid::Content& content) {
    return labelled<Ware>({
        field("price", &Ware::price, whole(0, max_scrap), required, "in scrap"),
        field("ability", &Ware::ability, maybe(ability_reference(content)), optional,
              "the ability that it gives"),
        field("upgrades", &Ware::upgrades, maybe(ability_reference(content)), optional,
              "the ability that this one takes the place of"),
        field("hp", &Ware::hp, whole(0, max_extra), optional,
              "what a fitting adds to a vehicle's HP"),
        field("move", &Ware::move, whole(0, max_extra), optional, "what it adds to its move"),
        field("armour", &Ware::armour, whole(0, max_extra), optional, "what it adds to its armour"),
    });
}

Table<Event> event_fields() {
    const auto refuse_blank = [](const Node& node, const std::string& text, Reader& reader) {
        if (text.empty() && node.type == Node::Type::text && trimmed(node.text).empty())
            reader.fault(node.place, "'text' is empty");
    };
    const Table<Choice> choice{
        field("text", &Choice::text, tested(prose(200), refuse_blank), required,
              "what the player does"),
        field("scrap", &Choice::scrap, whole(-max_scrap, max_scrap), optional, "gained or paid"),
        field("cargo", &Choice::cargo, whole(-max_hp, max_hp), optional, "cargo HP mended or lost"),
        field("salvage", &Choice::salvage, flag(), optional, "whether it gives a ware for nothing"),
    };
    return labelled<Event>({field("choices", &Event::choices, some(table_of(choice), max_choices),
                                  required, "what the player can do")});
}

Table<Region> region_fields(const grid::Content& content, const Campaign& campaign) {
    const auto layout_id = reference_to<LayoutId>("layout", campaign.layouts);
    const auto unit_id = unit_reference(content);
    return labelled<Region>({
        field("art", &Region::art, landscape_name(), optional, "the landscape to draw it with"),
        field("rows", &Region::rows,
              list_of(some(one_of_but(StopKind::boss), max_listed), max_rows - 1), required,
              "for each row of its map, the stops to draw up to three from"),
        field("layouts", &Region::layouts, some(layout_id, max_definitions), required,
              "for its battles"),
        field("boss", &Region::boss, layout_id, required, "the layout of its last battle"),
        field("enemies", &Region::enemies, some(unit_id, max_listed), required,
              "the units that enemies are drawn from"),
        field("elites", &Region::elites, list_of(unit_id, max_listed), optional,
              "the units of which an elite battle adds one"),
        field("scatter", &Region::scatter, list_of(one_of<grid::Terrain>(), max_listed), optional,
              "terrain that the seed strews on each board"),
        field("events", &Region::events,
              list_of(reference_to<EventId>("event", campaign.events), max_definitions), optional,
              "for its event stops"),
        field("pay", &Region::pay, whole(0, max_scrap), optional, "the scrap for a battle"),
    });
}

Table<RunOptions> option_fields(const grid::Content& content, const Campaign& campaign) {
    const auto scrap = [](std::string_view key, int RunOptions::*member, std::string_view help) {
        return field<RunOptions>(key, member, whole(0, max_scrap), optional, help);
    };
    return {
        field("cargo", &RunOptions::cargo, some(unit_reference(content), max_cargo), required,
              "the pieces that the run escorts"),
        field("difficulty", &RunOptions::difficulty,
              maybe(reference_to<DifficultyId>("difficulty", campaign.difficulties)), optional,
              "the usual one"),
        scrap("scrap", &RunOptions::scrap, "what the run starts with"),
        field("slots", &RunOptions::slots, whole(1, grid::max_limited_abilities), optional,
              "how many abilities a vehicle can carry"),
        field("stock", &RunOptions::stock, whole(0, max_stock), optional,
              "how many wares a shop has"),
        scrap("repair_price", &RunOptions::repair_price, "for 1 HP of cargo in a shop"),
        scrap("mend", &RunOptions::mend, "the cargo HP that a repair stop gives back"),
        scrap("strip", &RunOptions::strip, "the scrap that it gives instead"),
        scrap("wreck_cost", &RunOptions::wreck_cost,
              "taken from a battle's pay for each vehicle lost"),
        scrap("elite_pay", &RunOptions::elite_pay, "added to the pay for an elite battle"),
        scrap("boss_pay", &RunOptions::boss_pay, "added to the pay for a boss"),
    };
}

}  // namespace

Table<Campaign> campaign_fields(const grid::Content& content) {
    using C = Campaign;
    const auto regions = [&content](const C& campaign) {
        return catalogue_of("the region", table_of(region_fields(content, campaign)));
    };
    const auto terms = [&content](const C& campaign) {
        return table_of(option_fields(content, campaign));
    };
    return {
        field("squads", &C::squads, catalogue_of("the squad", table_of(squad_fields(content))),
              optional, "who a run can be played with"),
        field("difficulties", &C::difficulties,
              catalogue_of("the difficulty", table_of(difficulty_fields())), optional,
              "how hard a run can be"),
        field("layouts", &C::layouts, catalogue_of("the layout", layout(content)), optional,
              "the boards of a run's battles"),
        field("wares", &C::wares, catalogue_of("the ware", table_of(ware_fields(content))),
              optional, "what shops sell"),
        field("events", &C::events, catalogue_of("the event", table_of(event_fields())), optional,
              "what happens on the road"),
        field("regions", &C::regions, regions, optional, "the lands that a run crosses, in order"),
        field("run", &C::terms, terms, optional, "the terms of a run"),
    };
}

}  // namespace sortie::run
