#include "apps/game/fault_screen.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "base/translation.hpp"
#include "view/menus/menu_screen.hpp"

namespace sortie {
namespace {

using namespace ui;

/// With no more of the path than the file's own folder, as the rest is the same for all.
std::string short_place(const Place& place) {
    const std::filesystem::path path(place.file ? *place.file : "");
    const std::string file = printable((path.parent_path().filename() / path.filename()).string());
    return place.line > 0 ? fmt::format("{}:{}:{}", file, place.line, place.column) : file;
}

class FaultScreen final : public MenuScreen {
public:
    FaultScreen(Host& host, const Faults& faults) : MenuScreen(host), faults_(faults) {}

    bool is_overlay() const override { return true; }
    void advance(float seconds) override {
        MenuScreen::advance(seconds);
        if (faults_.empty()) host().pop();
    }

private:
    std::size_t on_a_page() const {
        if (!is_compact()) return 5;
        return frame().is_upright() ? 2 : 1;
    }
    float row_height() const { return is_compact() ? 180 : grown(74); }
    /// Upright, the advice stands above the buttons and not beside them.
    float advice_height() const { return frame().is_upright() ? 56 : 0; }
    std::size_t first() const { return first_ < faults_.size() ? first_ : 0; }
    Rect box() const {
        const auto rows = static_cast<float>(std::min(faults_.size(), on_a_page()));
        return Rect::around(frame().size * 0.5F, std::min(920.0F, frame().size.x - 16),
                            160 + rows * row_height() + advice_height());
    }
    Rect corner() const {
        const float width = is_compact() ? 142 : 200;
        return {box().right() - 24 - width, box().bottom() - 64, width, 44};
    }

    std::vector<Control> controls() override {
        std::vector<Control> all{button(
            {corner(), tr("Play on"), "play", {}, true, true}, [this] { host().pop(); },
            Command::back)};
        if (faults_.size() > on_a_page())
            all.push_back(button({corner().moved({-corner().width - 12, 0}), tr("More faults")},
                                 [this] { first_ = first() + on_a_page(); }));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        scrim(canvas, frame().size, 0.62F * presence());
        const Rect area = box();
        panel(canvas, area, palette::warning);
        icon(canvas, "warning", area.at(38, 36), 28, palette::warning);
        label(canvas,
              tr_plural("The pack has a fault", "The pack has {count} faults", std::ssize(faults_)),
              area.at(62, 36), {type::heading, palette::warning, Align::left, area.width - 74});
        Rect row{area.x + 24, area.y + 72, area.width - 48, row_height() - 6};
        for (std::size_t i = first(); i < std::min(first() + on_a_page(), faults_.size()); ++i) {
            fill(canvas, platform::rounded(row, 5), palette::ink.faded(0.7F));
            label(canvas, short_place(faults_[i].place), row.at(12, grown(15)),
                  {type::tag, palette::amber, Align::left, row.width - 24});
            paragraph(canvas, faults_[i].message,
                      {row.x + 12, row.y + grown(26), row.width - 24, row.height - grown(27)},
                      {type::body, palette::cream});
            row.y += row_height();
        }
        const Rect advice = frame().is_upright()
                                ? Rect{row.x, row.y + 4, row.width, advice_height() + 12}
                                : Rect{row.x, area.bottom() - (is_compact() ? 68.0F : 54.0F),
                                       row.width - 2 * corner().width - 32, 54};
        paragraph(canvas, tr("The last good version is kept. Save the mended file, and it loads."),
                  advice, {type::caption, palette::muted});
    }

    const Faults& faults_;
    std::size_t first_ = 0;
};

}  // namespace

std::unique_ptr<Screen> fault_screen(Host& host, const Faults& faults) {
    return std::make_unique<FaultScreen>(host, faults);
}

bool is_fault_screen(const Screen& screen) {
    return dynamic_cast<const FaultScreen*>(&screen) != nullptr;
}

void draw_fault_reminder(Canvas& canvas, Vec2 size, const Faults& faults) {
    if (faults.empty()) return;
    const std::string fault = short_place(faults.front().place) + ": " + faults.front().message;
    const std::string text = faults.size() > 1 ? tr("1 of {total}. {fault}",
                                                    {{"total", faults.size()}, {"fault", fault}})
                                               : fault;
    // Under the top bar and between the sidebars, where no screen has a button.
    const float width = std::min(
        {canvas.text_width(text, type::caption) + 2, grown(660) * 0.82F + 40, size.x - 68});
    const float height = height_of(canvas, text, type::caption, width, 4);
    const Rect area{(size.x - width - 52) / 2, 58, width + 52, height + 10};
    canvas.mark(platform::Mark::Kind::layer);
    panel(canvas, area, palette::warning);
    icon(canvas, "warning", area.at(20, area.height / 2), 18, palette::warning);
    paragraph(canvas, text, {area.x + 38, area.y + 5, width, height},
              {type::caption, palette::cream});
}

}  // namespace sortie
