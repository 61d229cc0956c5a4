#include "run/format/schema.hpp"

#include "media/presentation_schema.hpp"
#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "run/format/notation.hpp"
#include "run/format/rule_schema.hpp"

namespace sortie::run {
namespace {

constexpr std::size_t max_listed = 64;

template <class T>
Codec<T> option_table(const RunNames& names, Table<T> own) {
    own.push_back(field<T>("relics", &T::relics,
                           sparse(list_of(names.ware(WareKind::relic), max_listed)), optional,
                           "those that the run starts with"));
    own.push_back(unlock_field<T>(names));
    return table_of(labelled<T>(own));
}

Codec<std::vector<Squad>> squads(const RunNames& names) {
    const auto units = some(unit_reference(names.content()), max_members);
    return catalogue_of(
        "the squad", option_table<Squad>(
                         names, {field("units", &Squad::units, units, required, "its members")}));
}

Codec<std::vector<Difficulty>> difficulties(const RunNames& names) {
    using D = Difficulty;
    const Table<D> fields{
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
    };
    return catalogue_of("the difficulty", option_table<D>(names, fields));
}

Codec<std::vector<Layout>> layouts(const RunNames& names) {
    const grid::Content& content = names.content();
    Table<Layout> fields;
    inherit(fields, setup_fields(content));
    for (Field<Layout>& each : fields) {
        if (each.key == "pieces") each.need = optional;
        if (each.key == "deploy") each.need = required;
    }
    const Table<Layout> own{
        field("berths", &Layout::berths, sparse(list_of(grid::cell_name(), max_cargo)), optional,
              "a cell for each piece of the run's cargo"),
        field("lairs", &Layout::lairs, grid::cell_set(), required,
              "the cells where enemies start and arrive"),
        field("enemies", &Layout::enemies, whole(0, max_extra), required,
              "how many are drawn to start with"),
        field("waves", &Layout::waves, list_of(whole(0, max_extra), max_listed), optional,
              "how many arrive for turn 2, turn 3 and so on"),
    };
    fields.insert(fields.end(), own.begin(), own.end());
    const auto test = [&content](const Node& node, const Layout& each, Reader& reader) {
        test_setup(content, each, node, node, reader, grid::PieceSource::by_run);
    };
    return catalogue_of("the layout", tested(table_of(fields), test));
}

Codec<std::vector<Resource>> resources(const RunNames& /*names*/) {
    const Table<Resource> fields = pictured<Resource>({
        field("start", &Resource::start, whole(0, max_scrap), optional, "what a run begins with"),
        field("max", &Resource::most, whole(1, max_value), optional,
              "the most that it can be; the least is 0"),
        field("worth", &Resource::worth, whole(-max_scrap, max_scrap), optional,
              "the money that bots take each one to be worth"),
    });
    const auto test = [](const Node& node, const Resource& resource, Reader& reader) {
        if (resource.start > resource.most)
            complain(node, "start", "'start' is more than 'max'", reader);
    };
    return sparse(catalogue_of("the resource", tested(table_of(fields), test)));
}

Codec<std::vector<Pictured>> speakers(const RunNames& /*names*/) {
    return sparse(
        catalogue_of("the speaker", table_of(pictured<Pictured>({}, grid::built_in_pictures))));
}

Codec<std::vector<Event>> events(const RunNames& names) {
    return catalogue_of("the event", event_table(names));
}

Codec<std::vector<Achievement>> achievements(const RunNames& names) {
    const Table<Achievement> fields = pictured<Achievement>(
        {field("if", &Achievement::condition, names.condition(), required, "what earns it")});
    const auto test = [](const Node& node, const Achievement& each, Reader& reader) {
        test_words(each.condition, {"an achievement"}, node, "if", reader);
    };
    return sparse(catalogue_of("the achievement", tested(table_of(fields), test)));
}

Codec<StopPlace> stop_place() {
    std::vector<std::string> words;
    words.reserve((max_rows - 1) * max_lanes);
    for (int place = 0; place < static_cast<int>((max_rows - 1) * max_lanes); ++place)
        words.push_back(stop_name(place / int{max_lanes}, place % int{max_lanes}));
    return {[words](const Node& node, std::string_view key, StopPlace& place, Reader& reader) {
                const auto index = reader.choice(
                    node, key, std::vector<std::string_view>(words.begin(), words.end()));
                if (index)
                    place = {static_cast<int>(*index / max_lanes),
                             static_cast<int>(*index % max_lanes)};
                return index.has_value();
            },
            [](const StopPlace& place) { return Json(stop_name(place.row, place.lane)); },
            always(Form::of_words(Form::Type::keyword, words))};
}

Codec<std::vector<Region>> regions(const RunNames& names) {
    const auto unit_id = unit_reference(names.content());
    const Table<Pin> pin{
        field("stop", &Pin::stop, stop_place(), required, "its row, and its place in that row"),
        field("event", &Pin::event, maybe(names.event()), optional, "the event that it holds"),
        field("layout", &Pin::layout, maybe(names.layout()), optional, "or else its battle"),
    };
    const Table<Region> fields = labelled<Region>({
        field<Region>("art", &Region::art, landscape_name(), optional,
                      "the landscape to draw it with"),
        field("rows", &Region::rows,
              list_of(some(one_of_but(StopKind::boss), max_listed), max_rows - 1), required,
              "for each row of its map, the stops to draw up to three from"),
        field("pins", &Region::pins, sparse(list_of(table_of(pin), max_listed)), optional,
              "stops that always hold the same"),
        field("layouts", &Region::layouts, some(names.layout(), max_definitions), required,
              "for its battles"),
        field("boss", &Region::boss, names.layout(), required, "the layout of its last battle"),
        field("enemies", &Region::enemies, some(unit_id, max_listed), required,
              "the units that enemies are drawn from"),
        field("elites", &Region::elites, list_of(unit_id, max_listed), optional,
              "the units of which an elite battle adds one"),
        field("scatter", &Region::scatter, list_of(one_of<grid::Terrain>(), max_listed), optional,
              "terrain that the seed strews on each board"),
        field("events", &Region::events, list_of(names.event(), max_definitions), optional,
              "for its event stops"),
        field("pay", &Region::pay, whole(0, max_scrap), optional, "the money for a battle"),
    });
    return catalogue_of("the region", table_of(fields));
}

Codec<RunOptions> run_options(const RunNames& names) {
    using O = RunOptions;
    const auto money = [](std::string_view key, int O::*member, std::string_view help) {
        return field<O>(key, member, whole(0, max_scrap), optional, help);
    };
    const auto prize = unless(
        WareKind::ware, one_among<WareKind>({WareKind::ware, WareKind::relic, WareKind::none}));
    Table<O> fields{
        field("cargo", &O::cargo, list_of(unit_reference(names.content()), max_cargo), optional,
              "the pieces that the run escorts"),
        field("difficulty", &O::difficulty, maybe(names.difficulty()), optional, "the usual one"),
        field("wounds_last", &O::wounds_last, sparse(flag()), optional,
              "whether members keep their damage from one battle to the next"),
        field("deaths_last", &O::deaths_last, sparse(flag()), optional,
              "whether a member that fell is gone for good"),
        field("defeat_ends", &O::defeat_ends, unless(true, flag()), optional,
              "whether losing any battle ends the run, and not only losing to a boss"),
        field("win", &O::win, names.condition(), optional, "wins the run early"),
        field("lose", &O::lose, names.condition(), optional, "loses the run"),
        field("lose_text", &O::lose_text, prose(200), optional, "the cause of that loss, in words"),
        field("money", &O::money, unless(ResourceId(), names.resource()), optional,
              "the resource that shops take and battles pay"),
        money("scrap", &O::scrap, "the money that the run starts with"),
        field("slots", &O::slots, whole(1, grid::max_limited_abilities), optional,
              "how many abilities a member can carry"),
        field("stock", &O::stock, whole(0, max_stock), optional, "how many things a shop offers"),
        field("relic_stock", &O::relic_stock, unless(2, whole(0, max_stock)), optional,
              "how many of those are relics"),
        money("repair_price", &O::repair_price, "for 1 HP in a shop"),
        money("mend", &O::mend, "the HP that a repair stop gives back"),
        money("strip", &O::strip, "the money that it gives instead"),
        field("rest", &O::rest, maybe(names.event()), optional,
              "an event that repair stops hold in place of that choice"),
        money("wreck_cost", &O::wreck_cost, "taken from a battle's pay for each member that fell"),
        money("elite_pay", &O::elite_pay, "added to the pay for an elite battle"),
        money("boss_pay", &O::boss_pay, "added to the pay for a boss"),
        field("elite_prize", &O::elite_prize, prize, optional, "what an elite battle gives"),
        field("boss_prize", &O::boss_prize, prize, optional, "what each boss but the last gives"),
        field("levels", &O::levels, sparse(list_of(whole(1, max_value), max_listed)), optional,
              "the experience that a member needs in all for level 2, level 3 and so on"),
        field("xp", &O::xp, names.amount(0, max_scrap), optional,
              "what each member that did not fall earns from a won battle"),
        field("perk_choices", &O::perk_choices, unless(2, whole(0, max_choices)), optional,
              "how many perks a new level offers"),
    };
    inherit(fields, run_rule_fields(names));
    return tested(table_of(fields), [](const Node& node, const O& terms, Reader& reader) {
        test_words(terms.win, {"the run"}, node, "win", reader);
        test_words(terms.lose, {"the run"}, node, "lose", reader);
        test_words(terms.xp.formula, {"the run's 'xp'", true}, node, "xp", reader);
        test_run_rules(terms, false, node, reader);
    });
}

/// Its codec is made from the names, and only when it is needed.
template <class V, class MakeCodec>
Field<Campaign> run_table(const grid::Content& content, std::string_view key, V Campaign::*member,
                          MakeCodec make, std::string_view help) {
    return {key,
            optional,
            help,
            [=, &content](const Node& node, const Node& pack, Campaign& campaign, Reader& reader) {
                return make(RunNames(content, pack)).read(node, key, campaign.*member, reader);
            },
            [=, &content](const Campaign& campaign) {
                return make(RunNames(content, campaign)).write(campaign.*member);
            },
            [=, &content](const Campaign& campaign) {
                return make(RunNames(content, campaign)).form(campaign.*member);
            }};
}

}  // namespace

Table<Campaign> campaign_fields(const grid::Content& content) {
    using C = Campaign;
    const auto wares = [&](WareKind kind, std::string_view help) {
        return run_table(
            content, table_key(kind), &C::wares,
            [kind](const RunNames& names) { return ware_catalogue(names, kind); }, help);
    };
    return {
        run_table(content, "squads", &C::squads, squads, "who a run can be played with"),
        run_table(content, "difficulties", &C::difficulties, difficulties, "how hard a run can be"),
        run_table(content, "layouts", &C::layouts, layouts, "the boards of a run's battles"),
        run_table(content, "resources", &C::resources, resources,
                  "numbers that last for a whole run; one with no name is a hidden flag"),
        wares(WareKind::ware, "abilities and fittings that shops sell"),
        wares(WareKind::relic, "rules that the player keeps for the rest of a run"),
        wares(WareKind::perk, "what a member chooses from when it gains a level"),
        run_table(content, "speakers", &C::speakers, speakers, "who speaks in events"),
        run_table(content, "events", &C::events, events, "what happens on the road"),
        run_table(content, "achievements", &C::achievements, achievements,
                  "what players earn in runs, and unlock things with"),
        run_table(content, "regions", &C::regions, regions,
                  "the lands that a run crosses, in order"),
        run_table(content, "run", &C::terms, run_options, "the terms of a run"),
    };
}

}  // namespace sortie::run
