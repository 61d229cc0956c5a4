#include "view/battle/log_screen.hpp"

#include "base/translation.hpp"
#include "view/menus/menu_screen.hpp"

namespace sortie {
namespace {

using namespace ui;

struct Entry {
    enum class Rank : std::uint8_t { heading, action, result, harm };

    std::string text;
    Rank rank = Rank::result;
};

Entry::Rank rank_of(std::string_view type) {
    const auto is_among = [&](auto... types) { return ((type == types) || ...); };
    if (is_among("turn", "outcome")) return Entry::Rank::heading;
    if (is_among("damage", "die", "fall")) return Entry::Rank::harm;
    const bool is_action = is_among("move", "attack", "shoot", "fizzle", "hazard", "intent",
                                    "arrive", "block", "score");
    return is_action ? Entry::Rank::action : Entry::Rank::result;
}

class LogScreen final : public MenuScreen {
public:
    LogScreen(Host& host, std::vector<Entry> entries)
        : MenuScreen(host), entries_(std::move(entries)) {}

    bool is_overlay() const override { return true; }

    void handle(const Input& input) override {
        if (const auto* wheel = std::get_if<platform::Scrolled>(&input))
            return scroll(3 * wheel->rows);
        if (const auto way = way_of(input); way && way->y != 0) return scroll(way->y > 0 ? 1 : -1);
        const auto* click = std::get_if<platform::Clicked>(&input);
        const bool closes =
            is(input, Command::log) || (click != nullptr && !sheet().contains(click->at));
        MenuScreen::handle(closes ? Command::back : input);
    }

    void swipe(const platform::Swiped& finger) override {
        const auto row_at = [](Vec2 at) {
            return static_cast<int>(at.y / line_height(type::body));
        };
        scroll(row_at(finger.from) - row_at(finger.to));
    }

private:
    /// How many entries are sure to fit.
    int page() const {
        return frame().is_compact() ? static_cast<int>((sheet().height - 132) / 56) : 12;
    }
    Rect sheet() const {
        if (frame().is_compact()) return Rect{0, 0, frame().size.x, frame().size.y}.inset(4);
        return {frame().size.x - 12 - grown(470), 12, grown(470), frame().size.y - 24};
    }
    /// The entry at the top can be the first, but the page is never scrolled empty.
    int most_hidden() const { return std::max(0, static_cast<int>(entries_.size()) - page()); }
    void scroll(int rows) { hidden_ = std::clamp(hidden_ - rows, 0, most_hidden()); }

    std::vector<Control> controls() override {
        const Rect foot{sheet().x + 16, sheet().bottom() - 58, sheet().width - 32,
                        frame().is_compact() ? touch_size : 40};
        return {button({Frame::column(foot, 0, 3), tr("Earlier"), "", {}, hidden_ < most_hidden()},
                       [this] { scroll(-page()); }),
                button({Frame::column(foot, 1, 3), tr("Later"), "", {}, hidden_ > 0},
                       [this] { scroll(page()); }),
                button(
                    {Frame::column(foot, 2, 3), tr("Close"), "", {}, true, true},
                    [this] { host().pop(); }, Command::back)};
    }

    static TextStyle style_of(Entry::Rank rank) {
        if (rank == Entry::Rank::heading) return {type::strong, palette::amber};
        if (rank == Entry::Rank::harm) return {type::body, palette::warning};
        return {type::body, rank == Entry::Rank::action ? palette::cream : palette::muted};
    }

    void draw_content(Canvas& canvas) const override {
        scrim(canvas, frame().size, 0.35F * presence());
        const Rect box = sheet();
        panel(canvas, box, palette::rule);
        icon(canvas, "log", box.at(30, 32), 24, palette::cream);
        label(canvas, tr("Event log"), box.at(52, 32), {type::heading, palette::cream});
        if (entries_.empty())
            label(canvas, tr("Nothing has happened yet."), box.at(20, 76),
                  {type::body, palette::muted});

        const auto area_of = [&](const Entry& entry) {
            const float indent = entry.rank > Entry::Rank::action ? 40 : 20;
            const float width = box.width - indent - 20;
            return Rect{box.x + indent, 0, width,
                        height_of(canvas, entry.text, style_of(entry.rank).font, width,
                                  frame().is_compact() ? 6 : 3)};
        };
        // As many as fit, counted back from the last that is in view.
        const std::size_t end = entries_.size() - static_cast<std::size_t>(hidden_);
        std::size_t first = end;
        float room = box.height - 132;
        while (first > 0 && (room -= area_of(entries_[first - 1]).height + 5) >= 0) --first;
        float top = box.y + 62;
        for (std::size_t i = first; i < end; ++i) {
            top += 5 + paragraph(canvas, entries_[i].text, area_of(entries_[i]).moved({0, top}),
                                 style_of(entries_[i].rank));
        }
    }

    std::vector<Entry> entries_;
    int hidden_ = 0;  ///< How many of the latest are scrolled out of view.
};

}  // namespace

std::unique_ptr<Screen> log_screen(Host& host, const std::vector<ToldEvent>& events) {
    std::vector<Entry> entries;
    for (const auto& [type, sentence] : events) {
        if (!sentence.empty()) entries.push_back({capitalised(sentence), rank_of(type)});
    }
    return std::make_unique<LogScreen>(host, std::move(entries));
}

}  // namespace sortie
