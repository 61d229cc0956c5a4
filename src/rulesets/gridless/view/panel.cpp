#include "rulesets/gridless/view/panel.hpp"

#include "base/translation.hpp"
#include "rulesets/gridless/view/token.hpp"
#include "view/battle/names.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;

constexpr float score_height = 84;
constexpr float objective_height = 28;
constexpr std::size_t most_objectives = 4;
constexpr float piece_card_height = 33;

}  // namespace

GridlessPanel::GridlessPanel(const Rect& area, const Scenario& scenario, const State& scene,
                             std::optional<PieceId> selected)
    : scenario_(scenario),
      scene_(scene),
      selected_(selected),
      is_strip_(area.height <= touch_size) {
    const auto listed =
        static_cast<float>(std::min(scenario.setup.objectives.size(), most_objectives));
    score_area_ = {area.x, area.y + caption_height, area.width,
                   score_height + listed * objective_height + (listed > 0 ? 10.0F : 0.0F)};
    pieces_area_ = {area.x, score_area_.bottom() + 12, area.width,
                    area.bottom() - score_area_.bottom() - 12};

    std::vector<PieceId> order;
    std::size_t focus = 0;
    const Side first = scene.hot_seat ? Side::red : Side::blue;
    for (const Side side : {first, foe_of(first)}) {
        for (const Piece& piece : scene.pieces) {
            if (piece.side != side) continue;
            if (piece.id == selected) focus = order.size();
            order.push_back(piece.id);
        }
    }
    listed_ = order.size();
    if (is_strip_) {
        constexpr float pitch = BattleLayout::strip_pitch;
        const RowWindow shown = RowWindow::of(
            order.size(), static_cast<std::size_t>((area.width + BattleLayout::strip_gap) / pitch),
            focus);
        for (std::size_t i = 0; i < shown.count; ++i)
            cards_.emplace_back(
                Rect{area.x + pitch * static_cast<float>(i), area.y, touch_size, touch_size},
                order[shown.first + i]);
        return;
    }
    const float pitch = piece_card_height + 3;
    const RowWindow shown = RowWindow::of(
        order.size(),
        static_cast<std::size_t>(std::max(pieces_area_.height - caption_height + 6, 0.0F) / pitch),
        focus);
    for (std::size_t i = 0; i < shown.count; ++i) {
        const float top = pieces_area_.y + caption_height + pitch * static_cast<float>(i);
        cards_.emplace_back(Rect{area.x, top, area.width, piece_card_height},
                            order[shown.first + i]);
    }
}

std::optional<PieceId> GridlessPanel::piece_at(Vec2 point) const {
    for (const auto& [area, id] : cards_) {
        if (area.contains(point)) return id;
    }
    return std::nullopt;
}

bool GridlessPanel::counts_pieces() const {
    const Setup& setup = scenario_.setup;
    return setup.objectives.empty() && (setup.elimination || !setup.win.empty());
}

int GridlessPanel::tally(Side side) const {
    if (!counts_pieces()) return side == Side::blue ? scene_.score.blue : scene_.score.red;
    const auto is_its = [side](const Piece& piece) { return piece.side == side; };
    return static_cast<int>(std::count_if(scene_.pieces.begin(), scene_.pieces.end(), is_its));
}

void GridlessPanel::draw_score_strip(Canvas& canvas, const Rect& area) const {
    label(canvas, counts_pieces() ? tr("PIECES LEFT") : tr("SCORE"), area.at(4, 12),
          {type::caption, palette::muted, Align::left, area.width - 4});
    const Piece* acting = selected_ ? scene_.find(*selected_) : nullptr;
    if (const int pool = acting != nullptr ? scenario_.setup.pool.of(acting->side) : 0; pool > 0)
        ap_markers(canvas, {acting->ap, std::max<int>(pool, acting->ap), 0, palette::amber},
                   area.at(area.width, 12), 1);
    Vec2 at = area.at(4, 30);
    const auto write = [&](const std::string& text, Colour colour) {
        at.x += 6 + label(canvas, text, at, {type::heading, colour});
    };
    write(std::to_string(tally(Side::blue)), palette::friendly);
    write("–", palette::muted);
    write(std::to_string(tally(Side::red)), palette::warning);
    for (const Objective& objective : scenario_.setup.objectives) {
        at.x += 20;
        if (at.x + 8 < area.right())
            icon(canvas, "flag", at, 16, colour_of(status_of(scene_, objective)));
    }
}

