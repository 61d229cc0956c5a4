#include "rulesets/gridless/rules/resolution.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

class ArenaEffectRunner {
public:
    ArenaEffectRunner(Resolution& resolution, const Invocation& call)
        : resolution_(resolution),
          scenario_(resolution.scenario()),
          state_(resolution.state()),
          call_(call),
          dealt_before_(resolution.dealt()) {}

    void run(const Effect& effect) {
        if (acts_on_pieces(effect.verb)) {
            for (const Victim& victim : victims_of(effect)) {
                Piece* piece = state_.find(victim.id);
                const auto amount = piece != nullptr ? amount_of(effect, piece) : std::nullopt;
                if (amount) act_on(effect, *piece, victim, *amount);
            }
        } else if (const auto amount = amount_of(effect, middle())) {
            act_once(effect, *amount);
        }
    }

private:
    /// The piece that the target is, if it is one. It may be gone.
    const Piece* middle() const {
        return resolution_.last_seen(call_.victims == nullptr ? call_.self : call_.other);
    }
    Circle target() const {
        const Piece* piece = middle();
        return piece != nullptr ? body_of(scenario_, *piece) : Circle{call_.target, 0};
    }

    /// Nothing if the effect is to pass this piece by.
    std::optional<int> amount_of(const Effect& effect, const Piece* it) const {
        const Bindings bindings{resolution_.last_seen(call_.self),
                                resolution_.last_seen(call_.other),
                                it,
                                call_.stacks,
                                call_.amount,
                                resolution_.dealt() - dealt_before_,
                                it != nullptr ? it->at : call_.target};
        const RuleEvaluator evaluator = resolution_.evaluator();
        if (!evaluator.holds(effect.condition, bindings)) return std::nullopt;
        return evaluator.value(effect.amount, bindings);
    }

    bool is_near(const Circle& from, const Piece& piece, Length radius) const {
        return within(from.centre, piece.at,
                      from.radius + radius + scenario_.unit(piece.unit).radius) &&
               is_exposed(scenario_.setup, from.centre, piece.at);
    }

    Victims victims_of(const Effect& effect) const {
        if (effect.area == Area::target && call_.victims != nullptr) return *call_.victims;
        Victims victims;
        const auto add = [&](MaybePiece id) {
            if (const Piece* piece = id ? state_.find(*id) : nullptr)
                victims.push_back({*id, piece->at, call_.direction});
        };
        if (effect.area == Area::chain) {
            add(call_.victims != nullptr ? call_.other : call_.self);
            spread(effect, victims);
        } else if (effect.area == Area::around || effect.area == Area::all) {
            for (const Piece& piece : state_.pieces) {
                if (effect.area == Area::all ||
                    (&piece != middle() && is_near(target(), piece, effect.radius)))
                    add(piece.id);
            }
        } else {
            add(effect.area == Area::other ? call_.other : call_.self);
        }
        return victims;
    }

    /// It passes only through those that meet the effect's condition, and never through `self`.
    void spread(const Effect& effect, Victims& victims) const {
        if (!victims.empty() && !amount_of(effect, &state_.get(victims[0].id))) victims.clear();
        for (std::size_t next = 0; next < victims.size(); ++next) {  // NOLINT(*-loop-convert)
            const Circle from = body_of(scenario_, state_.get(victims[next].id));
            for (const Piece& piece : state_.pieces) {
                const auto is_it = [&](const Victim& each) { return each.id == piece.id; };
                if (piece.id != call_.self && victims.find(is_it) == nullptr &&
                    is_near(from, piece, effect.radius) && amount_of(effect, &piece))
                    victims.push_back({piece.id, piece.at, call_.direction});
            }
        }
    }

    Point direction(Way way, const Piece& piece, const Victim& victim) const {
        const Point outward = piece.at - target().centre;
        switch (way) {
            case Way::forward: return victim.direction;
            case Way::back: return Point{} - victim.direction;
            case Way::outward: return outward;
            case Way::inward: return Point{} - outward;
            default: return call_.onward;
        }
    }

    void act_on(const Effect& effect, Piece& piece, const Victim& victim, int amount) {
        switch (effect.verb) {
            case Verb::hit:
                return resolution_.hit_from(
                    piece, victim.hit_from, std::max(amount, 0),
                    call_.victims != nullptr ? Cause::attack : Cause::trigger);
            case Verb::repair: return resolution_.repair(piece, amount);
            case Verb::apply: return resolution_.add_stacks(piece, effect.status, amount);
            case Verb::remove: return resolution_.remove_stacks(piece, effect.status, amount);
            case Verb::become: return resolution_.become(piece, effect.unit);
            case Verb::refresh: return resolution_.refresh(piece, amount);
            default: break;
        }
        const Length length =
            std::min(amount * metre + effect.amount.millionths, max_impact_length);
        const Point way = direction(effect.way, piece, victim);
        if (length > 0 && way != Point{})
            resolution_.push(piece, way, length, effect.bumps ? 1 : 0);
    }

    void act_once(const Effect& effect, int amount) {
        switch (effect.verb) {
            case Verb::summon: return summon(effect);
            case Verb::reshape:
                for (std::size_t i = 0; i < scenario_.setup.terrain.size(); ++i) {
                    if (call_.shape ? i == call_.shape
                                    : has_tile_at(scenario_.setup, state_, i, target().centre))
                        resolution_.clear_tile(i);
                }
                return;
            case Verb::say: return resolution_.events().emit(Said{call_.self, effect.text});
            case Verb::add: amount += state_.counters[effect.counter.index()]; [[fallthrough]];
            default: resolution_.set_counter(effect.counter, amount);
        }
    }

    void summon(const Effect& effect) {
        Circle body = target();
        if (effect.area == Area::self || effect.area == Area::other) {
            const Piece* piece =
                resolution_.last_seen(effect.area == Area::self ? call_.self : call_.other);
            if (piece == nullptr) return;
            body = body_of(scenario_, *piece);
        }
        if (effect.area != Area::sides && effect.area != Area::around)
            return resolution_.summon(effect, call_, body.centre);
        // Pieces with no body still stand apart, so that they can be told from each other.
        const Length gap = std::max(body.radius + scenario_.unit(effect.unit).radius, metre / 2);
        const Point ahead = call_.direction == Point{} ? Point{0, -1} : call_.direction;
        for (const Point way : {Point{} - across(ahead), across(ahead), ahead, Point{} - ahead}) {
            if (effect.area == Area::sides && way == ahead) break;
            resolution_.summon(effect, call_, along(body.centre, way, gap));
        }
    }

    Resolution& resolution_;
    const Scenario& scenario_;
    State& state_;
    const Invocation& call_;
    int dealt_before_;
};

}  // namespace

void Resolution::run_effects(const std::vector<Effect>& effects, const Invocation& call) {
    ArenaEffectRunner runner(*this, call);
    for (const Effect& effect : effects) runner.run(effect);
}

}  // namespace sortie::gridless
