#include "apps/editor/panels/balance_panel.hpp"

#include <fmt/core.h>

#include "apps/editor/panels/balance_report.hpp"
#include "apps/editor/panels/findings.hpp"
#include "lab/sim/simulation.hpp"

namespace sortie::editor {
namespace {

using model::Balance;

constexpr const char* this_encounter = "this encounter";
constexpr const char* this_layout = "this layout";
constexpr const char* findings_view = "Findings";
constexpr const char* whole_runs = "whole runs";

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

void draw_win_rate(std::string_view title, const Balance::Side& side, Colour colour) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, row_height});
    const Rect line = item_area();
    const Rect track{line.x + 56, line.y + 5, std::max(line.width - 56 - 370, 40.0F),
                     row_height - 10};
    const auto along = [&](double share, float down) {
        return im(track.at(track.width * static_cast<float>(share), down));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(along(0, 0), along(1, track.height), packed(palette::ink), 4);
    list.AddRectFilled(along(0, 0), along(side.wins.rate, track.height), packed(colour), 4);
    const auto [low, high] = side.wins.interval;
    list.AddLine(along(low, track.height / 2), along(high, track.height / 2),
                 packed(palette::white), 1.5F);
    for (const double end : {low, high})
        list.AddLine(along(end, 3), along(end, track.height - 3), packed(palette::white), 1.5F);

    text_in(line, title, palette::muted);
    text_in({track.right() + 12, line.y, 60, row_height}, percent(side.wins.rate), palette::cream,
            Face::heading);
    text_in({track.right() + 72, line.y, 298, row_height},
            fmt::format("won ({} to {}), in {:.1f} turns, for {:.2f} HP", percent(low),
                        percent(high), side.turns, side.hp_lost),
            palette::muted, Face::caption);
}

std::string verdict_on(const Balance& balance, bool is_edited) {
    const lab::Count distinct = balance.after.wins.distinct;
    const std::string repeats =
        distinct * 2 <= balance.games
            ? fmt::format(" Only {} of the {} games differ, so the bot tried few lines of play.",
                          distinct, balance.games)
            : "";
    if (!is_edited) return "Edit the pack, and the same seeds are played again." + repeats;
    if (!balance.before)
        return "The pack could not be played in this way before the edits." + repeats;
    if (balance.evidence.distinct_pairs == 0) {
        const double hp = balance.after.hp_lost - balance.before->hp_lost;
        if (!balance.hp_evidence.is_more_than_noise())
            return "The edits changed no game's outcome." + repeats;
        return fmt::format(
            "The edits changed no game's outcome, but {:+.2f} HP lost a game is more than noise.{}",
            hp, repeats);
    }
    return fmt::format(
        "{:+.0f} points on the same seeds, which {} (p = {:.2g}).{}",
        100 * (balance.after.wins.rate - balance.before->wins.rate),
        balance.evidence.is_more_than_noise() ? "is more than noise" : "could be noise",
        balance.evidence.p_value, repeats);
}

std::vector<std::string> scopes_of(const EditorContext& context) {
    std::vector<std::string> scopes;
    if (model::key_at(context.board(), 0) == "encounters") scopes.emplace_back(this_encounter);
    if (context.project.find({"regions"}) != nullptr) {
        scopes.emplace_back(whole_runs);
        if (model::key_at(context.board(), 0) == "layouts") scopes.emplace_back(this_layout);
    }
    scopes.emplace_back("all encounters");
    return scopes;
}

}  // namespace

void BalancePanel::follow(const EditorContext& context) {
    if (!context.project.is_sound()) return;
    if (!before_) before_ = context.project.reading();
    if (!is_wanted_) return;
    const std::vector<std::string> scopes = scopes_of(context);
    if (std::find(scopes.begin(), scopes.end(), scope_) == scopes.end()) scope_ = scopes.front();

    lab::ExperimentRequest request;
    request.pack = context.project.draft().path();
    if (scope_ == this_encounter || scope_ == this_layout)
        request.encounter = model::key_at(context.board(), 1);
    request.party.is_seasoned = scope_ == this_layout;
    if (scope_ == whole_runs) request.runs.emplace();
    request.battles = std::stoul(request.runs ? runs_ : battles_);
    request.seed = context.seed;
    request.player.bot = *find_keyword<Bot>(bot_);

    const std::string terms = fmt::format("{} {} {} {} {}", scope_, request.encounter.value_or(""),
                                          bot_, request.battles, request.seed);
    const std::tuple wanted{before_, context.project.reading(), terms};
    if (wanted == simulated_) return;
    simulated_ = wanted;
    watched_.clear();
    task_.clear();
    task_.start(model::balance_task(request, before_, context.project.reading()));
}

