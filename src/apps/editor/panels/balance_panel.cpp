#include "apps/editor/panels/balance_panel.hpp"

#include <fmt/core.h>

#include "apps/editor/panels/findings.hpp"

namespace sortie::editor {
namespace {

using model::Balance;

constexpr const char* this_encounter = "this encounter";
constexpr const char* whole_runs = "whole runs";

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

void draw_win_rate(std::string_view title, const Balance::Side& side, Colour colour) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, row_height});
    const Rect line = item_area();
    const Rect track{line.x + 56, line.y + 5, std::max(line.width - 56 - 290, 40.0F),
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
    text_in({track.right() + 72, line.y, 218, row_height},
            fmt::format("won ({} to {}), in {:.1f} turns", percent(low), percent(high), side.turns),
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
    if (balance.evidence.distinct_pairs == 0)
        return "The edits changed no game's outcome." + repeats;
    return fmt::format(
        "{:+.0f} points on the same seeds, which {} (p = {:.2g}).{}",
        100 * (balance.after.wins.rate - balance.before->wins.rate),
        balance.evidence.is_more_than_noise() ? "is more than noise" : "could be noise",
        balance.evidence.p_value, repeats);
}

std::vector<std::string> scopes_of(const EditorContext& context) {
    std::vector<std::string> scopes;
    if (model::key_at(context.board(), 0) == "encounters") scopes.emplace_back(this_encounter);
    if (context.project.find({"regions"}) != nullptr) scopes.emplace_back(whole_runs);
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
    if (scope_ == this_encounter) request.encounter = model::key_at(context.board(), 1);
    if (scope_ == whole_runs) request.runs.emplace();
    request.battles = std::stoul(request.runs ? runs_ : battles_);
    request.seed = context.seed;
    request.player.bot = *find_keyword<Bot>(bot_);

    const std::string terms = fmt::format("{} {} {} {} {}", scope_, request.encounter.value_or(""),
                                          bot_, request.battles, request.seed);
    const std::tuple wanted{before_, context.project.reading(), terms};
    if (wanted == simulated_) return;
    simulated_ = wanted;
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

void BalancePanel::draw_options(EditorContext& context) {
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
    if (context.widgets.press({"Compare from here", "flag",
                               "Makes the pack as it is now the one to compare with",
                               Button::Look::quiet, before_ != context.project.reading()}))
        before_ = context.project.reading();
}

void BalancePanel::draw(EditorContext& context) {
    is_wanted_ = true;
    if (!is_ready_for(context, "The simulation runs")) return;
    follow(context);
    draw_options(context);
    const auto balance = task_.latest();
    if (is_busy()) {
        ImGui::SameLine(0, 10);
        ImGui::AlignTextToFramePadding();
        text(fmt::format("{} played…", balance ? balance->games : 0), palette::muted);
    }
    if (!balance) return;
    if (balance->games == 0) return paragraph(capitalised(balance->obstacle));
    const bool is_edited = before_ != context.project.reading();
    ImGui::Dummy({0, 2});
    if (balance->before && is_edited) draw_win_rate("Before", *balance->before, palette::rule);
    draw_win_rate(is_edited ? "After" : "Now", balance->after, palette::friendly);
    ImGui::Dummy({0, 2});
    paragraph(verdict_on(*balance, is_edited));
}

}  // namespace sortie::editor
