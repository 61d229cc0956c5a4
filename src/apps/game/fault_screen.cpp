#include "apps/game/fault_screen.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "base/translation.hpp"
#include "view/menus/menu_screen.hpp"

namespace sortie {
namespace {

using namespace ui;

constexpr std::size_t faults_on_a_page = 5;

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
    static float row_height() { return grown(74); }
    std::size_t first() const { return first_ < faults_.size() ? first_ : 0; }
    Rect box() const {
        const auto rows = static_cast<float>(std::min(faults_.size(), faults_on_a_page));
        return Rect::around(frame().size * 0.5F, 920, 160 + rows * row_height());
    }

    std::vector<Control> controls() override {
        const Rect corner{box().right() - 224, box().bottom() - 64, 200, 44};
        std::vector<Control> all{button(
            {corner, tr("Play on"), "play", {}, true, true}, [this] { host().pop(); },
            Command::back)};
        if (faults_.size() > faults_on_a_page)
            all.push_back(button({corner.moved({-212, 0}), tr("More faults")},
                                 [this] { first_ = first() + faults_on_a_page; }));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        scrim(canvas, frame().size, 0.62F * presence());
        const Rect area = box();
        panel(canvas, area, palette::warning);
        icon(canvas, "warning", area.at(38, 36), 28, palette::warning);
        label(canvas,
              tr_plural("The pack has a fault", "The pack has {count} faults", std::ssize(faults_)),
              area.at(62, 36), {type::heading, palette::warning});
        Rect row{area.x + 24, area.y + 72, area.width - 48, row_height() - 6};
        for (std::size_t i = first(); i < std::min(first() + faults_on_a_page, faults_.size());
             ++i) {
            fill(canvas, platform::rounded(row, 5), palette::ink.faded(0.7F));
            label(canvas, short_place(faults_[i].place), row.at(12, grown(15)),
                  {type::tag, palette::amber, Align::left, row.width - 24});
            paragraph(canvas, faults_[i].message,
                      {row.x + 12, row.y + grown(26), row.width - 24, row.height - grown(27)},
                      {type::body, palette::cream});
            row.y += row_height();
        }
        paragraph(canvas, tr("The last good version is kept. Save the mended file, and it loads."),
                  {area.x + 24, area.bottom() - 54, 440, 50}, {type::caption, palette::muted});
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
    const float width =
        std::min(canvas.text_width(text, type::caption) + 2, grown(660) * 0.82F + 40);
    const float height = height_of(canvas, text, type::caption, width, 4);
    const Rect area{(size.x - width - 52) / 2, 58, width + 52, height + 10};
    canvas.mark(platform::Mark::Kind::layer);
    panel(canvas, area, palette::warning);
    icon(canvas, "warning", area.at(20, area.height / 2), 18, palette::warning);
    paragraph(canvas, text, {area.x + 38, area.y + 5, width, height},
              {type::caption, palette::cream});
}

}  // namespace sortie
