#include <fmt/core.h>

#include "base/translation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/view/board_painter.hpp"
#include "run/format/summaries.hpp"
#include "run/rules/battlefield.hpp"
#include "run/rules/map.hpp"
#include "run/view/cards.hpp"
#include "run/view/run_screen.hpp"
#include "run/view/screens.hpp"
#include "ui/tween.hpp"
#include "view/battle/hud.hpp"

namespace sortie::run {
namespace {

using namespace ui;

/// In the order of `StopKind`.
constexpr std::array stop_labels{
    tr_noop_in("kind of stop", "Battle"), tr_noop_in("kind of stop", "Elite"),
    tr_noop_in("kind of stop", "Shop"),   tr_noop_in("kind of stop", "Repair"),
    tr_noop_in("kind of stop", "Event"),  tr_noop_in("kind of stop", "Boss")};

/// One picture for each kind of enemy that starts on the board or arrives.
void draw_enemies(Canvas& canvas, const grid::Scenario& battle, const Rect& area) {
    std::vector<UnitId> kinds;
    int count = 0;
    for (std::size_t i = 0; i < battle.piece_count(); ++i) {
        const grid::Placement& piece = battle.placement(PieceId(i));
        if (piece.side != grid::Side::enemy) continue;
        ++count;
        if (std::find(kinds.begin(), kinds.end(), piece.unit) == kinds.end())
            kinds.push_back(piece.unit);
    }
    draw_caption(canvas, area, tr("ENEMIES"), tr_plural("{count} in all", "{count} in all", count));
    const float pitch =
        std::min(54.0F, (area.width - 56) / std::max(static_cast<float>(kinds.size()) - 1, 1.0F));
    for (std::size_t i = 0; i < kinds.size(); ++i)
        canvas.image(art_of(battle.content, kinds[i], grid::Side::enemy),
                     {area.x + pitch * static_cast<float>(i), area.y + 22, 56, 56});
}

class MapScreen final : public RunScreen {
public:
    MapScreen(Host& host, Run& run) : RunScreen(host, run) {
        for (const Stop& stop : journey().map())
            map_.push_back(as_offered(world(), journey(), stop));
        for (const Stop& stop : map()) {
            battles_.push_back(stop.is_battle() ? std::optional(battle_at(world(), journey(), stop))
                                                : std::nullopt);
            const auto leads_here = [&](const Stop& from) {
                return index_of(from) < is_ahead_.size() && is_ahead_[index_of(from)] &&
                       leads_to(from, stop);
            };
            const bool is_ahead =
                journey().can_reach(stop) || std::any_of(map().begin(), map().end(), leads_here);
            is_ahead_.push_back(is_ahead);
        }
    }

    void handle(const Input& input) override {
        if (is(input, Command::back) && opened() != nullptr) return open(nullptr);
        RunScreen::handle(input);
    }

private:
    /// A compact window shows a stop's briefing in place of the map.
    const Stop* opened() const { return is_compact() ? opened_ : nullptr; }
    void open(const Stop* stop) {
        if (stop != nullptr) chart_scroll_ = frame().scroll;
        opened_ = stop;
        scroll_to(stop != nullptr ? 0 : chart_scroll_.value_or(0));
        host().ignore_double_press();
    }
    bool has_foot() const override { return opened() != nullptr; }
    Rect squad_start() const override {
        const Rect above = opened() != nullptr ? compact_briefing(*opened()).box : chart();
        return {above.x, above.bottom() + Flow::gap, above.width, 0};
    }

