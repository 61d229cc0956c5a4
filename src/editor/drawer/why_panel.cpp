#include "editor/drawer/why_panel.hpp"

#include <fmt/core.h>

#include "editor/drawer/findings.hpp"
#include "game/grid/projection.hpp"
#include "game/gridless/projection.hpp"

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

Vec2 end_place(const Decision<grid::Rules>& decision, const Alternative<grid::Rules>& alternative) {
    const auto* move =
        alternative.plan.empty() ? nullptr : std::get_if<grid::Move>(alternative.plan.data());
    return game::centre_of(move != nullptr ? move->to : decision.before.get(decision.id).at);
}

Vec2 end_place(const Decision<gridless::Rules>& decision,
               const Alternative<gridless::Rules>& alternative) {
    gridless::Point at = decision.before.get(decision.id).at;
    for (const gridless::Action& action : alternative.plan) {
        if (const auto* move = std::get_if<gridless::Move>(&action)) at = move->to;
    }
    return game::in_metres(at);
}

template <class R>
std::vector<ScoreMark> marks_of(const Decision<R>& decision) {
    const auto& all = decision.alternatives;
    std::vector<ScoreMark> marks;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Vec2 at = end_place(decision, all[i]);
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
template <class R>
std::vector<std::size_t> telling_terms(const Decision<R>& decision) {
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

template <class R>
void WhyPanel::draw_table(EditorContext& context, const std::vector<std::string_view>& weights,
                          const Decision<R>& decision, std::size_t shown) {
    const std::vector<std::size_t> terms = telling_terms(decision);
    ImGui::PushID(static_cast<int>(terms.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {6, 0});
    if (ImGui::BeginTable(
            "candidates", static_cast<int>(terms.size()) + 2,
            ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg)) {
        draw_headings(weights, terms, decision.weighed);
        for (std::size_t i = 0; i < decision.alternatives.size(); ++i) {
            const Alternative<R>& each = decision.alternatives[i];
            ImGui::TableNextRow();
            ImGui::TableNextColumn();
            if (context.widgets.row({fmt::format("candidate {}", i + 1),
                                     each.text,
                                     {},
                                     "icons/check",
                                     palette::good.faded(each.is_chosen ? 1 : 0),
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

template <class R>
AnyExhibit WhyPanel::draw_reasons(EditorContext& context,
                                  const std::shared_ptr<const model::Reasons<R>>& reasons) {
    const auto& decisions = reasons->decisions;
    if (decisions.empty()) {
        paragraph(
            "No enemy has had a choice to make yet. Play-test with F5, and press F6 after any of "
            "their turns.");
        return {};
    }
    decision_ = std::min(decision_, decisions.size() - 1);
    ImGui::BeginChild("enemies", {104, 0});
    for (std::size_t i = 0; i < decisions.size(); ++i) {
        if (!context.widgets.row({fmt::format("enemy {}", i + 1),
                                  reasons->scenario.name_of(decisions[i].id),
                                  {},
                                  {},
                                  {},
                                  i == decision_}))
            continue;
        decision_ = i;
        alternative_.reset();
        must_scroll_ = true;
    }
    ImGui::EndChild();
    ImGui::SameLine();

    const Decision<R>& decision = decisions[decision_];
    const auto& all = decision.alternatives;
    const auto chosen = static_cast<std::size_t>(
        std::find_if(all.begin(), all.end(), [](const auto& each) { return each.is_chosen; }) -
        all.begin());
    const std::size_t shown = std::min(alternative_.value_or(chosen), all.size() - 1);
    ImGui::BeginGroup();
    if (!decision.remark.empty()) paragraph(decision.remark, palette::muted, Face::caption);
    draw_table(context, reasons->weights, decision, shown);
    ImGui::EndGroup();

    const std::string_view choice = reasons->is_foreseen ? "would choose" : "chose";
    return Exhibit<R>{{reasons, &reasons->scenario},
                      decision.before,
                      all[shown].plan,
                      fmt::format("{} {}: {}", reasons->scenario.name_of(decision.id),
                                  shown == chosen ? choice : "passed over", all[shown].text),
                      decision.id,
                      marks_of(decision)};
}

AnyExhibit WhyPanel::draw(EditorContext& context,
                          const std::shared_ptr<const formats::Battle>& played) {
    if (!is_ready_for(context, "The enemies' reasons show")) return {};
    query_.follow(context, played, model::reasons_for);
    const auto found = query_.answer();
    if (!found || !*found) {
        paragraph(found ? capitalised(found->error().message) : "Asking the planner…");
        return {};
    }
    if (std::exchange(answered_, found) != found) {
        alternative_.reset();
        must_scroll_ = true;
    }
    return std::visit(
        [&]<class R>(const model::Reasons<R>& reasons) {
            return draw_reasons<R>(context, {found, &reasons});
        },
        **found);
}

}  // namespace sortie::editor
