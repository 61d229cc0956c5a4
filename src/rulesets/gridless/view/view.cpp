#include <nlohmann/json.hpp>

#include "base/translation.hpp"
#include "rulesets/gridless/ruleset.hpp"
#include "rulesets/gridless/view/arena_painter.hpp"
#include "rulesets/gridless/view/gridless_screen.hpp"
#include "view/battle/battle_session.hpp"
#include "view/battle/lessons.hpp"
#include "view/menus/battle_picker.hpp"
#include "view/progress.hpp"
#include "view/ruleset_view.hpp"

namespace sortie::gridless {
namespace {

enum class Players : std::uint8_t { one, two };

/// The pack must be one of the host's.
std::unique_ptr<Screen> campaign_screen(Host& host, const ArenaPack& pack, Players players);

/// Null unless it has more encounters than the title screen has room for. Those are played in their
/// order, and the wins are remembered.
const ArenaPack* as_campaign(const Pack& pack) {
    constexpr std::size_t most_on_title = 4;
    const auto* ours = pack.as<ArenaPack>();
    return ours != nullptr && ours->encounters.size() > most_on_title ? ours : nullptr;
}

std::string progress_id(const Host& host, const ArenaPack& pack, std::size_t index) {
    return progress_key(host, pack, "encounter", pack.encounters[index].id);
}

std::size_t count_won(const Host& host, const ArenaPack& pack) {
    std::size_t won = 0;
    for (std::size_t i = 0; i < pack.encounters.size(); ++i)
        won += host.has_completed(progress_id(host, pack, i)) ? 1 : 0;
    return won;
}

Scenario scenario_of(const ArenaPack& pack, std::size_t index, Players players) {
    const Scenario written{pack.content, pack.encounters[index]};
    return players == Players::two ? for_two_players(written) : written;
}

Match<Rules> match_of(const ArenaPack& pack, std::size_t index, Players players) {
    return start_match<Rules>(scenario_of(pack, index, players));
}

class CampaignBattle final : public LoneBattle<Rules> {
public:
    CampaignBattle(Host& host, const Match<Rules>& match, const ArenaPack& pack, std::size_t index,
                   Players players)
        : LoneBattle(host, match), pack_(pack), index_(index), players_(players) {}

    /// A win counts from the moment that it is made, even if the game is closed before its verdict.
    void keep() override {
        if (players_ == Players::one && match().state().outcome == Rules::Outcome::blue)
            host().complete(progress_id(host(), pack_, index_));
        host().keep(match());
    }

    void reword(Heading& heading) const override {
        if (host().own_pack() != nullptr) return;
        heading.title =
            tr("{game} {number}: {title}",
               {{"game", pack_.title()}, {"number", index_ + 1}, {"title", heading.title}});
    }

    bool offers_review() const override { return players_ == Players::one; }

    Reopening reopening() const override {
        return [&app = host()] { app.reopen_battle(); };
    }

    DialogButton exit_button() const override {
        if (host().own_pack() != nullptr && players_ == Players::one) return title_button(host());
        return {tr("Encounters"), "compass", [&app = host(), &pack = pack_, players = players_] {
                    app.show(campaign_screen(app, pack, players));
                }};
    }

