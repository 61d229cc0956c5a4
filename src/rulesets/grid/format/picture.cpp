#include "rulesets/grid/format/picture.hpp"

#include <fmt/format.h>

#include "base/columns.hpp"
#include "base/translation.hpp"
#include "mechanics/format/piece_state.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/format/terms.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/turn.hpp"

namespace sortie::grid {
namespace {

constexpr std::size_t label_length = 6;

std::string draw_board(const Scenario& scenario, const State& state) {
    CellMap<std::string> cells;
    state.board.for_each_cell([&](Cell cell) {
        constexpr auto symbols = keyword_list(".", "###", "( )", "~~~", "T", "%%%");
        cells[cell] = symbols[static_cast<std::size_t>(state.board.terrain(cell))];
        if (const TileId tile = state.board.kind(cell); tile != TileId::none)
            cells[cell] = scenario.content[tile].letter;
    });
    marker_cells(scenario, state).for_each([&](Cell cell) { cells[cell] = "+"; });
    for (const Piece& piece : state.pieces) {
        std::string name = scenario.name_of(piece.id);
        // The end of an id is often all that tells it from its neighbour's.
        if (name.size() > label_length) name = name.substr(0, label_length - 1) + name.back();
        constexpr auto brackets = keyword_list("[]", "<>", "");
        const std::string_view pair = brackets[static_cast<std::size_t>(piece.side)];
        if (!pair.empty()) name.insert(0, 1, pair[0]).push_back(pair[1]);
        CellSet(piece.body()).for_each([&](Cell cell) {
            cells[cell] = state.board.kind(cell) != TileId::none ? name + cells[cell] : name;
        });
    }
    const auto mark = [&](const CellSet& marked, const std::string& sign) {
        marked.for_each([&](Cell cell) { cells[cell] += sign; });
    };
    mark(state.board.water & state.occupied, "~");
    mark(state.board.fire, "^");
    mark(state.board.smoke, "=");
    mark(scenario.setup.zone, "*");
    if (state.phase == Phase::deploy) mark(scenario.setup.deploy, ":");
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        mark(hazard.cells, fmt::format("!{}", order));
    });
    for (const Piece& piece : state.pieces) {
        if (const auto target = intent_target(scenario, state, piece))
            mark(struck_cells(scenario, piece.intent.aim(), piece.body(), *target),
                 fmt::format("!{}", piece.order));
    }

    std::size_t width = 3;
    state.board.for_each_cell([&](Cell cell) { width = std::max(width, cells[cell].size()); });
    std::vector<Row> rows{{""}};
    for (int x = 0; x < state.board.width; ++x)
        rows[0].push_back(fmt::format("{:^{}}", static_cast<char>('a' + x), width));
    state.board.for_each_cell([&](Cell cell) {
        if (cell.x == 0) rows.push_back({std::to_string(cell.y + 1)});
        rows.back().push_back(fmt::format("{:^{}}", cells[cell], width));
    });
    return align_columns(rows);
}

std::string orders_left(const Scenario& scenario, const Piece& piece) {
    std::string abilities;
    for (const AbilityId id : scenario.unit(piece.unit).abilities) {
        std::string text = scenario.ability(id).id;
        if (scenario.ability(id).uses > 0) {
            // TRANSLATORS: It counts the uses that are left.
            text = tr_plural("{ability} ({count} left)", "{ability} ({count} left)",
                             uses_left(scenario, piece, id), {{"ability", text}});
        }
        if (is_cooling(scenario, piece, id)) {
            // TRANSLATORS: It counts turns.
            text = tr_plural("{ability} (ready in {count})", "{ability} (ready in {count})",
                             turns_to_wait(scenario, piece, id), {{"ability", text}});
        }
        abilities = or_list_text({abilities, text});
    }
    if (has_status(scenario.content, piece, standard::frozen)) return "";
    if (piece.has_extra_move) return tr("can move");
    if (piece.acted || (piece.moved && abilities.empty())) return tr_in("a piece's turn", "done");
    if (abilities.empty()) return tr("can move");
    return piece.moved || web_on(scenario.content, piece) != 0
               ? tr("can attack with {abilities}", {{"abilities", abilities}})
               : tr("can move, and attack with {abilities}", {{"abilities", abilities}});
}

