#include "view/looks/models.hpp"

namespace sortie::looks {
namespace {

using namespace paint;

enum class BodyPlan : std::uint8_t { beetle, grub, shell, stilts };

class Beast {
public:
    Beast(SvgBuilder& svg, const Role& role, Dice& dice)
        : svg_(svg),
          role_(role),
          plan_(static_cast<BodyPlan>(dice.below(4))),
          legs_(2 + dice.below(2)),
          back_(dice.below(5)),
          weapon_(dice.below(3)),
          colour_(dice.one_of({0xdd4a35, 0xe2602c, 0xc93550, 0xd23c30, 0xb8326a})),
          girth_(dice.between(15, 18.5F)),
          stride_(dice.between(26, 32)) {
        if (role.explodes) colour_ = ember;
        if (plan_ == BodyPlan::stilts) girth_ -= 2;
        if (svg.is_overhead()) girth_ += 4;  // A token is small, and its colour must carry.
        body_ = {-5, 0, plan_ == BodyPlan::stilts || role.flies ? 35 : girth_ + 5};
        if (svg.is_overhead()) body_.x -= 3;
        head_ = {body_.x + girth_ + 8, 0, body_.z - 5};
        if (!role.moves && !role.flies) head_.x -= 5;
    }

    void draw() {
        if (!role_.moves && !role_.flies) draw_mound();
        draw_legs(-1);
        if (svg_.is_overhead()) draw_legs(1);
        if (role_.flies) draw_wing(-1);
        if (back_ == 0 || (role_.arms == Arms::gun && weapon_ == 2)) draw_tail();
        draw_body();
        if (!svg_.is_overhead()) draw_legs(1);
        role_.arms == Arms::artillery ? draw_mortar() : draw_back();
        if (role_.flies) draw_wing(1);
        draw_head();
    }

private:
    /// On the body's top, from -1 at its back to 1 at its front.
    Point spine(float along, float across = 0) const {
        return body_ + Point{along * 0.9F, across, 1}.unit() * (girth_ * 0.92F);
    }

    void draw_mound() {
        svg_.tube({body_.x, 0, 0}, body_, girth_ + 11, girth_ * 0.6F, chitin, 7);
        for (const Point way : disc({}, upward, 1, 5 + legs_)) {
            const Point root = Point{body_.x, 0, 2} + way * (girth_ + 6);
            svg_.spike(root, root + way * 8 + upward * 12, 3.6F, bone);
        }
    }

    void draw_legs(float side) {
        if (!role_.moves || role_.flies) return;
        const float width = (legs_ == 2 ? 4.6F : 3.2F) + (svg_.is_overhead() ? 0.8F : 0);
        for (int i = 0; i < legs_; ++i) {
            const float along = 2 * static_cast<float>(i) / static_cast<float>(legs_ - 1) - 1;
            const Point hip = body_ + Point{2 + along * 8, side * girth_ * 0.8F, -6};
            const Point knee{hip.x + along * 7, side * stride_ * 0.85F, hip.z + 6};
            const Point foot{hip.x + along * 15, side * stride_, 0};
            svg_.limb({hip, knee, foot}, width, chitin);
            if (legs_ == 2) svg_.spike(foot + (knee - foot).unit() * 9, foot - upward, 3.6F, bone);
            svg_.ball(knee, width * 0.62F, legs_ == 2 ? colour_ : bone);
        }
    }

    void draw_wing(float side) {
        const Point root = spine(0.2F, side * 0.6F);
        const auto at = [&](float ahead, float out) {
            return root + Point{ahead, side * out, out * (side > 0 ? 0.04F : 0.15F)};
        };
        if (legs_ == 2) {
            const Ring tips{at(0, 43), at(-17, 33), at(-24, 16)};
            svg_.plate(
                {root, at(11, 20), tips[0], at(-5, 29), tips[1], at(-13, 19), tips[2], at(-10, 2)},
                colour_.toward(chitin, 0.3F));
            for (const Point& tip : tips) svg_.limb({at(11, 20), tip}, 0.9F, chitin);
            return svg_.limb({root, at(11, 20)}, 2.6F, chitin);
        }
        for (const float sweep : {-0.55F, 0.1F}) {
            const auto on = [&](float ahead, float out) { return at(ahead + sweep * out, out); };
            svg_.plate({root, on(5, 16), on(6.5F, 28), on(4, 37), on(0, 40), on(-4, 37),
                        on(-6.5F, 28), on(-5, 16)},
                       colour_.toward(enamel, 0.68F).faded(0.85F));
            svg_.decal({root, on(0.7F, 20), on(0, 35), on(-0.7F, 20)}, colour_);
        }
    }

    void draw_tail() {
        const Point root = body_ - forward * girth_;
        // From above, a tail that curled over the back would be hidden by it.
        const float curl = svg_.is_overhead() ? 0.15F : 0.5F;
        Point at = root;
        Point way = forward * -1;
        for (int i = 0; i < (svg_.is_overhead() ? 3 : 6); ++i) {
            const float angle = 0.4F + curl * static_cast<float>(i);
            way = {-std::cos(angle), 0, std::sin(angle)};
            at = at + way * (svg_.is_overhead() ? 5.0F : 7.0F);
            svg_.ball(at, 6 - 0.35F * static_cast<float>(i), i % 2 == 0 ? chitin : colour_);
        }
        svg_.spike(at + way * 2, at + way * 14, 3.8F, bone);
    }

