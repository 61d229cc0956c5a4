#include "rulesets/gridless/rules/sample.hpp"

#include <algorithm>
#include <array>

#include "rulesets/gridless/rules/rules.hpp"
#include "rulesets/gridless/rules/sight.hpp"

// There are too many points to list, so `legal_actions` offers the ones that a plan is made of.

namespace sortie::gridless {
namespace {

/// Sixteen headings, about evenly spread.
constexpr auto headings = [] {
    std::array<Point, 16> all{{{12, 0}, {12, 5}, {12, 12}, {5, 12}}};
    for (std::size_t i = 4; i < all.size(); ++i) all[i] = across(all[i - 4]);
    return all;
}();

constexpr Length safety_margin = metre / 100;

using Wish = ActionSampler::Wish;

bool has(const std::vector<Action>& actions, const Action& action) {
    return std::find(actions.begin(), actions.end(), action) != actions.end();
}

/// Collects legal actions, each once.
class Sample {
public:
    Sample(const Scenario& scenario, const State& state) : scenario_(scenario), state_(state) {}

    void offer(const Action& action) {
        if (!has(actions_, action) && !check(scenario_, state_, action)) actions_.push_back(action);
    }
    std::vector<Action> take() { return std::move(actions_); }

private:
    const Scenario& scenario_;
    const State& state_;
    std::vector<Action> actions_;
};

class Wishes {
public:
    Wishes(const Scenario& scenario, const State& state, const Piece& piece)
        : scenario_(scenario), state_(state), piece_(piece), unit_(scenario.unit(piece.unit)) {}

    std::vector<Wish> list() && {
        for (const Piece& other : state_.pieces) {
            if (are_foes(piece_.side, other.side)) face(other);
        }
        for (const Objective& objective : scenario_.setup.objectives) contest(objective);
        for (const Point heading : headings) head_for(along(piece_.at, heading, move_));
        if (scenario_.has_core_rules_only()) return std::move(wishes_);

        for (const Objective& objective : scenario_.setup.objectives) walk_toward(objective.at);
        if (nearest_foe_ != nullptr) {
            walk_toward(nearest_foe_->at);
            for (const Feature& feature : scenario_.setup.terrain) hide_behind(feature);
        }
        for (const Feature& feature : scenario_.setup.terrain) {
            const Bounds box = Bounds::of(feature.shape);
            if (feature.tile != TileId::none) offer_near(midpoint(box.least, box.most));
        }
        for (const AbilityId id : unit_.abilities) line_up(scenario_.ability(id));
        for (std::size_t i = 0; i < headings.size(); i += 2)
            head_for(along(piece_.at, headings[i], move_ * 9 / 20));
        return std::move(wishes_);
    }

private:
    /// A straight step, which is dropped if the way round what is there is too long.
    void head_for(Point point) {
        offer(advance(piece_.at, scenario_.setup.kept_in_arena(point, unit_.radius), move_));
    }

    void offer(Point point) { wishes_.push_back({Wish::Kind::exact, point}); }
    void offer_near(Point point) {
        if (within(piece_.at, point, move_ + unit_.radius))
            wishes_.push_back({Wish::Kind::near, point});
    }
    void walk_toward(Point goal) { wishes_.push_back({Wish::Kind::toward, goal}); }

    void face(const Piece& foe) {
        const Length allowance =
            range_allowance(scenario_, body_of(scenario_, piece_), body_of(scenario_, foe));
        head_for(advance(foe.at, piece_.at, longest_range(scenario_, state_, piece_) + allowance));
        head_for(along(foe.at, piece_.at - foe.at,
                       longest_range(scenario_, state_, foe) + allowance + safety_margin));
    }

    void contest(const Objective& objective) {
        head_for(objective.at);
        head_for(advance(objective.at, piece_.at, objective.radius));
        if (nearest_foe_ == nullptr) return;
        head_for(advance(objective.at, nearest_foe_->at, objective.radius));
        head_for(along(objective.at, objective.at - nearest_foe_->at, objective.radius));
    }

    void hide_behind(const Feature& feature) {
        if (feature.cover == 0 && !feature.is_opaque()) return;
        const Bounds box = Bounds::of(feature.shape);
        const Point middle = midpoint(box.least, box.most);
        const Length depth = std::min(box.most.x - box.least.x, box.most.y - box.least.y) / 2;
        offer_near(along(middle, middle - nearest_foe_->at, depth + unit_.radius + safety_margin));
    }

    /// All round each piece that a shot could push, as the line of the hit is that of the push.
    void line_up(const Ability& ability) {
        if (ability.kind != Flight::shot || ability.impact.push == 0) return;
        for (const Piece& other : state_.pieces) {
            if (other.side == piece_.side) continue;
            const Circle body = body_of(scenario_, other);
            const Length in_range =
                ability.range + range_allowance(scenario_, body_of(scenario_, piece_), body);
            const Length gap = std::min(in_range, unit_.radius + body.radius + metre / 2);
            if (!within(piece_.at, other.at, move_ + gap)) continue;
            for (const Point heading : headings) offer(along(other.at, heading, gap));
        }
    }