Message hindrance_message(Refusal reason) {
    switch (reason) {
        case Refusal::off_board:
            return tr_noop("attack {number}: {aim}, will not fire (off-board)");
        case Refusal::frozen: return tr_noop("attack {number}: {aim}, will not fire (frozen)");
        case Refusal::smoke: return tr_noop("attack {number}: {aim}, will not fire (smoke)");
        case Refusal::water: return tr_noop("attack {number}: {aim}, will not fire (water)");
        // TRANSLATORS: The ability's condition is not met.
        case Refusal::unmet: return tr_noop("attack {number}: {aim}, will not fire (unmet)");
        default: return tr_noop("attack {number}: {aim}, will not fire (disabled)");
    }
}

std::string activity_text(const Scenario& scenario, const State& state, const Piece& piece) {
    // A preview that loses the battle still says what is announced, as the player will avoid it.
    if (state.phase != Phase::squad || state.outcome == Outcome::won) return "";
    if (piece.side == Side::squad)
        return state.outcome == Outcome::lost ? "" : orders_left(scenario, piece);
    if (!piece.has_intent()) return piece.cargo ? tr("cargo") : "";
    const auto target = intent_target(scenario, state, piece);
    const Argument number{"number", piece.order};
    const Argument aim{"aim", aim_text(scenario.content, piece.intent.aim())};
    if (!target) {
        const Refusal reason = misfire(scenario, state, piece).value_or(Refusal::off_board);
        return tr(hindrance_message(reason), {number, aim});
    }
    const Argument cell{"cell", place_text(*target)};
    const Piece* victim = state.piece_at(*target);
    if (victim == nullptr)
        // TRANSLATORS: An announced attack. {aim} is as it is typed, such as "lob south 3".
        return tr("attack {number}: {aim}, lands on {cell}", {number, aim, cell});
    return tr("attack {number}: {aim}, lands on {cell} ({piece})",
              {number, aim, cell, {"piece", scenario.name_of(victim->id)}});
}

constexpr std::array bonus_messages{
    // TRANSLATORS: A bonus goal, the money that it pays, and how it stands: open is undecided.
    tr_noop("{goal}, which pays {amount}: open"), tr_noop("{goal}, which pays {amount}: met"),
    tr_noop("{goal}, which pays {amount}: failed")};

constexpr std::array turn_headings{tr_noop("Turn {turn} of {turns}: ongoing"),
                                   tr_noop("Turn {turn} of {turns}: won"),
                                   tr_noop("Turn {turn} of {turns}: lost")};

/// The hazards, and any mission or bonus beyond the usual.
std::string goals(const Scenario& scenario, const State& state) {
    const Setup& setup = scenario.setup;
    std::vector<Row> rows;
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        rows.push_back(
            {tr("hazard {number}", {{"number", order}}),
             tr("{name}: {text}", {{"name", term_for(hazard.kind)}, {"text", summary(hazard)}})});
    });
    for (const CounterId id : InPlay(scenario).counters())
        rows.push_back({scenario.counter(id).id, std::to_string(state.counters[id.index()])});
    if (setup.mission != Mission::protect || setup.has_conditions())
        rows.push_back(
            {tr("mission"), printable(mission_text(scenario.content, setup, state.had_cargo))});
    for (const Bonus& bonus : setup.bonuses) {
        rows.push_back(
            {tr("bonus"), tr_of(progress_of(scenario, state, bonus), bonus_messages,
                                {{"goal", printable(summary(scenario.content, setup, bonus))},
                                 {"amount", bonus.scrap}})});
    }
    return rows.empty() ? "" : align_columns(rows);
}

