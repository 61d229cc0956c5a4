#include "apps/editor/panels/tune_panel.hpp"

#include <cmath>

#include <fmt/core.h>

#include "apps/editor/panels/findings.hpp"
#include "lab/report/tables.hpp"
#include "lab/tune/parameters.hpp"
#include "lab/tune/tuning_text.hpp"
#include "schema/edit/trees.hpp"

namespace sortie::editor {
namespace {

constexpr const char* own_targets = "the pack's targets";
constexpr const char* of_runs = "whole runs";
constexpr const char* of_encounters = "all encounters";
constexpr const char* of_this_board = "this battle";

/// A button that turns into its opposite ignores the second half of a double click.
constexpr float double_click_seconds = 0.4F;

std::vector<std::string> tunable_scopes(const EditorContext& context) {
    const auto has = [&](const char* table) {
        return model::size_of(context.project.find({table})) > 0;
    };
    const std::string board = model::key_at(context.board(), 0);
    std::vector<std::string> scopes;
    if (has("targets")) scopes.emplace_back(own_targets);
    if (has("regions")) scopes.emplace_back(of_runs);
    if (board == "encounters" || board == "layouts") scopes.emplace_back(of_this_board);
    if (has("encounters") || scopes.empty()) scopes.emplace_back(of_encounters);
    return scopes;
}

bool has_changes(const Node& root, const lab::Overrides& changes) {
    return std::all_of(changes.begin(), changes.end(), [&](const Override& change) {
        const Node* value = find_node(root, lab::key_path_of(root, change.path));
        return value != nullptr && edit::same_value(*value, override_value(change.value));
    });
}

/// A bar from the middle: to the right if the change makes the game easier.
void draw_influence(EditorContext& context, const lab::Tuning& tuning, std::size_t index) {
    const lab::Influence& influence = tuning.influences[index];
    const std::string& path = tuning.ranked[influence.parameter].path;
    const std::string title = lab::influence_text(tuning, influence);
    const float room = ImGui::GetContentRegionAvail().x / 2;
    if (context.widgets.row({.id = "matters " + path, .title = title, .room = room}))
        context.select(lab::key_path_of(context.project.root(), path));

    double widest = 0.05;
    for (const lab::Influence& each : tuning.influences)
        widest = std::max({widest, -each.interval.low, each.interval.high});
    const Rect line = item_area();
    const Rect track{line.right() - room, line.y + 6, std::max(room - 170, 40.0F),
                     line.height - 12};
    const auto along = [&](double change, float down) {
        return im(track.at(track.width * static_cast<float>(change / widest + 1) / 2, down));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(along(-widest, 0), along(widest, track.height), packed(palette::ink), 4);
    list.AddRectFilled(along(std::min(influence.win_change, 0.0), 0),
                       along(std::max(influence.win_change, 0.0), track.height),
                       packed(influence.win_change < 0 ? palette::warning : palette::friendly), 2);
    list.AddLine(along(influence.interval.low, track.height / 2),
                 along(influence.interval.high, track.height / 2), packed(palette::white), 1.5F);
    text_in({track.right() + 10, line.y, 160, line.height},
            fmt::format("{:+.0f} points, {:+.1f} HP lost", 100 * influence.win_change,
                        influence.hp_change),
            palette::muted, Face::caption);
}

}  // namespace

void TunePanel::start(EditorContext& context, lab::TuneRequest::Task task) {
    BalanceTarget target;
    target.bot = find_keyword<Bot>(bot_).value_or(Bot::greedy);
    target.play = scope_ == of_runs ? GameKind::runs : GameKind::battles;
    target.wins = std::stoi(wins_);
    if (scope_ == of_this_board) target.encounter = model::key_at(context.board(), 1);
    lab::TuneRequest request{
        context.project.draft().path(),
        scope_ == own_targets ? targets_of(context.project.root()) : std::vector{target}, task};
    for (const std::string_view word : split_words(vary_)) {
        const auto sweep = lab::parse_sweep(word);
        if (!sweep) {
            context.went_well(sweep.error());
            return;
        }
        request.vary.push_back(*sweep);
    }
    tuned_ = context.project.reading();
    started_at_ = context.clock;
    task_.clear();
    task_.start(model::tuning_task(std::move(request), tuned_));
}

void TunePanel::draw_options(EditorContext& context) {
    Widgets& widgets = context.widgets;
    const auto option = [&](const std::string& spot, std::string& value, const std::string& shown,
                            const std::vector<std::string>& choices, float width) {
        if (const auto picked = widgets.pick(spot, shown, choices, width)) value = *picked;
        ImGui::SameLine(0, 4);
    };
    const std::vector<std::string> scopes = tunable_scopes(context);
    if (std::find(scopes.begin(), scopes.end(), scope_) == scopes.end()) scope_ = scopes.front();
    option("tune scope", scope_, scope_, scopes, 150);
    if (scope_ != own_targets) {
        std::vector<std::string> rates;
        for (int percent = 5; percent < 100; percent += 5)
            rates.push_back(fmt::format("{}%", percent));
        option("tune bot", bot_, bot_ + " bot", {keywords<Bot>.begin(), keywords<Bot>.end()}, 116);
        option("tune wins", wins_, "wins " + wins_, rates, 104);
    }
    if (is_busy()) {
        if (widgets.press({"Stop", "cross"}) && context.clock - started_at_ > double_click_seconds)
            task_.clear();
    } else {
        if (widgets.press({"Find a change", "hint", "", Button::Look::primary}))
            start(context, lab::TuneRequest::Task::tune);
        ImGui::SameLine(0, 4);
        if (widgets.press({"What matters?", "", "Ranks the values by what they do to the win rate",
                           Button::Look::quiet}))
            start(context, lab::TuneRequest::Task::rank);
    }
    if (const auto typed = widgets.type("tune values", vary_,
                                        "Values that may change, such as units.ogre.hp=2..8. Leave "
                                        "it empty for those that matter.",
                                        ImGui::GetContentRegionAvail().x))
        vary_ = *typed;
}

void TunePanel::draw_suggestion(EditorContext& context, const lab::Tuning& tuning,
                                std::size_t index) {
    const lab::Suggestion& suggestion = tuning.search.suggestions[index];
    if (suggestion.changes.empty()) return;
    const bool is_applied = has_changes(context.project.root(), suggestion.changes);
    const Button button{is_applied ? "Undo" : "Apply", is_applied ? "undo" : "check", "",
                        is_applied ? Button::Look::chosen : Button::Look::plain};
    ImGui::PushID(static_cast<int>(index));
    const bool is_pressed = context.widgets.press(button, fmt::format("suggestion {}", index + 1));
    ImGui::PopID();
    ImGui::SameLine(96);
    ImGui::BeginGroup();
    paragraph(lab::changes_text(tuning, suggestion.changes), palette::cream);
    for (std::size_t i = 0; i < suggestion.measurements.size(); ++i) {
        const lab::TuningGoal& goal = tuning.goals.goals[i];
        const lab::Measurement& seen = suggestion.measurements[i];
        paragraph(
            fmt::format("{}: {}, from {}", capitalised(goal.label),
                        lab::measurement_text(goal, seen), lab::percent(tuning.before[i].value)),
            seen.holds() ? palette::muted : palette::warning, Face::caption);
    }
    ImGui::EndGroup();
    ImGui::Dummy({0, 2});
    if (!is_pressed || context.clock - applied_at_ < double_click_seconds) return;
    applied_at_ = context.clock;

    // Each was measured alone, so one takes the place of another.
    lab::Overrides undone;
    for (const lab::Suggestion& other : tuning.search.suggestions) {
        if (has_changes(context.project.root(), other.changes))
            undone.insert(undone.end(), other.changes.begin(), other.changes.end());
    }
    context.edit(is_applied ? "Take back a suggestion" : "Apply a suggestion",
                 [undone, before = tuned_,
                  made = is_applied ? lab::Overrides{} : suggestion.changes](Draft& draft) {
                     const auto error = model::revert_changes(draft, undone, before->root);
                     return error ? error : model::apply_changes(draft, made);
                 });
}

void TunePanel::draw_result(EditorContext& context, const lab::Tuning& tuning) {
    const auto& suggestions = tuning.search.suggestions;
    if (!tuning.is_met() || suggestions.front().changes.empty())
        paragraph(lab::conclusion_of(tuning));
    for (std::size_t index = 0; index < suggestions.size(); ++index)
        draw_suggestion(context, tuning, index);
    if (!tuning.influences.empty()) text("The values that matter most", palette::muted);
    for (std::size_t index = 0; index < tuning.influences.size(); ++index)
        draw_influence(context, tuning, index);
}

void TunePanel::draw(EditorContext& context) {
    if (!is_ready_for(context, "Tuning starts")) return;
    draw_options(context);
    ImGui::Dummy({0, 2});
    const auto progress = task_.latest();
    if (!progress) {
        if (!is_busy())
            paragraph(
                "Bots play the pack with different values, until they find the smallest change "
                "that gives this win rate. Nothing changes until you apply it.");
    } else if (const auto& result = progress->result) {
        *result ? draw_result(context, **result) : paragraph(capitalised(result->error().message));
    } else {
        paragraph(
            fmt::format("{} games played; {}…", lab::grouped(progress->games), progress->stage));
    }
}

}  // namespace sortie::editor
