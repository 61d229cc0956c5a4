
#include "base/translation.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/format/terms.hpp"
#include "rulesets/grid/rules/turn.hpp"
#include "rulesets/grid/view/panels.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "view/battle/names.hpp"
#include "view/landscape.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

/// Where something is, and its HP if its unit's summary does not give that.
std::string standing_text(Cell cell) {
    // TRANSLATORS: Where something stands, such as "On d4".
    return tr("On {cell}", {{"cell", place_text(cell)}});
}
std::string standing_text(const Piece& piece, const Unit& unit) {
    const Argument cell{"cell", place_text(piece.at)};
    if (piece.max_hp != unit.hp)
        return tr("On {cell}, with {hp} of {most} HP",
                  {cell, {"hp", piece.hp}, {"most", piece.max_hp}});
    if (piece.hp != unit.hp) return tr("On {cell}, with {hp} HP left", {cell, {"hp", piece.hp}});
    return standing_text(piece.at);
}

InspectorCard about_piece(const Scenario& scenario, const State& scene, const Piece& piece) {
    constexpr std::array titles{tr_noop("On fire"), tr_noop("Shielded"), tr_noop("Frozen"),
                                tr_noop("Webbed")};
    const Unit& unit = scenario.unit(piece.unit);
    InspectorCard card{art_of(scenario, piece),
                       display_name(scenario, piece.id, NameLength::whole),
                       standing_text(piece, unit),
                       {{as_sentence(summary(scenario.content, unit))}}};
    const Content& content = scenario.content;
    content.for_each_status_of(piece, [&](StatusId id, const StatusKind& status, int) {
        card.paragraphs.push_back(about_status(content, piece, id, status_word(content, id, titles),
                                               status.most > 1 && id != standard::webbed,
                                               colour_of(content, id)));
    });
    add_auras<Space>(card, scenario, scene, piece);
    add_traits(card, content, unit);
    for (const AbilityId id : unit.abilities) {
        const Ability& ability = scenario.ability(id);
        const bool is_told = is_told_by_description(ability);
        auto about = named_paragraph(
            ability.title(), is_told ? translated(ability.description) : summary(content, ability));
        if (!is_told) about.text = as_sentence(about.text);
        card.paragraphs.push_back(std::move(about));
    }
    return card;
}

/// Each thing that is on the cell besides a piece, the most pressing first.
std::vector<InspectorCard> about_ground(const Scenario& scenario, const State& scene, Cell cell) {
    std::vector<InspectorCard> found;
    const auto add = [&](std::string art, std::string title, std::string text) {
        found.push_back(
            {std::move(art), std::move(title), standing_text(cell), {{std::move(text)}}});
    };
    for_each_hazard(scenario, scene, [&](const Hazard& hazard, int order) {
        const std::string kind(keyword(hazard.kind));
        if (hazard.cells.contains(cell))
            add("icons/" + kind, capitalised(term_for(hazard.kind)),
                // TRANSLATORS: {number} is a hazard's place in the order of attacks.
                tr("Strikes as number {number}: {text}.",
                   {{"number", order}, {"text", summary(hazard)}}));
    });
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        const Piece arrival = place(scenario, scenario.reinforcement_id(i));
        if (!arrival.body().covers(cell) || !is_due(scenario, scene, i)) continue;
        add(art_of(scenario, arrival), tr("Reinforcement"),
            tr("{piece} arrives here after this turn. A piece that stands here holds it back, and "
               "loses 1 HP.",
               {{"piece", display_name(scenario, arrival.id)}}));
    }
    const Landscape land = landscape_named(scenario.setup.art);
    const Tile tile = scene.board.tile(cell);
    const std::string bump =
        tr("Stops walkers and shots. A piece that is pushed into it loses {amount} HP.",
           {{"amount", scenario.content.rules.bump_damage}});
    if (tile.kind != TileId::none) {
        const TileKind& kind = scenario.content[tile.kind];
        add(picture_of(kind), capitalised(kind.title()), described(scenario.content, kind));
    }
    const auto rules = [&](TileId id) { return described(scenario.content, scenario.content[id]); };
    if (tile.smoke) add("icons/smoke", tr("Smoke"), rules(standard::smoke));
    if (tile.fire) add("tiles/flame", tr_in("flames", "Fire"), rules(standard::flames));
    if (tile.terrain == Terrain::rock) add(land.tile("rock-1"), tr("Rock"), bump);
    if (tile.terrain == Terrain::crag)
        add(land.tile("crag"), tr("Crag"), passage_text({bump, rules(standard::crag)}));
    if (tile.terrain == Terrain::chasm)
        add("icons/fall", tr("Chasm"),
            tr("A piece that is pushed in is gone at once, unless it flies."));
    if (tile.terrain == Terrain::water) add("icons/flood", tr("Water"), rules(standard::water));
    if (tile.terrain == Terrain::forest)
        add("tiles/forest-1", tr("Forest"), rules(standard::forest));
    if (scenario.setup.zone.contains(cell))
        add("icons/flag", tr("Marked cell"),
            as_sentence(mission_text(scenario.content, scenario.setup, true)));
    return found;
}

}  // namespace

InspectorCard about_cell(const Scenario& scenario, const State& scene, Cell cell) {
    std::vector<InspectorCard> all = about_ground(scenario, scene, cell);
    const Piece* piece = scene.piece_at(cell);
    if (piece != nullptr) all.insert(all.begin(), about_piece(scenario, scene, *piece));
    if (all.empty())
        return {landscape_named(scenario.setup.art).tile("ground-1"),
                tr("Open ground"),
                standing_text(cell),
                {{tr("Anything can stand here.")}}};
    for (std::size_t i = 1; i < all.size(); ++i)
        all.front().paragraphs.push_back(
            {all[i].paragraphs.front().text, palette::dust, all[i].title});
    if (piece != nullptr)
        all.front().paragraphs.push_back(
            {translated(scenario.unit(piece->unit).description), palette::muted});
    return all.front();
}

}  // namespace sortie::grid