    const Scenario& scenario_;
    const State& state_;
    const Piece& piece_;
    const Unit& unit_;
    Length move_ = move_of(scenario_, state_, piece_);
    const Piece* nearest_foe_ = nearest_foe(state_, piece_);
    std::vector<Wish> wishes_;
};

/// A blast that is centred elsewhere catches more, or pushes another way.
void add_blast_aims(const Scenario& scenario, const State& state, const Piece& piece, AbilityId id,
                    Sample& sample) {
    const Impact& impact = scenario.ability(id).impact;
    for (const Piece& foe : state.pieces) {
        if (!are_foes(piece.side, foe.side)) continue;
        const Length reach = impact.blast + scenario.unit(foe.unit).radius;
        sample.offer(Attack{piece.id, id, advance(foe.at, piece.at, reach)});
        for (const Piece& other : state.pieces) {
            if (other.side != piece.side && other.id != foe.id &&
                within(foe.at, other.at, 2 * reach))
                sample.offer(Attack{piece.id, id, midpoint(foe.at, other.at)});
        }
        for (std::size_t i = 0; impact.push > 0 && i < headings.size(); i += 4)
            sample.offer(Attack{piece.id, id, along(foe.at, headings[i], reach / 2)});
    }
}

}  // namespace

std::vector<Action> sampled_attacks(const Scenario& scenario, const State& state,
                                    const Piece& piece) {
    if (!is_to_act(scenario, state, piece) || piece.ap == 0) return {};
    const Unit& unit = scenario.unit(piece.unit);
    Sample sample(scenario, state);
    for (const Piece& target : state.pieces) {
        if (unit.has_shot()) sample.offer(Shoot{piece.id, target.id});
    }
    for (const AbilityId id : unit.abilities) {
        const Ability& ability = scenario.ability(id);
        if (ability.ap > piece.ap) continue;
        for (const Piece& target : state.pieces) {
            if (target.side != piece.side || ability.impact.push > 0 || !ability.effects.empty())
                sample.offer(Attack{piece.id, id, target.id});
        }
        // Such an ability may want open ground, as to summon on.
        const Piece* foe = ability.effects.empty() ? nullptr : nearest_foe(state, piece);
        if (foe != nullptr && ability.kind == Flight::lob) {
            const Length reach = range_of(scenario, state, piece, id);
            sample.offer(
                Attack{piece.id, id, advance(piece.at, midpoint(piece.at, foe->at), reach)});
        }
        if (ability.kind == Flight::lob && ability.impact.blast > 0)
            add_blast_aims(scenario, state, piece, id, sample);
    }
    return sample.take();
}

ActionSampler::ActionSampler(const Scenario& scenario, const State& state, const Piece& piece,
                             PathCache& paths)
    : scenario_(scenario),
      state_(state),
      piece_(piece),
      paths_(paths),
      actions_(sampled_attacks(scenario, state, piece)) {
    if (is_to_act(scenario, state, piece) && piece.ap > 0 && state.outcome == Outcome::ongoing)
        wishes_ = Wishes(scenario, state, piece).list();
}

void ActionSampler::step() {
    const auto move = paths_.allowance.attempt([&] { return move_for(wishes_[weighed_]); });
    if (!move) return;
    ++weighed_;
    if (*move) actions_.emplace_back(**move);
}

std::optional<Move> ActionSampler::move_for(const Wish& wish) const {
    std::optional<Move> move = Move{piece_.id, wish.point};
    if (wish.kind == Wish::Kind::toward) move = cut_short(scenario_, state_, *move, move_, &paths_);
    if (wish.kind == Wish::Kind::near) {
        const auto place = nearest_fit(scenario_, state_, piece_, wish.point);
        move = place ? std::optional(Move{piece_.id, *place}) : std::nullopt;
    }
    if (!move || has(actions_, *move) || check_move(scenario_, state_, *move, move_, &paths_))
        return std::nullopt;
    return move;
}

std::vector<Action> legal_actions(const Scenario& scenario, const State& state) {
    std::vector<Action> actions;
    PathCache paths;
    for (const Piece& piece : state.pieces) {
        ActionSampler sampler(scenario, state, piece, paths);
        while (!sampler.is_finished()) sampler.step();
        const std::vector<Action> own = sampler.take();
        actions.insert(actions.end(), own.begin(), own.end());
    }
    if (!check(scenario, state, End{})) actions.emplace_back(End{});
    return actions;
}

}  // namespace sortie::gridless