std::string BalancePanel::headline() const {
    const auto balance = task_.latest();
    if (!balance || balance->games == 0) return "";
    const bool compares = balance->before && std::get<0>(simulated_) != std::get<1>(simulated_);
    return (compares ? percent(balance->before->wins.rate) + " → " : "") +
           percent(balance->after.wins.rate);
}

void BalancePanel::draw_options(EditorContext& context, const Balance* balance) {
    const auto option = [&](const std::string& spot, std::string& value, const std::string& unit,
                            const std::vector<std::string>& choices, float width) {
        if (const auto picked = context.widgets.pick(spot, value + unit, choices, width))
            value = *picked;
        ImGui::SameLine(0, 4);
    };
    option("scope", scope_, "", scopes_of(context), 136);
    option("bot", bot_, " bot", {keywords<Bot>.begin(), keywords<Bot>.end()}, 116);
    scope_ == whole_runs
        ? option("games", runs_, " runs", {"20", "50", "200", "1000"}, 124)
        : option("games", battles_, " battles", {"50", "200", "1000", "5000"}, 124);
    std::vector<std::string> views{findings_view};
    for (std::size_t i = 0; balance != nullptr && i < balance->tables.size(); ++i)
        views.push_back(short_title(balance->tables[i]));
    if (view_.empty()) view_ = findings_view;
    option("view", view_, "", views, 160);
    const bool is_roomy = ImGui::GetContentRegionAvail().x > 260;
    if (context.widgets.press({is_roomy ? "Compare from here" : "", "flag",
                               "Makes the pack as it is now the one to compare with",
                               Button::Look::quiet, before_ != context.project.reading()},
                              "Compare from here"))
        before_ = context.project.reading();
    if (!task_.is_busy()) return;
    ImGui::SameLine(0, 6);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{} played…", balance != nullptr ? balance->games : 0), palette::muted);
}

void BalancePanel::draw_findings(EditorContext& context, const Balance& balance) {
    const bool is_edited = before_ != context.project.reading();
    ImGui::BeginChild("findings");
    if (balance.before && is_edited) draw_win_rate("Before", *balance.before, palette::rule);
    draw_win_rate(is_edited ? "After" : "Now", balance.after, palette::friendly);
    if (is_edited) paragraph(verdict_on(balance, true));
    if (const lab::Example* example = draw_sim_findings(context, balance.findings)) {
        watched_ = fmt::format("game {} ({})", example->game, example->label);
        steps_.step(-static_cast<int>(steps_.shown()));
        replay_.clear();
        replay_.start([experiment = balance.experiment, asked = *example](std::atomic<bool>& stop,
                                                                          const auto& report) {
            const auto battles = lab::battles_of(*experiment, asked.variant, asked.game - 1, stop);
            report(battles ? Result<AnyBattle>(asked.battle_in(*battles)) : battles.error());
        });
    }
    if (!is_edited) paragraph(verdict_on(balance, false));
    ImGui::EndChild();
}

PlanPreview BalancePanel::draw_watched(EditorContext& context) {
    if (context.widgets.press({"Back to the findings", "undo"})) watched_.clear();
    const auto replay = replay_.latest();
    if (!replay || !*replay) {
        paragraph(replay ? capitalised(replay->error().message) : "Playing it again…");
        return {};
    }
    return steps_.draw(context, std::shared_ptr<const AnyBattle>(replay, &**replay), watched_);
}

PlanPreview BalancePanel::draw(EditorContext& context) {
    is_wanted_ = true;
    if (!is_ready_for(context, "The simulation runs")) return {};
    follow(context);
    if (!watched_.empty()) return draw_watched(context);
    const auto balance = task_.latest();
    draw_options(context, balance.get());
    if (!balance) return {};
    if (balance->games == 0) {
        paragraph(capitalised(balance->obstacle));
        return {};
    }
    ImGui::Dummy({0, 2});
    const auto table =
        std::find_if(balance->tables.begin(), balance->tables.end(),
                     [&](const lab::FigureTable& each) { return short_title(each) == view_; });
    if (table != balance->tables.end()) {
        draw_figures(*table);
        return {};
    }
    if (!task_.is_busy()) view_ = findings_view;
    draw_findings(context, *balance);
    return {};
}

}  // namespace sortie::editor