    Rect chart() const { return layout().chart(map()); }
    Vec2 squad_place() const {
        return journey().here() != nullptr ? place_of(*journey().here()) : layout().entrance(map());
    }
    float radius_of(const Stop& stop) const {
        return (stop.kind == StopKind::boss ? 40.0F : 27.0F) * (is_compact() ? 0.82F : 1);
    }
    const Map& map() const { return map_; }
    std::size_t index_of(const Stop& stop) const {
        return static_cast<std::size_t>(&stop - map().data());
    }
    Vec2 place_of(const Stop& stop) const { return layout().stop(map(), stop); }
    Rect area_of(const Stop& stop) const {
        if (layout().runs_down(map())) return Rect::around(place_of(stop) + Vec2{12, 0}, 84, 66);
        if (is_compact()) return Rect::around(place_of(stop) + Vec2{0, 10}, 56, 72);
        return Rect::around(place_of(stop) + Vec2{0, 10}, 88,
                            stop.kind == StopKind::boss ? 128 : 100);
    }

    /// The one under the pointer, or else the first that is open.
    const Stop& stop_in_view() const {
        const auto pointed = std::find_if(map().begin(), map().end(), [&](const Stop& stop) {
            return area_of(stop).contains(pointer());
        });
        if (pointed != map().end()) return *pointed;
        return *std::find_if(map().begin(), map().end(),
                             [&](const Stop& stop) { return journey().can_reach(stop); });
    }

    static std::string no_road() { return tr("no road leads straight there from where you are"); }

    void add_stops(std::vector<Control>& all) {
        std::size_t lit = 0;
        for (const Stop& stop : map()) {
            const bool is_open = journey().can_reach(stop);
            Control& control = all.emplace_back(hotspot(
                fmt::format("Stop {}{}", stop.row + 1, static_cast<char>('a' + stop.lane)),
                area_of(stop),
                [this, &stop] {
                    is_compact() ? open(&stop) : take(Go{stop.row, stop.lane});
                },
                is_open ? lit++ : 9));
            control.takes_focus = is_open;
            control.button.enabled = is_open || is_compact();
            control.takes_two_taps = !is_compact();
            control.objection = no_road();
        }
    }

    std::vector<Control> controls() override {
        if (is_compact() && !chart_scroll_) {
            chart_scroll_ = std::min(squad_place().y - chart().y - 120,
                                     chart().bottom() + 8 - frame().view().bottom());
            scroll_to(*chart_scroll_);
        }
        std::vector<Control> all = frame_controls();
        if (const Stop* stop = opened()) {
            all.push_back(pinned(button({Frame::column(frame().foot(), 0, 2), tr("Back"), "undo"},
                                        [this] { open(nullptr); })));
            all.push_back(pinned(button({Frame::column(frame().foot(), 1, 2),
                                         world().has_cargo() ? tr("Drive on") : tr("Go on"),
                                         "end-turn",
                                         {},
                                         journey().can_reach(*stop),
                                         true},
                                        [this, stop] {
                                            take(Go{stop->row, stop->lane});
                                        })));
            all.back().objection = no_road();
        } else {
            add_stops(all);
        }
        add_members(all);
        return all;
    }

    std::optional<Tip> pointed_tip() const override { return member_tip(); }

    void draw_content(Canvas& canvas) const override {
        draw_frame(canvas);
        if (const Stop* stop = opened()) {
            draw_briefing(canvas, *stop, compact_briefing(*stop));
        } else {
            draw_chart(canvas);
        }
        if (!is_compact())
            draw_briefing(canvas, stop_in_view(), wide_briefing(canvas, stop_in_view()));
        draw_members(canvas);
        draw_relics(canvas);
    }

    void draw_chart(Canvas& canvas) const {
        draw_land(canvas);
        draw_advice(canvas);
        for (const Stop& to : map()) {
            if (to.row == 0) draw_road(canvas, nullptr, to);
            for (const Stop& from : map()) {
                if (leads_to(from, to)) draw_road(canvas, &from, to);
            }
        }
        for (const Stop& stop : map()) draw_stop(canvas, stop);
        const float side = is_compact() ? 64 : 84;
        canvas.image(
            world().has_cargo()
                ? art_of(world().content, world().terms().cargo.front(), grid::Side::neutral)
                : art_of(world().content, journey().members.front().unit, grid::Side::squad),
            Rect::around(squad_place() - Vec2{0, 10 + 2 * pulse(clock(), 0.6F)}, side, side));
    }

