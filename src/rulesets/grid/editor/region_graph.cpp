#include "rulesets/grid/editor/region_graph.hpp"

#include <fmt/core.h>

#include "editor/viewport.hpp"
#include "engine/words.hpp"
#include "run/format/notation.hpp"
#include "run/format/opening.hpp"
#include "run/format/summaries.hpp"
#include "run/rules/map.hpp"
#include "ui/gauges.hpp"
#include "ui/widgets.hpp"

namespace sortie::editor {
namespace {

struct GraphNode {
    Rect area;
    std::string heading;
    std::string title;
    std::string_view icon;
    Colour colour;
    KeyPath entry;  ///< What a click selects.
    bool is_pinned = false;
    std::vector<std::string> leads_to = {};
};

struct RegionGraph {
    std::vector<GraphNode> nodes;
    std::vector<std::pair<std::size_t, std::size_t>> roads;
};

/// The battles and events that the event's choices name.
std::vector<std::string> sequels_of(const run::World& world, const run::Event& event) {
    std::vector<std::string> names;
    for (const run::RunEffect* effect : event.effects()) {
        if (effect->verb != run::RunVerb::battle && effect->verb != run::RunVerb::event) continue;
        const std::string& name = effect->verb == run::RunVerb::battle
                                      ? world[effect->layout].title()
                                      : world[effect->event].title();
        if (!run::holds(names, name)) names.push_back(name);
    }
    return names;
}

GraphNode node_for(const run::World& world, const run::Region& region, const run::Stop& stop) {
    constexpr auto icons = keyword_list("sword", "star", "shop", "repair", "event", "skull");
    const std::array colours{palette::cream, palette::flame,    palette::amber,
                             palette::good,  palette::friendly, palette::warning};
    const auto kind = static_cast<std::size_t>(stop.kind);
    GraphNode node{{},
                   fmt::format("{} {}", run::stop_name(stop.row, stop.lane), keyword(stop.kind)),
                   title_of(world, stop),
                   icons[kind],
                   colours[kind],
                   {"run"},
                   pin_at(region, stop) != nullptr};
    if (stop.layout) node.entry = {"layouts", world[*stop.layout].id};
    if (const auto event = stop.kind == run::StopKind::repair ? world.terms().rest : stop.event) {
        node.entry = {"events", world[*event].id};
        node.leads_to = sequels_of(world, world[*event]);
    }
    return node;
}

/// Rows run down the stage, which has more room for names that way.
RegionGraph graph_of(const run::World& world, std::size_t region, std::uint64_t seed,
                     const Rect& area) {
    const run::Map map = set_out(world, {}, {}, seed).maps[region];
    const float pitch = area.height / static_cast<float>(map.back().row + 1);
    const float width = std::min(area.width / 3 - 14, 230.0F);
    RegionGraph graph;
    for (const run::Stop& stop : map) {
        const auto lanes = static_cast<float>(std::count_if(
            map.begin(), map.end(), [&](const run::Stop& each) { return each.row == stop.row; }));
        const Vec2 centre = area.at(
            area.width / 2 + (static_cast<float>(stop.lane) - (lanes - 1) / 2) * (width + 14),
            pitch * (static_cast<float>(stop.row) + 0.5F));
        for (std::size_t from = 0; from < graph.nodes.size(); ++from) {
            if (leads_to(map[from], stop)) graph.roads.emplace_back(from, graph.nodes.size());
        }
        graph.nodes.push_back(node_for(world, world.campaign.regions[region], stop));
        graph.nodes.back().area = Rect::around(centre, width, std::clamp(pitch - 20, 26.0F, 50.0F));
    }
    return graph;
}

void paint_graph(ui::Canvas& canvas, const RegionGraph& graph, Vec2 pointer) {
    for (const auto& [from, to] : graph.roads) {
        const Rect& above = graph.nodes[from].area;
        const Rect& below = graph.nodes[to].area;
        const Vec2 lean{(below.x - above.x) / 8, 0};
        ui::arrow(
            canvas,
            {above.at(above.width / 2, above.height) + lean, below.at(below.width / 2, 0) - lean},
            2, palette::muted);
    }
    for (const GraphNode& node : graph.nodes) {
        const Rect& area = node.area;
        const bool is_tall = area.height >= 40;
        ui::panel(canvas, area, node.colour.faded(area.contains(pointer) ? 1 : 0.5F));
        ui::icon(canvas, node.icon, area.at(20, area.height / 2), 20, node.colour);
        if (is_tall)
            ui::label(canvas, node.heading + (node.leads_to.empty() ? "" : ", leads on"),
                      area.at(40, area.height / 2 - 10),
                      {ui::type::caption, palette::muted, ui::Align::left, area.width - 64});
        ui::label(canvas, node.title, area.at(40, area.height / 2 + (is_tall ? 8.0F : 0.0F)),
                  {ui::type::tag, palette::cream, ui::Align::left,
                   area.width - (node.is_pinned ? 64.0F : 46.0F)});
        if (node.is_pinned)
            ui::icon(canvas, "lock", area.at(area.width - 14, 14), 14, palette::amber);
    }
}

std::string hint_for(const GraphNode* node) {
    if (node == nullptr) return "This is the map that one seed draws. Click a stop to open it.";
    const std::vector<std::string_view> names(node->leads_to.begin(), node->leads_to.end());
    return node->title + (node->is_pinned ? " is pinned here." : " is drawn by the seed.") +
           (names.empty() ? "" : " It can lead to " + listed_with(names, " or ") + ".");
}

}  // namespace

bool draw_region_graph(EditorContext& context) {
    if (model::key_at(context.selection(), 0) != "regions" || !context.project.is_sound())
        return false;
    // Making the world copies the pack, which is too slow for every frame.
    static std::pair<std::weak_ptr<const PackReading>, std::shared_ptr<const run::World>> last;
    if (last.first.lock() != context.project.reading())
        last = {context.project.reading(), run::world_of(context.project.reading()->pack)};
    if (!last.second) return false;
    const run::World& world = *last.second;
    const auto region =
        find_by_id("region", world.campaign.regions, model::key_at(context.selection(), 1));
    if (!region) return false;

    if (context.widgets.press({"Another seed", "dice"})) ++context.seed;
    ImGui::SameLine(0, 10);
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height});
    text_in(item_area(),
            fmt::format("{}, seed {}", world.campaign.regions[*region].title(), context.seed),
            palette::amber, Face::strong);
    const Viewport viewport = Viewport::set_up();
    context.widgets.name("graph", viewport.area);
    RegionGraph graph = graph_of(world, *region, context.seed, viewport.area.inset(8));
    const GraphNode* pointed = nullptr;
    for (const GraphNode& node : graph.nodes) {
        if (node.area.contains(viewport.pointer)) pointed = &node;
    }
    if (pointed != nullptr && viewport.is_pressed) context.select(pointed->entry);
    const std::string hint = hint_for(pointed);
    context.widgets.gui().paint([graph = std::move(graph), pointer = viewport.pointer](
                                    ui::Canvas& canvas) { paint_graph(canvas, graph, pointer); });
    draw_hint(hint);
    return true;
}

}  // namespace sortie::editor
