#include "base/translation.hpp"
#include "schema/decimal.hpp"
#include "ui/tween.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/screens.hpp"

namespace sortie {
namespace {

using namespace ui;

std::optional<std::uint64_t> seed_in(const std::string& digits) {
    constexpr std::size_t most_digits = 20;
    const auto number = digits.size() <= most_digits ? Decimal::parse(digits) : std::nullopt;
    return number ? number->natural() : std::nullopt;
}

class KeypadScreen final : public MenuScreen {
public:
    KeypadScreen(Host& host, SeedEntry& entry) : MenuScreen(host), entry_(entry) {}

    bool is_overlay() const override { return true; }

    void handle(const Input& input) override {
        if (const auto* typed = std::get_if<Typed>(&input)) {
            entry_.type(typed->key);
            return focus_on(key_area(11));
        }
        if (is(input, Command::back)) return host().pop();
        MenuScreen::handle(input);
    }

private:
    /// Sideways, the keys stand beside the seed.
    bool is_split() const { return is_compact() && !frame().is_upright(); }
    Rect box() const {
        if (is_split()) return Rect::around(frame().size * 0.5F, 608, 308);
        return Rect::around(frame().size * 0.5F, std::min(400.0F, frame().size.x - 20), 424);
    }
    Rect seed_area() const {
        if (is_split()) return {box().x + 24, box().y + 146, 244, 48};
        return {box().x + 24, box().y + 70, box().width - 48, 48};
    }
    Rect key_area(std::size_t index) const {
        const Rect keys = is_split() ? Rect{box().x + 292, box().y + 24, 292, 260}
                                     : Rect{box().x + 24, box().y + 136, box().width - 48, 260};
        return Frame::column(Frame::row(keys, index / 3, 4), index % 3, 3);
    }

    std::vector<Control> controls() override {
        constexpr std::string_view keys = "123456789\b0";
        std::vector<Control> all;
        for (const char key : keys) {
            all.push_back(button({key_area(all.size()),
                                  key == '\b' ? tr_in("a digit", "Delete") : std::string(1, key)},
                                 [this, key] { entry_.type(key); }));
            all.back().takes_focus = key == '5';
        }
        all.push_back(
            button({key_area(11), tr("Done"), "", {}, true, true}, [this] { host().pop(); }));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        scrim(canvas, frame().size, 0.62F * presence());
        panel(canvas, box(), palette::amber);
        // TRANSLATORS: A seed is the number that a run or a puzzle is made from.
        label(canvas, tr("Enter a seed"), seed_area().centre() - Vec2{0, 56},
              {type::heading, palette::cream, Align::centre, seed_area().width});
        draw_seed_box(canvas, seed_area(), entry_, clock());
    }

    SeedEntry& entry_;
};

}  // namespace

void SeedEntry::type(char key) {
    const bool is_first = !std::exchange(is_typed_, true);
    if (key == '\b') {
        if (!digits_.empty()) digits_.pop_back();
        return;
    }
    if (is_first) digits_.clear();
    if (seed_in(digits_ + key)) digits_ += key;
}

std::optional<std::uint64_t> SeedEntry::seed() const { return seed_in(digits_); }

void draw_seed_box(Canvas& canvas, const Rect& box, const SeedEntry& entry, float clock) {
    fill(canvas, platform::rounded(box, corner_radius), palette::ink);
    stroke_closed(canvas, platform::rounded(box, corner_radius), 1, palette::muted);
    const float width = label(canvas, entry.digits(), box.at(14, box.height / 2),
                              {type::strong, palette::amber, Align::left, box.width - 28});
    stroke(canvas, {box.at(17 + width, 13), box.at(17 + width, box.height - 13)}, 1.5F,
           palette::cream.faded(pulse(clock, 1)));
}

std::unique_ptr<Screen> keypad_screen(Host& host, SeedEntry& entry) {
    return std::make_unique<KeypadScreen>(host, entry);
}

}  // namespace sortie