    /// The region's own tiles and scenery, dimmed, with nothing that stands in the way of a stop.
    void draw_land(Canvas& canvas) const {
        const Rect chart = this->chart();
        const Landscape land = landscape_named(region().art);
        panel(canvas, chart);
        canvas.clip_to(chart.inset(3));
        Random random = Random::derived_from({journey().seed, journey().region});
        const Colour dusk = palette::white.toward(palette::ink, 0.5F);
        std::vector<Vec2> spots;
        for (int row = -1; 33 * static_cast<float>(row - 2) < chart.height; ++row) {
            for (int column = 0; 96 * static_cast<float>(column - 1) < chart.width; ++column) {
                spots.push_back(chart.at(static_cast<float>(96 * column - (row % 2 == 0 ? 48 : 0)),
                                         static_cast<float>(33 * row)));
                canvas.image(land.tile(fmt::format("ground-{}", random.below(4) + 1)),
                             {spots.back().x - 49, spots.back().y - 33, 98, 98}, {dusk});
            }
        }
        for (const Vec2 spot : spots) {
            const std::uint64_t draw = random.below(14);
            const auto is_near = [&](const Stop& stop) {
                return (place_of(stop) - spot).length() < 72;
            };
            if (draw > 2 || std::any_of(map().begin(), map().end(), is_near) ||
                (layout().entrance(map()) - spot).length() < 72)
                continue;
            const bool has_trees =
                land.name == "marsh" && land.tile("rock-1").starts_with("tiles/");
            canvas.image(
                land.tile(fmt::format("{}-{}", has_trees ? "forest" : "rock", draw % 2 + 1)),
                {spot.x - 34, spot.y - 49, 68, 68}, {dusk});
        }
        canvas.clip_to(std::nullopt);
    }

    void draw_advice(Canvas& canvas) const {
        const Vec2 place =
            chart().at(chart().width / 2, layout().runs_down(map()) ? 22 : chart().height - 20);
        // TRANSLATORS: On a phone's map, in about 40 letters.
        if (is_compact())
            return ui::draw(canvas, Chip{tr("Choose a stop to see what is there.")}, place);
        const Argument confirm{"confirm", host().prompts().confirm()};
        const Argument point{"point", capitalised(host().prompts().point())};
        const std::string advice =
            world().has_cargo()
                // TRANSLATORS: {point} is "Point at" or "Tap", and {confirm} such as "Click".
                ? tr("{point} any stop. {confirm} on a lit one to drive there.", {point, confirm})
                : tr("{point} any stop. {confirm} on a lit one to go there.", {point, confirm});
        ui::draw(canvas, Chip{advice}, place);
    }

    void draw_road(Canvas& canvas, const Stop* from, const Stop& to) const {
        const Path road{from != nullptr ? place_of(*from) : layout().entrance(map()), place_of(to)};
        const bool is_driven = to.visited && (from == nullptr || from->visited);
        const bool is_open = (from == nullptr || from->visited) && journey().can_reach(to);
        const bool is_ahead = from != nullptr && is_ahead_[index_of(*from)];
        // A pack's own country has trails, where the shipped one has roads.
        const bool is_trail = pack_scenery() != nullptr && !world().has_cargo();
        stroke(canvas, road, is_trail ? 6 : 11,
               palette::ink.faded(is_driven || is_open || is_ahead ? 0.7F : 0.3F));
        if (is_driven) return stroke(canvas, road, 4, palette::amber);
        dashed(canvas, road, is_open || is_trail ? 3.5F : 2, is_trail ? 4 : 8,
               is_open ? clock() * 20 : 0,
               is_open ? palette::amber : palette::cream.faded(is_ahead ? 0.7F : 0.15F));
    }