std::string board_legend() {
    const std::string lead = tr("On the board:");
    return fmt::format("{} [{}]  <{}>  ### {}  ( ) {}  + {}  !2 {}\n", lead, term_for(Side::squad),
                       term_for(Side::enemy), term_for(Terrain::rock), term_for(Terrain::chasm),
                       tr("an enemy arrives"), tr("where attack 2 lands")) +
           fmt::format("{} ~ {}  T {}  %%% {}  ^ {}  = {}  * {}\n",
                       std::string(count_columns(lead), ' '), term_for(Terrain::water),
                       term_for(Terrain::forest), term_for(Terrain::crag), tr_in("terrain", "fire"),
                       tr_in("terrain", "smoke"), tr("the mission's cells"));
}

std::string actions_help(bool has_ranged) {
    const std::string directions = or_list_text({"north", "east", "south", "west"});
    std::vector<Row> rows{
        {"move ID CELL", tr("once a turn for each piece, and not after its attack")},
        {"attack ID ABILITY DIR [DISTANCE]",
         // TRANSLATORS: {word} is DIR, and {directions} lists the words that are typed for it.
         tr("{word} is {directions}; artillery takes a distance",
            {{"word", "DIR"}, {"directions", directions}})},
        {"attack ID ABILITY", tr("for an ability that aims at its user")}};
    if (has_ranged) rows.push_back({"attack ID ABILITY CELL", tr("for a ranged ability")});
    rows.push_back({"end", tr("the announced attacks fire, in their order")});
    return help_table(35, rows);
}

}  // namespace

std::string picture(const Scenario& scenario, const State& state) {
    std::vector<Row> rows;
    for (const Piece& piece : state.pieces) {
        rows.push_back(
            {scenario.name_of(piece.id), term_for(piece.side), scenario.unit(piece.unit).id,
             place_text(piece.at),
             list_text({tr("{hp}/{most} HP", {{"hp", piece.hp}, {"most", piece.max_hp}}),
                        condition_text(scenario.content, piece, ""),
                        scenario.is_target(piece.id) ? tr_in("a piece to destroy", "target") : ""}),
             activity_text(scenario, state, piece)});
    }
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        const Placement& arrival = scenario.setup.reinforcements[i];
        if (!is_due(scenario, state, i)) continue;
        rows.push_back({arrival.id, term_for(Side::enemy), scenario.unit(arrival.unit).id,
                        place_text(arrival.at), "", tr("arrives after this turn")});
    }
    const std::string heading =
        state.phase == Phase::deploy
            ? tr("Deployment: move the squad to any cells marked ':', then {command}",
                 {{"command", "end"}})
            : tr_of(state.outcome, turn_headings,
                    {{"turn", state.turn}, {"turns", scenario.setup.turns}});
    return fmt::format("{}\n{}\n{}{}", heading, draw_board(scenario, state), align_columns(rows),
                       goals(scenario, state));
}

std::string briefing(const Scenario& scenario) {
    const Content& content = scenario.content;
    const InPlay used(scenario);
    std::vector<Row> units;
    std::vector<Row> abilities;
    const auto add = [](std::vector<Row>& rows, const Labelled& thing, const std::string& text) {
        rows.push_back({thing.id, printable(text)});
    };
    for (const UnitId id : used.units)
        add(units, scenario.unit(id), summary(content, scenario.unit(id)));
    for (const AbilityId id : used.abilities)
        add(abilities, scenario.ability(id), summary(content, scenario.ability(id)));
    const bool has_ranged =
        std::any_of(used.abilities.begin(), used.abilities.end(),
                    [&](AbilityId id) { return scenario.ability(id).kind == AimKind::ranged; });
    const bool has_cargo = start(scenario).had_cargo;
    const Argument mission{
        "mission", capitalised(printable(mission_text(content, scenario.setup, has_cargo)))};
    const std::string goal =
        has_cargo
            // TRANSLATORS: {mission} is a sentence on how the battle is won, without its full stop.
            ? tr("{mission}. You lose with your last squad piece or your last cargo.", {mission})
            : tr("{mission}. You lose with your last squad piece.", {mission});
    return fmt::format("{}\n{}\n{}\n{}{}\n{}{}\n{}\n{}", goal, board_legend(), tr("Units"),
                       align_columns(units), tr("Abilities"), align_columns(abilities),
                       rules_briefing(scenario, used), tr("Actions"), actions_help(has_ranged));
}

}  // namespace sortie::grid
