#include "rulesets/grid/view/nameplate.hpp"

#include "ui/tween.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/names.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

constexpr int most_pips = 7;

/// A few characters, an icon, or both.
struct Tag {
    std::string text = {};
    std::string_view picture = {};
    Colour ink = palette::white;
    Colour face = palette::ink;

    bool is_empty() const { return text.empty() && picture.empty(); }
};

/// The most important thing that would happen to a piece.
Tag fate_tag(const Content& content, const PieceForecast* forecast, Colour ink, Colour face) {
    if (forecast == nullptr) return {};
    Tag tag{"", "", ink, face};
    if (forecast->hp_gained > 0) tag.text = "+" + std::to_string(forecast->hp_gained);
    if (forecast->hp_lost > 0) tag.text = loss_text(forecast->hp_lost);
    if (forecast->guarded && forecast->hp_lost == 0) tag.picture = "armour";
    if (!forecast->gains.empty()) tag.picture = icon_of(content, forecast->gains.back());
    if (forecast->is_removed()) tag = {"", forecast->falls ? "fall" : "skull", ink, face};
    return tag;
}

/// The most important first. The squad's traits are the player's own choices, and never change
/// in a battle, so they are left to the inspector.
std::vector<Tag> badge_tags(const Scenario& scenario, const Piece& piece) {
    std::vector<Tag> tags;
    if (scenario.is_target(piece.id)) tags.push_back({"", "crosshair", palette::amber});
    if (scenario.unit(piece.unit).armour > 0) tags.push_back({"", "armour", palette::amber});
    if (!scenario.content.index.is_used) return tags;
    for (const RuleBadge& badge :
         badges_of(scenario.content, piece, standard::statuses.size(), piece.side != Side::squad))
        tags.push_back({badge.count, badge.picture, badge.colour});
    return tags;
}

struct Nameplate {
    Side side;
    Gauge hp;
    std::string letter;
    int order;
    Tag fate;
    std::vector<Tag> badges;
};

/// Lays a plate out in its room, and leaves off what matters least until it fits.
class PlatePainter {
public:
    PlatePainter(Canvas& canvas, const BoardProjection& view, Nameplate plate, const Rect& room)
        : canvas_(canvas),
          plate_(std::move(plate)),
          room_(room),
          unit_(std::clamp(view.art(1.3F),
                           view.has_full_size_labels() && room.width >= 22 ? 0.92F : 0.78F, 1.4F)),
          font_{std::round(12 * unit_ + 0.5F), platform::Weight::bold},
          row_(std::min(16 * unit_, room.height)),
          opacity_(plate_.hp.colour.alpha) {
        const float pitch =
            std::min(8 * unit_, view.art(56) / static_cast<float>(std::max(plate_.hp.most, 1)));
        if (plate_.hp.most <= most_pips && pitch >= 5) pitch_ = pitch;
        has_upper_row_ = room.height >= 1.85F * row_;
        if (width() > room.width) pitch_ = 0;
        if (width() > room.width && view.has_full_size_labels()) has_heart_ = false;
        if (width() > room.width) plate_.letter.clear();
        if (width() > room.width && !has_upper_row_) plate_.fate = {};
    }