void GridlessPanel::draw_score(Canvas& canvas) const {
    const Rect& area = score_area_;
    const Setup& setup = scenario_.setup;
    draw_caption(canvas, area.moved({0, -caption_height}),
                 counts_pieces() ? tr("PIECES LEFT") : tr("SCORE"),
                 counts_pieces() || !setup.win.empty()
                     ? ""
                     : tr("{points} to win", {{"points", setup.points_to_win}}));
    panel(canvas, area);
    const auto points = [&](float share, std::string_view name, int score, Colour colour) {
        const Font font = score < 1000 ? type::display : type::heading;
        label(canvas, std::to_string(score), area.at(area.width * share, 34),
              {font, colour, Align::centre});
        label(canvas, name, area.at(area.width * share, 66), {type::tag, colour, Align::centre});
    };
    points(0.27F, scenario_.has_two_players() ? tr("BLUE") : tr("BLUE (YOU)"), tally(Side::blue),
           palette::friendly);
    points(0.73F, tr("RED"), tally(Side::red), palette::warning);
    label(canvas, "–", area.at(area.width / 2, 34), {type::heading, palette::muted, Align::centre});

    const auto& objectives = scenario_.setup.objectives;
    if (!objectives.empty())
        stroke(canvas, {area.at(12, score_height), area.at(area.width - 12, score_height)}, 1,
               palette::rule);
    for (std::size_t i = 0; i < std::min(objectives.size(), most_objectives); ++i) {
        const Status status = status_of(scene_, objectives[i]);
        const float y = score_height + 5 + objective_height * (static_cast<float>(i) + 0.5F);
        icon(canvas, "flag", area.at(22, y), 16, colour_of(status));
        const std::string name = name_of(objectives[i]);
        const std::string holder = status_text(status);
        const float room = area.width - canvas.text_width(holder, type::tag) - 60;
        const Font small{type::body.least};
        if (canvas.text_width(name, small) > room) {  // They take a line each.
            label(canvas, name, area.at(38, y - 7),
                  {small, palette::cream, Align::left, area.width - 52});
            label(canvas, holder, area.at(38, y + 7),
                  {small, colour_of(status), Align::left, area.width - 52});
            continue;
        }
        label(canvas, holder, area.at(area.width - 14, y),
              {type::tag, colour_of(status), Align::right});
        label(canvas, name, area.at(38, y), {type::body, palette::cream, Align::left, room});
    }
}

void GridlessPanel::draw_pieces(Canvas& canvas, Vec2 pointer) const {
    const Piece* acting = selected_ ? scene_.find(*selected_) : nullptr;
    const int pool = acting != nullptr ? scenario_.setup.pool.of(acting->side) : 0;
    if (cards_.empty()) return;
    if (!is_strip_)
        draw_caption(
            canvas, pieces_area_,
            pool > 0 ? tr("{amount} OF {most} SHARED AP", {{"amount", acting->ap}, {"most", pool}})
                     : tr("PIECES"),
            shown_of(cards_.size(), listed_));
    for (const auto& [area, id] : cards_) draw_piece(canvas, area, scene_.get(id), pointer);
}

void GridlessPanel::draw_piece(Canvas& canvas, const Rect& area, const Piece& piece,
                               Vec2 pointer) const {
    const PieceId id = piece.id;
    const bool is_players = piece.side == (scene_.hot_seat ? Side::red : Side::blue);
    const Unit& unit = scenario_.unit(piece.unit);
    const bool is_spent = is_players && piece.ap == 0;
    const bool is_pointed_at = is_players && area.contains(pointer);
    const Colour resting = is_pointed_at ? palette::cream.faded(0.7F) : palette::rule.faded(0.6F);
    const Gauge hp{piece.hp, piece.max_hp, 0, colour_of(piece.side)};
    const Gauge ap{piece.ap, std::max<int>(unit.ap, piece.ap), 0, palette::amber};
    const bool has_ap = piece.side == scene_.phase && scenario_.setup.pool.of(piece.side) == 0;
    if (is_strip_) {
        draw_small_card(
            canvas, area,
            {art_of(scenario_, piece), "", hp, id == selected_, is_pointed_at, is_spent});
        if (has_ap && ap.most <= 3) ap_markers(canvas, ap, area.at(area.width / 2, 6), 0.5F);
        return;
    }
    const float middle = area.height / 2;
    panel(canvas, area, id == selected_ ? hp.colour : resting);
    canvas.image(art_of(scenario_, piece), Rect::around(area.at(20, middle), 28, 28),
                 {palette::white.toward(palette::rule, is_spent ? 0.6F : 0)});
    // The bar gives way to a long name, and becomes a figure.
    const std::string name = display_name(scenario_, id);
    const float markers = has_ap ? 14 * static_cast<float>(std::min(ap.most, 4)) : 0;
    const bool is_tight = canvas.text_width(name, {type::body.least}) > area.width - 100 - markers;
    float left = hp_bar(canvas, hp, area.at(area.width - 8, middle), 1, is_tight ? 4 : 42).x;
    const float ap_right = is_tight ? left - 4 : area.right() - 56;
    if (has_ap) left = ap_markers(canvas, ap, {ap_right, area.y + middle}, 1).x;
    label(
        canvas, name, area.at(40, middle),
        {type::body, is_spent ? palette::muted : palette::cream, Align::left, left - area.x - 44});
}

}  // namespace sortie::gridless
