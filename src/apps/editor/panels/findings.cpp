#include "apps/editor/panels/findings.hpp"

#include <filesystem>

#include <fmt/core.h>

namespace sortie::editor {
namespace {

void all_clear(const EditorContext& context, std::string_view words) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, row_height});
    const Rect line = item_area();
    context.widgets.icon("check", line.at(14, row_height / 2), 15, palette::good);
    text_in({line.x + 30, line.y, line.width - 30, line.height}, words, palette::muted);
}

/// The failed ones, or the others.
void draw_results(EditorContext& context, const std::string& catalogue,
                  const std::vector<lab::CheckResult>& results, bool have_failed) {
    for (const lab::CheckResult& result : results) {
        if (result.failure.has_value() != have_failed) continue;
        const KeyPath path{catalogue, result.id};
        const std::string detail = result.failure
                                       ? result.failure->message
                                       : model::text_in(context.project.find(path), "description");
        if (context.widgets.row({"result " + path_text(path), result.id, detail,
                                 have_failed ? "icons/cross" : "icons/check",
                                 have_failed ? palette::warning : palette::good,
                                 context.selection() == path})) {
            context.select(path);
            if (result.failure) context.asked_place = result.failure->place;
        }
        tooltip(detail);
    }
}

}  // namespace

std::string short_place(const Place& place) {
    if (!place.file) return "";
    return fmt::format("{}:{}", std::filesystem::path(*place.file).filename().string(), place.line);
}

bool is_ready_for(const EditorContext& context, std::string_view what) {
    if (!context.project.is_sound())
        paragraph(fmt::format("{} once the pack has no faults.", what));
    return context.project.is_sound();
}

std::size_t count_failures(const std::vector<lab::CheckResult>& results) {
    return static_cast<std::size_t>(std::count_if(
        results.begin(), results.end(), [](const auto& each) { return each.failure.has_value(); }));
}

void draw_faults(EditorContext& context) {
    const auto& diagnostics = context.project.diagnostics();
    if (diagnostics.empty())
        return all_clear(context, "The pack has no faults, and nothing in it looks suspect.");
    for (std::size_t i = 0; i < diagnostics.size(); ++i) {
        const model::Diagnostic& diagnostic = diagnostics[i];
        const std::string message = capitalised(diagnostic.fault.message);
        const std::string place = short_place(diagnostic.fault.place);
        const float room = width_of(place, Face::caption) + 12;
        if (context.widgets.row({.id = fmt::format("fault {}", i + 1),
                                 .title = message,
                                 .picture = diagnostic.is_fault ? "icons/cross" : "icons/warning",
                                 .tint = diagnostic.is_fault ? palette::warning : palette::amber,
                                 .room = room})) {
            context.select(diagnostic.path);
            context.asked_place = diagnostic.fault.place;
            context.shows_text = context.shows_text || diagnostic.path.empty();
        }
        const Rect row = item_area();
        text_in({row.right() + 8, row.y, room, row.height}, place, palette::muted, Face::caption);
        if (width_of(message) > row.width - 36) tooltip(message);
    }
}

void draw_checks(EditorContext& context) {
    if (!is_ready_for(context, "The checks run after every edit,")) return;
    const model::CheckReport* report = context.project.check_report();
    if (report == nullptr) return paragraph("Running the checks…");
    draw_results(context, "checks", report->checks, true);
    draw_results(context, "lessons", report->lessons, true);
    draw_results(context, "checks", report->checks, false);
    if (report->checks.empty())
        paragraph(
            "The pack has no checks yet. Play-test with F5, and then press F8 to keep what you "
            "played as one.");
}

}  // namespace sortie::editor
