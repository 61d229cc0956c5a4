#include "rulesets/gridless/ai/beam_search.hpp"

#include <algorithm>
#include <tuple>

#include "rulesets/gridless/ai/red_side.hpp"
#include "rulesets/gridless/ai/state_score.hpp"

namespace sortie::gridless {
namespace {

constexpr std::size_t greedy_width = 3;
constexpr std::size_t solver_width = 24;
constexpr int rounds_played_on = 4;

struct Line {
    std::vector<Action> plan;
    std::int64_t worth = 0;    ///< After red has answered.
    std::int64_t promise = 0;  ///< Before that.
    std::uint64_t tie = 0;
};

using SortKey = std::int64_t Line::*;

void sort_by(SortKey key, std::vector<Line>& lines) {
    std::stable_sort(lines.begin(), lines.end(), [&](const Line& left, const Line& right) {
        return std::tuple(right.*key, left.plan.size(), left.tie) <
               std::tuple(left.*key, right.plan.size(), right.tie);
    });
}

/// Takes out the best, but only two that measure the same, so that a beam holds different ideas.
std::vector<Line> take_best(std::vector<Line>& lines, SortKey key, std::size_t width) {
    sort_by(key, lines);
    std::vector<Line> best;
    std::vector<Line> rest;
    for (Line& line : lines) {
        const bool is_new = best.size() < 2 || best[best.size() - 2].*key != line.*key;
        (is_new && best.size() < width ? best : rest).push_back(std::move(line));
    }
    lines = std::move(rest);
    return best;
}

class BeamSearch {
public:
    BeamSearch(const Scenario& scenario, std::uint64_t node_budget, Random ties)
        : scenario_(scenario), node_budget_(node_budget), ties_(ties) {}

    std::uint64_t nodes() const { return nodes_; }
    bool is_spent() const { return nodes_ >= node_budget_; }

    /// Plans for this turn, best first. Pieces take their turns in order, one AP at a time.
    std::vector<Line> best_lines(const State& state, std::size_t width) {
        std::vector<Line> lines{{{}, state_score(scenario_, ended(state)), 0, 0}};
        for (const Piece& piece : state.pieces) {
            if (piece.side != Side::blue) continue;
            std::vector<Line> growing = lines;
            for (int ap = piece.ap; ap > 0 && !growing.empty(); --ap) {
                std::vector<Line> longer = extended(state, growing, piece.id);
                growing = take_best(longer, &Line::worth, width);
                lines.insert(lines.end(), growing.begin(), growing.end());
                lines = take_best(lines, &Line::worth, width);
                // The first of two shots can look like a blunder if the turn is ended there.
                for (Line& line : take_best(longer, &Line::promise, width))
                    growing.push_back(std::move(line));
            }
        }
        return lines;
    }

    /// What the plan leads to if blue goes on greedily.
    std::int64_t worth_played_on(const State& start, const std::vector<Action>& plan) {
        State state = ended(after(start, plan));
        for (int round = 0; round < rounds_played_on && state.outcome == Outcome::ongoing; ++round)
            state = ended(after(state, best_lines(state, greedy_width).front().plan));
        return state_score(scenario_, state);
    }

private:
    State after(State state, const std::vector<Action>& actions) const {
        for (const Action& action : actions) apply(scenario_, state, action);
        return state;
    }

    /// Each action counts as a node, so that a budget bounds the time in a crowded arena too.
    State ended(State state) {
        apply(scenario_, state, End{});
        Planning planning{scenario_};
        nodes_ = std::min(node_budget_, nodes_ + 1 + play_brains(planning, state).size());
        return state;
    }

    std::vector<Line> extended(const State& start, const std::vector<Line>& lines, PieceId id) {
        std::vector<Line> longer;
        for (const Line& line : lines) {
            const State state = after(start, line.plan);
            for (const Action& action : sampled_actions(scenario_, state, state.get(id))) {
                if (is_spent()) return longer;
                Line& next = longer.emplace_back(line);
                next.plan.push_back(action);
                const State reached = after(state, {action});
                next.promise = state_score(scenario_, reached);
                next.worth = state_score(scenario_, ended(reached));
                next.tie = ties_.next();
            }
        }
        return longer;
    }

    const Scenario& scenario_;
    std::uint64_t node_budget_;
    Random ties_;
    std::uint64_t nodes_ = 0;
};

}  // namespace

std::vector<Action> narrow_beam_plan(const Scenario& scenario, const State& state, Random ties) {
    return BeamSearch(scenario, default_node_budget, ties).best_lines(state, greedy_width)[0].plan;
}

Solution<Action> wide_beam_plan(const Scenario& scenario, const State& state, const Query& query) {
    BeamSearch search(scenario, query.node_budget, Random(query.tie_seed));
    const Line greedy = search.best_lines(state, greedy_width).front();
    std::vector<Line> lines = search.best_lines(state, solver_width);
    lines.push_back(greedy);
    sort_by(&Line::worth, lines);

    const Line* best = &lines.front();
    std::int64_t best_worth = INT64_MIN;
    for (const Line& line : lines) {
        const std::int64_t worth = search.worth_played_on(state, line.plan);
        if (search.is_spent()) break;  // This one was cut short, so its worth means nothing.
        if (worth <= best_worth) continue;
        best = &line;
        best_worth = worth;
    }
    return {best->plan, false, Answer::unknown, search.nodes()};
}

}  // namespace sortie::gridless
