#include "game/gridless/campaign.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "ai/opponents.hpp"
#include "game/battle/battle_session.hpp"
#include "game/menus/battle_picker.hpp"
#include "game/own/progress.hpp"

namespace sortie::game {
namespace {

using namespace gridless;

std::string progress_id(const Host& host, const ArenaPack& pack, std::size_t index) {
    return progress_key(host, pack, "encounter", pack.encounters[index].id);
}

Scenario scenario_of(const ArenaPack& pack, std::size_t index, Players players) {
    Scenario scenario{pack.content, pack.encounters[index]};
    for (Placement& piece : scenario.setup.pieces) {
        if (players == Players::one || piece.side != Side::red) continue;
        piece.brain = Brain::human;
        piece.tuning.reset();
    }
    return scenario;
}

Match<Rules> match_of(const ArenaPack& pack, std::size_t index, Players players) {
    const Scenario scenario = scenario_of(pack, index, players);
    return {scenario, ai::opponent_for(scenario)};
}

class CampaignBattle final : public LoneBattle<Rules> {
public:
    CampaignBattle(Host& host, const Match<Rules>& match, const ArenaPack& pack, std::size_t index,
                   Players players)
        : LoneBattle(host, match), pack_(pack), index_(index), players_(players) {}

    /// A win counts from the moment that it is made, even if the game is closed before its verdict.
    void keep() override {
        if (players_ == Players::one && match().state().outcome == gridless::Outcome::blue)
            host().complete(progress_id(host(), pack_, index_));
        host().keep(match());
    }

    void reword(Heading& heading) const override {
        if (host().own_pack() != nullptr) return;
        heading.title = fmt::format("{} {}: {}", pack_.title(), index_ + 1, heading.title);
    }

    bool offers_review() const override { return players_ == Players::one; }

    Reopening reopening() const override {
        return [&app = host()] { app.reopen_battle(); };
    }

    DialogButton way_out() const override {
        if (host().own_pack() != nullptr && players_ == Players::one) return way_to_title(host());
        return {"Encounters", "compass", [&app = host(), &pack = pack_, players = players_] {
                    app.show(campaign_screen(app, pack, players));
                }};
    }

    std::vector<DialogButton> conclude(Verdict& verdict, const DialogButton& again) override {
        if (!verdict.is_win || players_ == Players::two) return {again, way_out()};
        if (pack_.encounters.size() > 1 && count_won(host(), pack_) == pack_.encounters.size())
            verdict.reason += fmt::format(" You have won every encounter of {}.", pack_.title());
        if (index_ + 1 == pack_.encounters.size()) return {way_out(), again};
        const auto next = [&app = host(), &pack = pack_, index = index_ + 1] {
            app.open_battle(match_of(pack, index, Players::one));
        };
        return {{"Next encounter", "end-turn", next, Command::end_turn}, again, way_out()};
    }

private:
    const ArenaPack& pack_;
    std::size_t index_;
    Players players_;
};

std::unique_ptr<BattleSession<Rules>> session_of(Host& host, const Match<Rules>& match) {
    const Players players = match.scenario().has_two_players() ? Players::two : Players::one;
    for (const formats::Pack& each : host.packs()) {
        const ArenaPack* pack =
            host.own_pack() != nullptr ? std::get_if<ArenaPack>(&each) : as_campaign(each);
        for (std::size_t i = 0; pack != nullptr && i < pack->encounters.size(); ++i) {
            // By its content, so that a save counts and an edited copy does not.
            if (pack->encounters[i].id == match.scenario().setup.id &&
                formats::pack_json(scenario_of(*pack, i, players)) ==
                    formats::pack_json(match.scenario()))
                return std::make_unique<CampaignBattle>(host, match, *pack, i, players);
        }
    }
    return std::make_unique<FreeBattle<Rules>>(host, match);
}

}  // namespace

const ArenaPack* as_campaign(const formats::Pack& pack) {
    constexpr std::size_t most_on_title = 4;
    const auto* ours = std::get_if<ArenaPack>(&pack);
    return ours != nullptr && ours->encounters.size() > most_on_title ? ours : nullptr;
}

std::size_t count_won(const Host& host, const ArenaPack& pack) {
    std::size_t won = 0;
    for (std::size_t i = 0; i < pack.encounters.size(); ++i)
        won += host.has_completed(progress_id(host, pack, i)) ? 1 : 0;
    return won;
}

std::unique_ptr<Screen> campaign_screen(Host& host, const ArenaPack& pack, Players players) {
    const bool is_alone = players == Players::one;
    std::vector<BattleOffer> offers;
    for (std::size_t i = 0; i < pack.encounters.size(); ++i) {
        offers.push_back(
            {match_of(pack, i, players), is_alone && host.has_completed(progress_id(host, pack, i)),
             [&host, &pack, i, players] { host.open_battle(match_of(pack, i, players)); }});
    }
    const Heading heading{
        pack.title(), is_alone ? pack.description : "A second player takes red, on this screen.",
        is_alone ? fmt::format("{} of {} won", count_won(host, pack), offers.size())
                 : "Two players"};
    const DialogButton other{
        is_alone ? "Two players" : "One player", "players", [&host, &pack, is_alone] {
            host.show(campaign_screen(host, pack, is_alone ? Players::two : Players::one));
        }};
    return battle_picker(host, heading, std::move(offers), other);
}

void show_arena(Host& host, const Match<Rules>& match) {
    host.show(battle_screen(host, session_of(host, match)));
    const Setup& setup = match.scenario().setup;
    if (setup.briefing.empty() || !match.steps().empty() || match.scenario().has_two_players())
        return;
    host.push(dialog(host, {setup.title(), setup.briefing, "compass", ui::palette::amber},
                     {{"Begin", "play", [] {}, Command::end_turn}}));
}

}  // namespace sortie::game
