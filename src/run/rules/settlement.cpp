#include "rulesets/grid/rules/mission.hpp"
#include "run/rules/effects.hpp"
#include "run/rules/rules.hpp"
#include "run/rules/stages.hpp"
#include "run/rules/wares.hpp"

// What a battle leaves behind.

namespace sortie::run {
namespace {

class Settlement {
public:
    Settlement(const World& world, Journey& journey, const grid::Scenario& scenario,
               const grid::State& last)
        : world_(world),
          journey_(journey),
          scenario_(scenario),
          last_(last),
          stop_(battle_stop(world, journey)) {}

    void run() {
        const bool is_won = last_.outcome == grid::Outcome::won;
        const bool is_boss = stop_.kind == StopKind::boss;
        take_losses();
        take_counters();
        journey_.payout = {};
        journey_.resets = 0;
        journey_.news.clear();
        const bool is_wiped_out =
            journey_.members.empty() || (world_.has_cargo() && journey_.cargo_hp() == 0);
        if (is_wiped_out || (!is_won && (is_boss || world_.terms().defeat_ends))) {
            journey_.stage = Stage::lost;
        } else {
            if (is_won) pay();
            if (is_won) train();
            fire_triggers(world_, journey_, is_won ? RunOn::victory : RunOn::defeat, with_);
            journey_.ambush.reset();
            if (is_boss && journey_.region + 1 == journey_.maps.size()) journey_.stage = Stage::won;
        }
        if (judge(world_, journey_, with_)) return;
        is_won ? add_prize() : forfeit();
        advance(world_, journey_);
        judge(world_, journey_);
    }

private:
    /// The cargo and then the squad are the battle's first pieces.
    void take_losses() {
        BattleReport& report = with_.battle;
        Statistics& statistics = journey_.statistics;
        std::size_t id = 0;
        for (int& hp : journey_.cargo) {
            if (hp == 0) continue;
            const grid::Piece* piece = last_.find(PieceId(id++));
            // A modifier may have lent it more.
            const int left = piece != nullptr ? std::clamp<int>(piece->hp, 1, hp) : 0;
            report.damage += hp - left;
            hp = left;
        }
        statistics.cargo_lost += report.damage;
        for (Member& member : journey_.members) take_wounds(member, last_.find(PieceId(id++)));
        report.kills = enemies_beaten(scenario_, last_);
        report.turns = last_.turn;
        report.wrecks = static_cast<int>(fallen_.size());
        statistics.wrecks += report.wrecks;
        statistics.turns += report.turns;
        statistics.kills += report.kills;
        if (world_.terms().deaths_last) bury();
    }

    void take_wounds(Member& member, const grid::Piece* piece) {
        const int most = fitted_unit(world_, journey_, member).hp;
        const int wounds =
            piece != nullptr ? std::clamp(piece->max_hp - piece->hp, 0, most - 1) : most;
        with_.battle.damage += std::max(wounds - member.wounds, 0);
        member.wounds = world_.terms().wounds_last ? std::min(wounds, most - 1) : 0;
        if (piece == nullptr) fallen_.push_back(member.unit);
    }

    /// A relic goes with the one who bore it.
    void bury() {
        for (const UnitId unit : fallen_) {
            for (const WareId fitting : journey_.member(unit)->fittings)
                std::erase(journey_.relics, fitting);
            std::erase_if(journey_.members, [&](const Member& each) { return each.unit == unit; });
        }
    }

    void take_counters() {
        const std::vector<Counter>& counters = scenario_.content.counters;
        for (std::size_t i = 0; i < counters.size(); ++i) {
            if (const auto resource = resource_named(world_, counters[i].id))
                add_to_resource(world_, journey_, *resource, last_.counters[i] - counters[i].start);
        }
    }

    void pay() {
        Payout& payout = journey_.payout;
        payout.pay = stop_.pay;
        for (const grid::Bonus& bonus : scenario_.setup.bonuses) {
            if (progress_of(scenario_, last_, bonus) != grid::Progress::met) continue;
            payout.bonuses += bonus.scrap;
            ++journey_.statistics.bonuses;
        }
        payout.wrecks = std::min(with_.battle.wrecks * world_.terms().wreck_cost, payout.total());
        add_to_resource(world_, journey_, ResourceId(), payout.total());
        ++journey_.statistics.battles;
    }

    void train() {
        if (world_.terms().levels.empty()) return;
        const RunEvaluator evaluator(world_, journey_);
        for (Member& member : journey_.members) {
            if (holds(fallen_, member.unit)) continue;
            RunBindings with = with_;
            with.self = with.it = member.unit;
            const int base = evaluator.value(world_.terms().xp, with).value_or(0);
            member.xp =
                calculate(Operation::add, member.xp, evaluator.modified(RunStat::xp, base, with));
        }
    }

    void add_prize() {
        const WareKind kind = prize_kind(world_, stop_, journey_.region);
        if (const auto prize = prize_at(world_, journey_, &stop_, kind))
            journey_.gifts.push_back(*prize);
    }

    /// What an event promised for its battle was for winning it. A curse is no prize.
    void forfeit() {
        if (is_ambush_)
            std::erase_if(journey_.gifts, [&](WareId id) { return !world_[id].is_forced(); });
    }

    const World& world_;
    Journey& journey_;
    const grid::Scenario& scenario_;
    const grid::State& last_;
    Stop stop_;
    bool is_ambush_ = journey_.ambush.has_value();
    RunBindings with_{.stop = &stop_};
    std::vector<UnitId> fallen_;
};

}  // namespace

void settle(const World& world, Journey& journey, const grid::Scenario& scenario,
            const grid::State& last) {
    Settlement(world, journey, scenario, last).run();
}

}  // namespace sortie::run