    Rect draw() const {
        const Rect row{room_.centre().x - width() / 2, room_.bottom() - row_, width(), row_};
        const Rect frame{row.x, row.y, letter_width() + hp_width() + order_width() / 2, row_};
        const Colour colour = plate_.hp.colour;
        const Path outline = shape_of(frame.inset(0.6F));
        fill(canvas_, outline, palette::ink.faded(opacity_));
        stroke_closed(canvas_, outline, 1.2F, colour);
        if (!plate_.letter.empty()) {
            const Rect tab{row.x, row.y, letter_width(), row_};
            fill(canvas_, shape_of(tab), colour.toward(palette::white.faded(opacity_), 0.25F));
            write(plate_.letter, tab.centre(), palette::ink);
        }
        draw_hp({row.x + letter_width(), row.y, hp_width(), row_});
        if (plate_.order > 0)
            draw_order({row.x + letter_width() + hp_width(), row.y, order_width(), row_});
        if (has_upper_row_) return draw_upper_row(row);
        draw_tag(plate_.fate, {row.right() - width_of(plate_.fate), row.y}, row_);
        return row;
    }

private:
    float text_width(const std::string& text) const {
        return text.empty() ? 0 : canvas_.text_width(text, font_);
    }
    float letter_width() const {
        return plate_.letter.empty() ? 0 : text_width(plate_.letter) + 5 * unit_;
    }
    float hp_width() const {
        if (pitch_ > 0) return pitch_ * static_cast<float>(plate_.hp.most) + 6 * unit_;
        return text_width(std::to_string(plate_.hp.value)) + heart_width() + 5 * unit_;
    }
    /// It keeps a figure from being read as an attack's number, where there is room.
    float heart_width() const { return has_heart_ && unit_ > 0.9F ? 13 * unit_ : 0; }
    float order_width() const {
        if (plate_.order == 0) return 0;
        return std::max(row_, text_width(std::to_string(plate_.order)) + 3 * unit_);
    }
    float width_of(const Tag& tag) const {
        if (tag.is_empty()) return 0;
        return text_width(tag.text) + (tag.picture.empty() ? 5.0F : 15.0F) * unit_ +
               (tag.picture.empty() || tag.text.empty() ? 0.0F : 2.0F);
    }
    float width() const {
        return letter_width() + hp_width() + order_width() +
               (has_upper_row_ ? 0 : width_of(plate_.fate));
    }

    /// Round for the squad, pointed for enemies and square for the rest, so that colour is not all
    /// that tells them apart.
    Path shape_of(const Rect& area) const {
        if (plate_.side != Side::enemy)
            return platform::rounded(area, plate_.side == Side::squad ? row_ * 0.42F : 1.5F);
        const float point = 3.5F * unit_;
        return {area.at(point, 0),
                area.at(area.width - point, 0),
                area.at(area.width, area.height / 2),
                area.at(area.width - point, area.height),
                area.at(point, area.height),
                area.at(0, area.height / 2)};
    }

    void write(const std::string& text, Vec2 centre, Colour colour) const {
        label(canvas_, text, centre, {font_, colour.faded(opacity_), Align::centre});
    }

    void draw_hp(const Rect& area) const {
        const Gauge& hp = plate_.hp;
        if (pitch_ > 0) {
            for (int i = 0; i < hp.most; ++i) {
                const Vec2 centre =
                    area.at(3 * unit_ + pitch_ * (static_cast<float>(i) + 0.5F), row_ / 2);
                fill(canvas_, platform::rounded(Rect::around(centre, pitch_ - 1.6F, row_ / 2), 1),
                     hp.colour_of(i));
            }
            return;
        }
        if (heart_width() > 0)
            icon(canvas_, "heart", area.at(9.5F * unit_, row_ / 2), 11 * unit_, hp.colour);
        write(std::to_string(hp.value), area.centre() + Vec2{heart_width() / 2, 0},
              hp.colour.toward(palette::white, 0.55F));
    }

    void draw_order(const Rect& area) const {
        fill(canvas_, platform::rounded(area, row_ / 2), palette::white.faded(opacity_));
        fill(canvas_, platform::rounded(area.inset(1), row_ / 2),
             palette::threat.toward(palette::ink, 0.2F).faded(opacity_));
        write(std::to_string(plate_.order), area.centre(), palette::white);
    }

    void draw_tag(const Tag& tag, Vec2 corner, float height) const {
        if (tag.is_empty()) return;
        const Rect area{corner.x, corner.y, width_of(tag), height};
        fill(canvas_, platform::rounded(area, 4), palette::ink.faded(opacity_));
        fill(canvas_, platform::rounded(area.inset(1), 3), tag.face.faded(opacity_));
        if (!tag.picture.empty())
            icon(canvas_, tag.picture, area.at(7.5F * unit_, height / 2), 13 * unit_,
                 tag.ink.faded(opacity_));
        write(tag.text, area.at(area.width - 2.5F * unit_ - text_width(tag.text) / 2, height / 2),
              tag.ink);
    }