    void draw_stop(Canvas& canvas, const Stop& stop) const {
        const Vec2 at = place_of(stop);
        const bool is_open = journey().can_reach(stop);
        const bool is_ahead = is_ahead_[index_of(stop)];
        const float radius =
            radius_of(stop) + (!is_compact() && &stop == &stop_in_view() ? 3.0F : 0.0F);
        const Colour colour = is_ahead ? colour_of(stop.kind) : palette::rule;
        if (is_open)
            soft_fill(canvas, platform::circle(at, radius), 14 + 8 * pulse(clock(), 1.6F),
                      palette::amber.faded(0.75F));
        fill(canvas, platform::circle(at, radius), palette::raised, palette::ink);
        stroke_closed(canvas, platform::circle(at, radius), is_open ? 3 : 2, colour);
        if (stop.kind == StopKind::elite)
            stroke_closed(canvas, platform::circle(at, radius + 5), 2, colour);
        icon(canvas, stop.visited ? "check" : icon_of(world(), stop), at, radius_of(stop) * 1.1F,
             colour);
        if (!is_ahead) return;
        // A compact map has no room for words, so its icons alone tell the kinds of stop.
        std::string text = stop.is_battle() ? std::to_string(stop.pay) : "";
        if (stop.kind != StopKind::battle && !is_compact())
            text += (text.empty() ? "" : "  ") + tr_of(stop.kind, stop_labels);
        // The label keeps off the road.
        const bool is_beside = layout().runs_down(map());
        const float reach = radius_of(stop);
        if (!text.empty())
            ui::draw(canvas, Chip{text, colour, stop.is_battle() ? "scrap" : ""},
                     at + (is_beside ? Vec2{reach + 22, 0}
                                     : Vec2{0, reach + (is_compact() ? 12.0F : 17.0F)}));
        if (stop.prize)
            ui::draw(canvas, Chip{"", palette::amber, "prize"},
                     at + Vec2{is_beside ? -reach : reach, 4 - reach});
    }

    struct BriefingLine {
        std::string_view icon;
        std::string text;
        Colour colour = palette::cream;

        float indent() const { return icon.empty() ? 16 : 44; }
    };

    std::vector<BriefingLine> briefing_of(const Stop& stop) const {
        std::vector<BriefingLine> lines;
        const auto& battle = battles_[index_of(stop)];
        if (battle) {
            const grid::Setup& setup = battle->setup;
            if (!setup.description.empty())
                lines.push_back({"", translated(setup.description), palette::muted});
            lines.push_back(
                {icon_of(world(), stop),
                 as_sentence(grid::mission_text(battle->content, setup, world().has_cargo()))});
            if (stop.kind == StopKind::elite)
                lines.push_back({"skull", tr("An elite joins the enemy."), palette::warning});
            lines.push_back(
                {"scrap", tr("Pays {money}.", {{"money", money_text(world(), stop.pay)}})});
            for (const grid::Bonus& bonus : setup.bonuses)
                lines.push_back({"scrap",
                                 // TRANSLATORS: A bonus. {goal} is such as "win by turn 4".
                                 tr("+{amount} if you {goal}.",
                                    {{"amount", bonus.scrap},
                                     {"goal", summary(battle->content, setup, bonus)}})});
        } else {
            lines.push_back({"", as_sentence(summary(world(), journey(), stop.kind))});
        }
        if (stop.prize) {
            const Argument name{"name", world().title_of(*stop.prize)};
            const Argument text{"text", ware_text(world(), *stop.prize)};
            lines.push_back({"prize",
                             battle ? tr("{name}: {text}", {name, text})
                                    : tr("On offer is {name}: {text}", {name, text}),
                             palette::amber});
        }
        return lines;
    }

    struct Briefing {
        Rect box;
        Rect picture;
        Rect words;
        Rect enemies;
    };

