#include "rulesets/grid/ai/puzzle.hpp"

#include "base/pick.hpp"
#include "rulesets/grid/ai/planner.hpp"

namespace sortie::grid {
namespace {

struct Recipe {
    int side;
    std::size_t squad;
    int enemies;
    int cargo;
    int props;
    int least_lossless;  ///< Of the sampled plans.
    int most_lossless;
};

constexpr std::array<Recipe, keywords<Grade>.size()> recipes{{
    {5, 2, 3, 2, 1, 11, 60},
    {6, 3, 4, 2, 1, 2, 10},
    {7, 3, 5, 3, 2, 0, 1},
}};

constexpr std::uint64_t proof_budget = 60'000;

const Recipe& recipe_for(Grade grade) { return recipes[static_cast<std::size_t>(grade)]; }

Setup random_setup(const Content& content, const PuzzleUnits& units, const Recipe& recipe,
                   Random& random) {
    Setup setup;
    setup.turns = 1;
    setup.board.width = setup.board.height = recipe.side;
    if (!units.landscapes.empty()) setup.art = pick(units.landscapes, random);
    std::vector<Cell> free;
    setup.board.for_each_cell([&](Cell cell) { free.push_back(cell); });
    const auto take_cell = [&] {
        const Cell cell = pick(free, random);
        std::erase(free, cell);
        return cell;
    };
    const std::vector terrains{Terrain::rock, Terrain::rock, Terrain::chasm, Terrain::chasm,
                               Terrain::water};
    for (int i = 0; i < recipe.side - 2; ++i) {
        const Cell cell = take_cell();
        setup.board.set_terrain(cell, pick(terrains, random));
    }
    const auto add = [&](UnitId unit, Side side) {
        constexpr std::size_t longest_stem = 32;
        const std::string id = content.units[unit.index()].id.substr(0, longest_stem) + "-" +
                               std::to_string(setup.pieces.size() + 1);
        setup.pieces.push_back({id, unit, side, take_cell()});
    };
    std::vector<UnitId> squad = pick(units.squads, random);
    while (squad.size() > recipe.squad)
        squad.erase(squad.begin() + static_cast<std::ptrdiff_t>(random.below(squad.size())));
    for (const UnitId unit : squad) add(unit, Side::squad);
    for (int i = 0; i < recipe.cargo; ++i) add(pick(units.cargo, random), Side::neutral);
    for (int i = 0; i < recipe.props && !units.props.empty(); ++i)
        add(pick(units.props, random), Side::neutral);
    for (int i = 0; i < recipe.enemies; ++i) add(pick(units.enemies, random), Side::enemy);
    return setup;
}

/// Lets the enemies plan, and writes the result into the setup. False if one has nothing to do.
bool write_intents(Scenario& scenario) {
    State state = start(scenario);
    if (broken_invariant(scenario, state)) return false;  // A big piece may have no room.
    for (const Action& action : Planner().respond(scenario, state)) apply(scenario, state, action);
    for (const Piece& piece : state.pieces) {
        if (piece.side != Side::enemy) continue;
        if (!piece.has_intent()) return false;
        Placement& written = scenario.setup.pieces[piece.id.index()];
        written.at = piece.at;
        written.intent = piece.intent.aim();
    }
    scenario.setup.opening_plan = false;
    return true;
}

/// The pieces go in a random order. Each does one thing: a move, an attack on a piece, or both.
std::vector<Action> any_plan(const Scenario& scenario, State state, Random& random) {
    std::vector<Action> plan;
    std::vector<PieceId> done;
    std::vector<Option> options;
    const auto actor = [](const Option& option) {
        return option.attack ? option.attack->id : option.move.value_or(Move{}).id;
    };
    while (true) {
        list_options(scenario, state, options);
        std::erase_if(options, [&](const Option& option) {
            return std::find(done.begin(), done.end(), actor(option)) != done.end();
        });
        if (options.empty()) return plan;
        const Option& option = pick(options, random);
        option.play(scenario, state);
        option.append_to(plan);
        done.push_back(actor(option));
    }
}

}  // namespace

PuzzleFinder::PuzzleFinder(const Content& content, PuzzleUnits units, Grade grade,
                           std::uint64_t seed)
    : units_(std::move(units)), seed_(seed), puzzle_{{content, {}}, grade, {}, 0} {
    SORTIE_ASSERT(!units_.squads.empty() && !units_.enemies.empty() && !units_.cargo.empty());
    puzzle_.scenario.content.fair_turns = puzzle_.scenario.content.fair_opening = false;
}

void PuzzleFinder::step() {
    const Stage before = stage_;
    switch (stage_) {
        case Stage::drawing: stage_ = draw(); break;
        case Stage::trying_greedy: stage_ = try_greedy(); break;
        case Stage::proving: stage_ = prove(); break;
        case Stage::sampling: stage_ = sample(); break;
        default: return;
    }
    if (stage_ != before) tries_ = 0;
}

PuzzleFinder::Stage PuzzleFinder::draw() {
    if (boards_ == most_boards) return Stage::given_up;
    random_ = Random::derived_from(
        {seed_, static_cast<std::uint64_t>(puzzle_.grade), static_cast<std::uint64_t>(boards_++)});
    Scenario& scenario = puzzle_.scenario;
    scenario.setup = random_setup(scenario.content, units_, recipe_for(puzzle_.grade), random_);
    prepare(scenario);
    if (!write_intents(scenario)) return Stage::drawing;
    start_ = start(scenario);
    // A pack's own rules may have acted as the enemies moved, which the setup does not record.
    if (start_.outcome != Outcome::ongoing || broken_invariant(scenario, start_))
        return Stage::drawing;
    puzzle_.lossless_samples = 0;
    return is_solved_by({}) ? Stage::drawing : Stage::trying_greedy;
}

PuzzleFinder::Stage PuzzleFinder::try_greedy() {
    const Random ties(static_cast<std::uint64_t>(tries_++));
    if (is_solved_by(greedy_plan(puzzle_.scenario, start_, ties))) return Stage::drawing;
    if (tries_ < greedy_tries) return Stage::trying_greedy;
    solver_ = GridSolver::of(puzzle_.scenario, start_, Query{Goal::lossless, proof_budget});
    return Stage::proving;
}

PuzzleFinder::Stage PuzzleFinder::prove() {
    solver_->advance(2'000);
    if (!solver_->is_finished()) return Stage::proving;
    puzzle_.solution = solver_->solution().plan;
    return is_solved_by(puzzle_.solution) ? Stage::sampling : Stage::drawing;
}

PuzzleFinder::Stage PuzzleFinder::sample() {
    const Recipe& recipe = recipe_for(puzzle_.grade);
    for (int i = 0; i < 50 && tries_ < sampled_plans; ++i, ++tries_) {
        if (is_solved_by(any_plan(puzzle_.scenario, start_, random_))) ++puzzle_.lossless_samples;
    }
    if (puzzle_.lossless_samples > recipe.most_lossless) return Stage::drawing;
    if (tries_ < sampled_plans) return Stage::sampling;
    if (puzzle_.lossless_samples < recipe.least_lossless) return Stage::drawing;
    trim_solution();
    return Stage::found;
}

bool PuzzleFinder::is_solved_by(const std::vector<Action>& plan) const {
    const Scenario& scenario = puzzle_.scenario;
    State state = start_;
    for (const Action& action : plan) {
        if (check(scenario, state, action)) return false;
        apply(scenario, state, action);
    }
    return plan_score_after(scenario, state, {}).is_lossless_since(plan_score_of(scenario, start_));
}

/// The first lossless plan that the solver meets can have actions that do nothing for it.
void PuzzleFinder::trim_solution() {
    for (std::size_t i = puzzle_.solution.size(); i-- > 0;) {
        std::vector<Action> shorter = puzzle_.solution;
        shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i));
        if (is_solved_by(shorter)) puzzle_.solution = std::move(shorter);
    }
}

}  // namespace sortie::grid
