#include "view/battle/details_screen.hpp"

#include "view/menus/menu_screen.hpp"

namespace sortie {
namespace {

using namespace ui;

class DetailsScreen final : public MenuScreen {
public:
    DetailsScreen(Host& host, BattleDetails details)
        : MenuScreen(host), details_(std::move(details)) {}

    bool is_busy() const override { return is_demo_moving_; }
    bool is_ready() const override { return true; }

    void advance(float seconds) override {
        MenuScreen::advance(seconds);
        is_demo_moving_ = details_.advance_demo(seconds);
        if (!frame().is_compact()) host().pop();
    }

private:
    std::vector<Control> controls() override {
        return {back_button([this] { host().pop(); })};
    }
    float page_bottom() const override { return frame().page().y + height_; }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, details_.heading);
        const Rect page = frame().page();
        const std::size_t columns = frame().is_upright() ? 1 : 2;
        const Rect first = Frame::column(page, 0, columns);
        Flow flow(first);
        if (const std::string& goal = details_.heading.goal; !goal.empty()) {
            const float width = first.width - 52;
            const Rect box = flow.take(height_of(canvas, goal, type::body, width) + 20);
            panel(canvas, box);
            icon(canvas, "flag", box.at(21, 20), 18, palette::amber);
            paragraph(canvas, goal, {box.x + 40, box.y + 10, width, box.height - 19}, {});
        }
        if (details_.subject) {
            const Rect box = flow.take(inspector_height(canvas, first.width, *details_.subject));
            panel(canvas, box);
            draw_inspector_card(canvas, box, *details_.subject);
        }
        if (details_.draw_demo) {
            const Rect box = flow.take(150);
            panel(canvas, box);
            details_.draw_demo(canvas, Rect::around(box.centre(), 220, box.height));
        }
        const float end = flow.take(0).y;
        const Rect rest{page.right() - first.width, columns == 1 ? end : page.y, first.width,
                        9'000};
        height_ = std::max(end, details_.draw_sidebars(canvas, rest)) - page.y;
    }

    BattleDetails details_;
    mutable float height_ = 0;  ///< As last drawn, since only measuring the text tells.
    bool is_demo_moving_ = false;
};

}  // namespace

std::unique_ptr<Screen> details_screen(Host& host, BattleDetails details) {
    return std::make_unique<DetailsScreen>(host, std::move(details));
}

}  // namespace sortie