    /// The badges and then the fate, which stand on the plate. Returns the area of both rows.
    Rect draw_upper_row(const Rect& row) const {
        const float most = std::min(room_.width, 54 * unit_);
        float taken = width_of(plate_.fate);
        std::vector<Tag> tags;
        for (const Tag& badge : plate_.badges) {
            if (taken + width_of(badge) > most) break;
            taken += width_of(badge);
            tags.push_back(badge);
        }
        tags.push_back(plate_.fate);
        if (taken == 0) return row;
        const float height = std::min(row_ - unit_, row.y - room_.y);
        Vec2 corner{room_.centre().x - taken / 2, row.y - height};
        for (const Tag& tag : tags) {
            draw_tag(tag, corner, height);
            corner.x += width_of(tag);
        }
        const float widest = std::max(taken, row.width);
        return {room_.centre().x - widest / 2, corner.y, widest, row.bottom() - corner.y};
    }

    Canvas& canvas_;
    Nameplate plate_;
    Rect room_;
    float unit_;  ///< Labels grow and shrink with the board, but less than it does.
    Font font_;
    float row_;
    float opacity_;
    float pitch_ = 0;  ///< Of the pips of HP, or 0 for a figure.
    bool has_upper_row_ = false;
    bool has_heart_ = true;
};

Nameplate nameplate_of(const Scenario& scenario, const PieceSprite& sprite,
                       const Prospects& prospects, float clock) {
    const Piece& piece = sprite.piece;
    const PieceForecast* forecast = find_forecast(prospects.previewed, piece.id);
    Tag fate = fate_tag(scenario.content, forecast, palette::ink, palette::amber);
    const bool is_removed = forecast != nullptr && forecast->is_removed();
    if (fate.is_empty()) {
        forecast = find_forecast(prospects.announced, piece.id);
        fate = fate_tag(scenario.content, forecast, palette::threat.toward(palette::ink, 0.45F),
                        palette::white);
    }
    return {piece.side,
            {piece.hp, piece.max_hp, forecast != nullptr ? forecast->hp_at_stake(piece) : 0,
             sprite.colour.faded(sprite.is_ghost ? 1 : sprite.style.tint.alpha),
             0.7F + 0.3F * pulse(clock, 1.1F)},
            letter_of(scenario, piece.id),
            is_removed ? 0 : piece.order,
            fate,
            badge_tags(scenario, piece)};
}

}  // namespace

std::vector<Rect> draw_nameplates(Canvas& canvas, const BoardProjection& view,
                                  const Scenario& scenario, const std::vector<PieceSprite>& sprites,
                                  const Prospects& prospects, float clock) {
    std::vector<Rect> areas;
    const auto draw_plate = [&](const PieceSprite& sprite, bool gives_way) {
        Rect room = view.label_room(sprite.middle(), sprite.size());
        const auto is_in_the_way = [&](const Rect& other) { return other.overlaps(room); };
        for (int i = 0; gives_way && i < 12; ++i) {
            if (std::any_of(areas.begin(), areas.end(), is_in_the_way)) room.y -= 4;
        }
        // No plate is larger than this, and none is shown in part.
        const Framing& framing = view.framing();
        const Rect most = Rect::around(room.at(room.width / 2, room.height), 132, 90).cut_to(room);
        if (!framing.is_whole() && !framing.area.inset(-1).holds(most)) return;
        areas.push_back(
            PlatePainter(canvas, view, nameplate_of(scenario, sprite, prospects, clock), room)
                .draw());
    };
    // Another piece may end up where one is destroyed, so those come last and give way.
    for (const bool of_removed : {false, true}) {
        for (const PieceSprite& sprite : sprites) {
            const PieceForecast* forecast = find_forecast(prospects.previewed, sprite.piece.id);
            // A piece that would move has its plate on its ghost.
            if (forecast != nullptr && forecast->at != sprite.piece.at && !sprite.is_ghost)
                continue;
            if (of_removed == (forecast != nullptr && forecast->is_removed()))
                draw_plate(sprite, of_removed);
        }
    }
    return areas;
}

}  // namespace sortie::grid