    std::vector<DialogButton> conclude(Verdict& verdict, const DialogButton& again) override {
        if (!verdict.is_win || players_ == Players::two) return {again, exit_button()};
        if (pack_.encounters.size() > 1 && count_won(host(), pack_) == pack_.encounters.size())
            verdict.reason =
                passage_text({verdict.reason, tr("You have won every encounter of {game}.",
                                                 {{"game", pack_.title()}})});
        if (index_ + 1 == pack_.encounters.size()) return {exit_button(), again};
        const auto next = [&app = host(), &pack = pack_, index = index_ + 1] {
            app.open_battle(match_of(pack, index, Players::one));
        };
        return {{tr("Next encounter"), "end-turn", next, Command::end_turn}, again, exit_button()};
    }

private:
    const ArenaPack& pack_;
    std::size_t index_;
    Players players_;
};

std::unique_ptr<BattleSession<Rules>> session_of(Host& host, const Match<Rules>& match) {
    const Players players = match.scenario().has_two_players() ? Players::two : Players::one;
    for (const Pack& each : host.packs()) {
        const ArenaPack* pack =
            host.own_pack() != nullptr ? each.as<ArenaPack>() : as_campaign(each);
        for (std::size_t i = 0; pack != nullptr && i < pack->encounters.size(); ++i) {
            // By its content, so that a save counts and an edited copy does not.
            if (pack->encounters[i].id == match.scenario().setup.id &&
                pack_json(scenario_of(*pack, i, players)) == pack_json(match.scenario()))
                return std::make_unique<CampaignBattle>(host, match, *pack, i, players);
        }
    }
    return std::make_unique<FreeBattle<Rules>>(host, match);
}

std::unique_ptr<Screen> campaign_screen(Host& host, const ArenaPack& pack, Players players) {
    const bool is_alone = players == Players::one;
    std::vector<BattleOffer> offers;
    offers.reserve(pack.encounters.size());
    for (std::size_t i = 0; i < pack.encounters.size(); ++i) {
        offers.push_back(
            {match_of(pack, i, players), is_alone && host.has_completed(progress_id(host, pack, i)),
             [&host, &pack, i, players] { host.open_battle(match_of(pack, i, players)); }});
    }
    const Heading heading{
        pack.title(),
        is_alone ? translated(pack.description) : tr("A second player takes red, on this screen."),
        is_alone
            ? tr("{won} of {total} won", {{"won", count_won(host, pack)}, {"total", offers.size()}})
            : tr("Two players")};
    const DialogButton other{
        is_alone ? tr("Two players") : tr("One player"), "players", [&host, &pack, is_alone] {
            host.show(campaign_screen(host, pack, is_alone ? Players::two : Players::one));
        }};
    return battle_picker(host, heading, std::move(offers), other);
}

class GridlessView final : public RulesetView {
public:
    GridlessView() : RulesetView(Rules::name) {}

    /// A battle that has not begun opens with its briefing.
    void show(Host& host, const AnyBattle& battle) const override {
        const Match<Rules>& match = *battle.as<Rules>();
        host.show(battle_screen(host, session_of(host, match)));
        const Setup& setup = match.scenario().setup;
        if (setup.briefing.empty() || !match.steps().empty() || match.scenario().has_two_players())
            return;
        host.push(dialog(host,
                         {setup.title(), translated(setup.briefing), "compass", ui::palette::amber},
                         {{tr("Begin"), "play", [] {}, Command::end_turn}}));
    }

    std::unique_ptr<Screen> lesson_screen(Host& host, const Pack& pack,
                                          std::size_t index) const override {
        return battle_screen(host, std::make_unique<LessonBattle<Rules>>(host, pack, index));
    }
    void draw_miniature(ui::Canvas& canvas, const AnyBattle& battle, const ui::Rect& area,
                        float clock) const override {
        gridless::draw_miniature(canvas, battle.as<Rules>()->scenario(),
                                 battle.as<Rules>()->state(), area, clock);
    }

    std::vector<DialogButton> modes(Host& host, const Pack& pack) const override {
        const ArenaPack& own = *pack.as<ArenaPack>();
        if (host.own_pack() == nullptr || own.encounters.empty()) return {};
        return {{tr("Two players"), "players",
                 [&host, &own] { host.show(campaign_screen(host, own, Players::two)); }}};
    }
    bool is_campaign(const Pack& pack) const override { return as_campaign(pack) != nullptr; }
    CampaignCard campaign_card(Host& host, const Pack& pack) const override {
        const ArenaPack& own = *pack.as<ArenaPack>();
        return {tr("{won} of {total} won. For one player or two.",
                   {{"won", count_won(host, own)}, {"total", own.encounters.size()}}),
                [&host, &own] { host.show(campaign_screen(host, own, Players::one)); }};
    }
};

const GridlessView registered_view;

}  // namespace

}  // namespace sortie::gridless
