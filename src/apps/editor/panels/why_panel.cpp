#include "apps/editor/panels/why_panel.hpp"

#include <fmt/core.h>

#include "apps/editor/panels/findings.hpp"

namespace sortie::editor {
namespace {

using model::Alternative;
using model::Decision;

constexpr float first_width = 236;

std::string score_text(std::int64_t score) {
    const double points = std::abs(static_cast<double>(score) / model::score_point);
    return fmt::format("{}{:.{}f}", score < 0 ? "−" : "", points,
                       score % model::score_point == 0 ? 0 : 1);
}

std::vector<ScoreMark> marks_of(const RulesetEditor& ruleset, const Decision& decision) {
    const auto& all = decision.alternatives;
    std::vector<ScoreMark> marks;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Vec2 at = ruleset.end_place(all[i].plan);
        if (std::none_of(marks.begin(), marks.end(),
                         [&](const ScoreMark& mark) { return mark.at == at; }))
            marks.push_back({at, score_text(all[i].score), 1, i});
    }
    const std::int64_t worst = all[marks.back().alternative].score;
    for (ScoreMark& mark : marks) {
        if (all.front().score > worst)
            mark.heat = static_cast<float>(all[mark.alternative].score - worst) /
                        static_cast<float>(all.front().score - worst);
    }
    return marks;
}

/// The weights that count for something in this decision.
std::vector<std::size_t> nonzero_terms(const Decision& decision) {
    const auto& all = decision.alternatives;
    std::vector<std::size_t> terms;
    for (std::size_t term = 0; term < all.front().terms.size(); ++term) {
        if (std::any_of(all.begin(), all.end(),
                        [&](const auto& each) { return each.terms[term] != 0; }))
            terms.push_back(term);
    }
    return terms;
}

void figure_cell(const std::string& figure, Colour colour, Face face = Face::body) {
    ImGui::TableNextColumn();
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height - 2});
    const Rect cell = item_area();
    text_in(cell.moved({cell.width - width_of(figure, face), 0}), figure, colour, face);
}

void term_cell(std::int64_t term) {
    if (term == 0) return figure_cell("·", palette::rule);
    figure_cell((term > 0 ? "+" : "") + score_text(term),
                term > 0 ? palette::good : palette::warning);
}

void draw_headings(const std::vector<std::string_view>& weights,
                   const std::vector<std::size_t>& terms, std::size_t weighed) {
    ImGui::TableSetupScrollFreeze(2, 1);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, first_width);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, 52);
    for (const std::size_t term : terms)
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed,
                                std::max(width_of(weights[term], Face::caption), 44.0F));
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    ImGui::TableNextColumn();
    ImGui::Dummy({first_width, row_height - 2});
    text_in(item_area().moved({30, 0}), fmt::format("{} weighed", weighed), palette::muted,
            Face::caption);
    figure_cell("score", palette::muted, Face::caption);
    for (const std::size_t term : terms)
        figure_cell(std::string(weights[term]), palette::muted, Face::caption);
}

}  // namespace

void WhyPanel::draw_table(EditorContext& context, const std::vector<std::string_view>& weights,
                          const Decision& decision, std::size_t shown) {
    const std::vector<std::size_t> terms = nonzero_terms(decision);
    ImGui::PushID(static_cast<int>(terms.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {6, 0});
    if (ImGui::BeginTable(
            "candidates", static_cast<int>(terms.size()) + 2,
            ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg)) {
        draw_headings(weights, terms, decision.weighed);
        for (std::size_t i = 0; i < decision.alternatives.size(); ++i) {
            const Alternative& each = decision.alternatives[i];
            ImGui::TableNextRow();
            ImGui::TableNextColumn();
            if (context.widgets.row({fmt::format("candidate {}", i + 1), each.text, "",
                                     "icons/check", palette::good.faded(each.is_chosen ? 1 : 0),
                                     i == shown}))
                alternative_ = i;
            if (i == shown && std::exchange(must_scroll_, false)) ImGui::SetScrollHereY();
            if (!ImGui::IsItemVisible()) continue;
            if (width_of(each.text) > first_width - 36) tooltip(each.text);
            figure_cell(score_text(each.score), palette::cream, Face::strong);
            for (const std::size_t term : terms) term_cell(each.terms[term]);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
}

PlanPreview WhyPanel::draw_reasons(EditorContext& context, std::string_view ruleset,
                                   const model::Reasons& reasons) {
    const auto& decisions = reasons.decisions;
    if (decisions.empty()) {
        paragraph(
            "No enemy has had a choice to make yet. Play-test with F5, and press F6 after any of "
            "their turns.");
        return {};
    }
    decision_ = std::min(decision_, decisions.size() - 1);
    ImGui::BeginChild("enemies", {104, 0});
    for (std::size_t i = 0; i < decisions.size(); ++i) {
        if (!context.widgets.row(
                {fmt::format("enemy {}", i + 1), decisions[i].name, {}, {}, {}, i == decision_}))
            continue;
        decision_ = i;
        show(std::nullopt);
    }
    ImGui::EndChild();
    ImGui::SameLine();

    const Decision& decision = decisions[decision_];
    const auto& all = decision.alternatives;
    const auto chosen = static_cast<std::size_t>(
        std::find_if(all.begin(), all.end(), [](const auto& each) { return each.is_chosen; }) -
        all.begin());
    const std::size_t shown = std::min(alternative_.value_or(chosen), all.size() - 1);
    ImGui::BeginGroup();
    if (!decision.remark.empty()) paragraph(decision.remark, palette::muted, Face::caption);
    draw_table(context, reasons.weights, decision, shown);
    ImGui::EndGroup();

    const std::string_view choice = reasons.is_foreseen ? "would choose" : "chose";
    return {ruleset, all[shown].plan,
            fmt::format("{} {}: {}", decision.name, shown == chosen ? choice : "passed over",
                        all[shown].text),
            marks_of(RulesetEditor::named(ruleset), decision)};
}

PlanPreview WhyPanel::draw(EditorContext& context, const std::shared_ptr<const AnyBattle>& played) {
    if (!is_ready_for(context, "The enemies' reasons show")) return {};
    query_.follow(context, played, [](const AnyBattle& battle) {
        const RulesetEditor* ruleset = RulesetEditor::find(battle->ruleset());
        return std::pair(battle->ruleset(),
                         ruleset != nullptr ? ruleset->reasons_for(battle) : model::Reasons());
    });
    const auto found = query_.answer();
    if (!found || !*found) {
        paragraph(found ? capitalised(found->error().message) : "Asking the planner…");
        return {};
    }
    if (std::exchange(answered_, found) != found) show(std::nullopt);
    return draw_reasons(context, (*found)->first, (*found)->second);
}

}  // namespace sortie::editor