    void draw_body() {
        if (plan_ == BodyPlan::shell) {
            const int sides = 5 + legs_ + weapon_;
            svg_.tube(body_ - upward * 10, body_ - upward * 2, girth_, girth_ + 6, chitin, sides);
            svg_.tube(body_ - upward * 2, body_ + upward * 9, girth_ + 6, girth_, colour_, sides);
            return svg_.tube(body_ + upward * 9, spine(0), girth_, girth_ * 0.45F, colour_, sides);
        }
        if (plan_ == BodyPlan::grub) {
            for (const float back : {3.0F, 2.0F, 1.0F})
                svg_.ball(body_ + Point{-back * 7, 0, -back}, girth_ * (1 - back * 0.16F),
                          colour_.toward(chitin, back * 0.1F));
        }
        svg_.ball(body_, girth_, colour_);
        if (plan_ != BodyPlan::stilts)
            svg_.ball(body_ + Point{girth_ * 0.7F, 0, -2}, girth_ * 0.72F,
                      plan_ == BodyPlan::beetle ? colour_.toward(chitin, 0.35F) : colour_);
    }

    void draw_back() {
        for (const float along : {-0.8F, -0.1F, 0.6F}) {
            if (back_ == 1 && !role_.explodes)
                svg_.spike(spine(along), spine(along) + Point{along * 5 - 9, 0, 19}, 4.4F, bone);
            for (const float side : both_sides)
                draw_growth(spine(along, side * (0.5F - 0.2F * std::abs(along))), along, side);
        }
    }

    void draw_growth(Point at, float along, float side) {
        if (role_.explodes || back_ == 0) {
            if (role_.explodes) svg_.ball(at, 3.8F, spark);
            return svg_.glow(at, role_.explodes ? 2 : 1.2F, spark);
        }
        if (back_ == 2) svg_.ball(at + upward * 2, 4.6F, bone);
        if (back_ == 2) svg_.ball(at + Point{1, 0, 4.5F}, 1.5F, chitin);
        if (back_ == 3)
            svg_.spike(at, at + Point{along * 7 - 4, side * 11, 12}, 3.6F,
                       chitin.toward(bone, 0.15F));
        if (back_ == 4 && along < 0.5F) {
            const Point way{along * 7, side * 4, 13 + along * 5};
            svg_.tube(at, at + way, 2.6F, 4.4F, gold, 5);
            svg_.spike(at + way, at + way * 1.55F, 4.4F, gold);
        }
    }

    void draw_mortar() {
        const float radius = weapon_ == 0 ? 7.5F : 4.6F;
        const auto vent = [&](Point foot, Point way) {
            barrel(svg_, foot, foot + way, radius, chitin.toward(steel, 0.3F));
            svg_.glow(foot + way, radius * 0.36F, ember);
        };
        if (weapon_ == 0) return vent(spine(0), {10, 0, 21});
        if (weapon_ == 2) vent(spine(-0.7F), {1, 0, 24});
        for (const float side : both_sides) vent(spine(0.1F, side * 0.4F), {9, side * 3, 19});
    }

    void draw_jaw(float side) {
        const auto at = [&](float ahead, float out, float up) {
            return head_ + Point{ahead, side * out, up};
        };
        if (weapon_ == 0)
            svg_.plate({at(3, 8, -3), at(13, 14, -3), at(23, 10, -3), at(28, 2, -3), at(20, 6, -3),
                        at(18, 2, -3), at(14, 7, -3), at(11, 2, -3), at(7, 4, -3)},
                       bone);
        if (weapon_ == 1) {
            svg_.limb({at(2, 7, -2), at(11, 13, -3), at(18, 12, 1)}, 4.4F, bone);
            svg_.spike(at(17, 12, 0), at(25, 8, 12), 2.9F, bone);
        }
        if (weapon_ != 2) return;
        svg_.limb({at(-7, 9, 0), at(-2, 20, 3), at(8, 17, 0)}, 4, chitin);
        svg_.spike(at(11, 20, 0), at(26, 17, 0), 4, bone);
        svg_.spike(at(11, 14, 0), at(22, 9, 0), 3.4F, bone);
        svg_.ball(at(9, 17, 0), 6.5F, colour_);
    }

    void draw_head() {
        if (role_.arms == Arms::melee) draw_jaw(-1);
        svg_.ball(head_, 9, role_.arms == Arms::beam ? bone : chitin);
        if (role_.arms == Arms::melee) draw_jaw(1);
        const Point mouth = head_ + Point{7, 0, -1};
        if (role_.arms == Arms::beam) {
            svg_.ball(head_ + Point{5, 1, 3}, 5, gold);
            return svg_.glow(head_ + Point{6, 1, 3}, 2.4F, ember);
        }
        if (role_.arms == Arms::gun && weapon_ == 1) {
            for (const float side : both_sides)
                barrel(svg_, mouth + Point{-1, side * 4, 0}, mouth + Point{16, side * 4, 0}, 2.4F,
                       steel);
        } else if (role_.arms == Arms::gun) {
            barrel(svg_, mouth, mouth + forward * 13, 3.6F, steel);
            if (weapon_ == 0) svg_.spike(mouth + forward * 13, mouth + forward * 28, 2.2F, bone);
        }
        for (const float side : both_sides)
            svg_.glow(head_ + Point{5, side * 4.6F, 5}, 1.9F, spark);
    }

    SvgBuilder& svg_;
    const Role& role_;
    BodyPlan plan_;
    int legs_;  ///< On each side.
    int back_;
    int weapon_;
    Colour colour_;
    float girth_;
    float stride_;
    Point body_;
    Point head_;
};

}  // namespace

void draw_beast(SvgBuilder& svg, const Role& role, Dice& dice) { Beast(svg, role, dice).draw(); }

}  // namespace sortie::looks