    Briefing wide_briefing(Canvas& canvas, const Stop& stop) const {
        const Rect box = layout().briefing();
        const float bottom = box.bottom() - 88;
        float room = bottom - box.y - 54;  // For the picture, which gives way to the words.
        for (const BriefingLine& line : briefing_of(stop))
            room -= 7 + height_of(canvas, line.text, type::body, box.width - 16 - line.indent());
        const Rect picture{box.x + 8, box.y + 8, box.width - 16, std::clamp(room, 100.0F, 236.0F)};
        return {box,
                picture,
                {box.x, picture.bottom(), box.width, bottom - picture.bottom()},
                {box.x + 12, bottom, box.width - 24, 80}};
    }

    /// Sideways, the words stand beside the picture and the enemies.
    Briefing compact_briefing(const Stop& stop) const {
        const bool is_upright = frame().is_upright();
        Rect box = frame().page();
        const Rect picture{box.x + 8, box.y + 8, is_upright ? box.width - 16 : 240,
                           is_upright ? 200.0F : 140.0F};
        Rect words = is_upright ? Rect{box.x, picture.bottom(), box.width, 50}
                                : Rect{picture.right(), box.y, box.right() - picture.right(), 50};
        for (const BriefingLine& line : briefing_of(stop))
            words.height +=
                7 + rough_height(line.text, type::body, words.width - 16 - line.indent());
        const Rect enemies{box.x + 12, is_upright ? words.bottom() : picture.bottom() + 4,
                           picture.width - 8, stop.is_battle() ? 80.0F : 4.0F};
        box.height = std::max(words.bottom(), enemies.bottom()) - box.y;
        return {box, picture, words, enemies};
    }

    void draw_briefing(Canvas& canvas, const Stop& stop, const Briefing& places) const {
        const Rect& picture = places.picture;
        const Rect& box = places.words;
        const float bottom = box.bottom();
        const auto& battle = battles_[index_of(stop)];
        const Colour colour = colour_of(stop.kind);
        panel(canvas, places.box);
        fill(canvas, platform::rounded(picture, 5), palette::ink,
             palette::ink.toward(landscape_named(region().art).light, 0.3F));
        if (battle) {
            canvas.clip_to(picture);
            draw_miniature(canvas, *battle, start(*battle), picture.inset(14), clock());
            canvas.clip_to(std::nullopt);
            draw_enemies(canvas, *battle, places.enemies);
        } else {
            soft_fill(canvas, platform::circle(picture.centre(), 30), 70, colour.faded(0.25F));
            const auto event = stop.kind == StopKind::repair ? world().terms().rest : stop.event;
            draw_scene(canvas, picture.centre(), picture.height * 0.76F,
                       event ? &world()[*event] : nullptr, icon_of(world(), stop), colour);
        }
        label(canvas, title_of(world(), stop), box.at(16, 24),
              {type::heading, colour, Align::left, box.width - 32});
        float top = box.y + 46;
        for (const BriefingLine& line : briefing_of(stop)) {
            if (top + 20 > bottom) return;
            if (!line.icon.empty())
                icon(canvas, line.icon, {box.x + 26, top + 10}, 18, palette::amber);
            top += 7 + paragraph(canvas, line.text,
                                 {box.x + line.indent(), top, box.width - 16 - line.indent(),
                                  bottom - top},
                                 {type::body, line.colour});
        }
    }

    const Stop* opened_ = nullptr;
    std::optional<float> chart_scroll_;  ///< To come back to. At first it is where the squad is.
    Map map_;                            ///< As it is offered.
    // For each stop of the map.
    std::vector<std::optional<grid::Scenario>> battles_;
    std::vector<bool> is_ahead_;  ///< Whether some road from here still leads to it.
};

}  // namespace

std::unique_ptr<Screen> map_screen(Host& host, Run& run) {
    return std::make_unique<MapScreen>(host, run);
}

}  // namespace sortie::run
