#include "game/gridless/panel.hpp"

#include <fmt/core.h>

#include "game/battle/names.hpp"
#include "game/gridless/projection.hpp"
#include "game/gridless/token.hpp"

namespace sortie::game {
namespace {

using namespace gridless;
using namespace ui;

constexpr float score_height = 84;
constexpr float objective_height = 28;
constexpr std::size_t most_objectives = 4;
constexpr float tall_card_height = card_height + 22;

}  // namespace

GridlessPanel::GridlessPanel(const Rect& area, const Scenario& scenario, const State& scene,
                             std::optional<PieceId> selected)
    : scenario_(scenario), scene_(scene), selected_(selected) {
    const auto listed =
        static_cast<float>(std::min(scenario.setup.objectives.size(), most_objectives));
    score_area_ = {area.x, area.y + caption_height, area.width,
                   score_height + listed * objective_height + (listed > 0 ? 10.0F : 0.0F)};
    pieces_area_ = {area.x, score_area_.bottom() + 12, area.width,
                    area.bottom() - score_area_.bottom() - 12};

    std::vector<PieceId> order;
    std::size_t focus = 0;
    for (const Side side : {Side::blue, Side::red}) {
        for (const Piece& piece : scene.pieces) {
            if (piece.side != side) continue;
            if (piece.id == selected) focus = order.size();
            order.push_back(piece.id);
        }
    }
    constexpr float pitch = tall_card_height + 6;
    const RowWindow shown = RowWindow::of(
        order.size(), static_cast<std::size_t>((pieces_area_.height - caption_height + 6) / pitch),
        focus);
    for (std::size_t i = 0; i < shown.count; ++i) {
        const float top = pieces_area_.y + caption_height + pitch * static_cast<float>(i);
        cards_.emplace_back(Rect{area.x, top, area.width, tall_card_height},
                            order[shown.first + i]);
    }
}

std::optional<PieceId> GridlessPanel::piece_at(Vec2 point) const {
    for (const auto& [area, id] : cards_) {
        if (area.contains(point)) return id;
    }
    return std::nullopt;
}

void GridlessPanel::draw_score(Canvas& canvas) const {
    const Rect& area = score_area_;
    draw_caption(canvas, area.moved({0, -caption_height}), "SCORE",
                 fmt::format("{} to win", scenario_.setup.points_to_win));
    panel(canvas, area);
    const auto points = [&](float share, std::string_view name, int score, Colour colour) {
        const Font font = score < 1000 ? type::display : type::heading;
        label(canvas, std::to_string(score), area.at(area.width * share, 34),
              {font, colour, Align::centre});
        label(canvas, name, area.at(area.width * share, 66), {type::tag, colour, Align::centre});
    };
    points(0.27F, "BLUE (YOU)", scene_.score.blue, palette::friendly);
    points(0.73F, "RED", scene_.score.red, palette::warning);
    label(canvas, "–", area.at(area.width / 2, 34), {type::heading, palette::muted, Align::centre});

    const auto& objectives = scenario_.setup.objectives;
    if (!objectives.empty())
        stroke(canvas, {area.at(12, score_height), area.at(area.width - 12, score_height)}, 1,
               palette::rule);
    for (std::size_t i = 0; i < std::min(objectives.size(), most_objectives); ++i) {
        const Status status = status_of(scene_, objectives[i]);
        const float y = score_height + 5 + objective_height * (static_cast<float>(i) + 0.5F);
        icon(canvas, "flag", area.at(22, y), 16, colour_of(status));
        const float width = label(canvas, status_text(status), area.at(area.width - 14, y),
                                  {type::tag, colour_of(status), Align::right});
        label(canvas, capitalised(objectives[i].id), area.at(38, y),
              {type::body, palette::cream, Align::left, area.width - width - 60});
    }
}

void GridlessPanel::draw(Canvas& canvas, Vec2 pointer) const {
    draw_score(canvas);
    draw_caption(canvas, pieces_area_, "PIECES", shown_of(cards_.size(), scene_.pieces.size()));
    for (const auto& [area, id] : cards_) {
        const Piece& piece = scene_.get(id);
        const Unit& unit = scenario_.unit(piece.unit);
        draw_card(canvas, area,
                  {art_of(scenario_, piece),
                   display_name(scenario_, id),
                   {piece.hp, unit.hp, 0, colour_of(piece.side)},
                   id == selected_,
                   piece.side == Side::blue && area.contains(pointer),
                   piece.side == Side::blue && piece.ap == 0});
        const Rect markers = ap_markers(canvas, {piece.ap, unit.ap, 0, palette::amber},
                                        area.at(area.width - 10, 44), 1);
        label(
            canvas, position_text(piece.at), area.at(card_text_left, 44),
            {type::caption, palette::cream, Align::left, markers.x - area.x - card_text_left - 4});
        label(canvas,
              fmt::format("Move {} · range {} · hit {}", metres_text(unit.move),
                          metres_text(unit.range), unit.damage),
              area.at(10, 70), {type::caption, palette::muted, Align::left, area.width - 16});
    }
}

}  // namespace sortie::game
