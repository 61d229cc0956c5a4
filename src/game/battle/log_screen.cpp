#include "game/battle/log_screen.hpp"

#include "formats/play.hpp"
#include "game/battle/hud.hpp"
#include "game/battle/names.hpp"
#include "game/menus/menu_screen.hpp"
#include "game/own/vocabulary.hpp"
#include "sortie/match.hpp"

namespace sortie::game {
namespace {

using namespace ui;

struct Entry {
    enum class Rank : std::uint8_t { heading, deed, result, harm };

    std::string text;
    Rank rank = Rank::result;
};

template <class... Kinds, class Event>
bool is_any_of(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

Entry::Rank rank_of(const grid::Event& event) {
    if (is_any_of<grid::TurnBegan, grid::Finished>(event)) return Entry::Rank::heading;
    if (is_any_of<grid::Damaged, grid::Died, grid::Fell>(event)) return Entry::Rank::harm;
    const bool is_deed = is_any_of<grid::Moved, grid::Attacked, grid::Fizzled, grid::HazardStruck,
                                   grid::Announced, grid::Arrived, grid::Blocked>(event);
    return is_deed ? Entry::Rank::deed : Entry::Rank::result;
}

Entry::Rank rank_of(const gridless::Event& event) {
    if (is_any_of<gridless::TurnBegan, gridless::Finished>(event)) return Entry::Rank::heading;
    if (is_any_of<gridless::Damaged, gridless::Died, gridless::Fell>(event))
        return Entry::Rank::harm;
    const bool is_result =
        is_any_of<gridless::Covered, gridless::Pushed, gridless::Bumped, gridless::Exploded>(event);
    return is_result ? Entry::Rank::result : Entry::Rank::deed;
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
    static constexpr int page = 12;

    Rect sheet() const {
        return {frame().size.x - 12 - grown(470), 12, grown(470), frame().size.y - 24};
    }
    /// The entry at the top can be the first, but the page is never scrolled empty.
    int most_hidden() const { return std::max(0, static_cast<int>(entries_.size()) - page); }
    void scroll(int rows) { hidden_ = std::clamp(hidden_ - rows, 0, most_hidden()); }

    std::vector<Control> controls() override {
        const Rect foot{sheet().x + 16, sheet().bottom() - 58, sheet().width - 32, 40};
        return {button({Frame::column(foot, 0, 3), "Earlier", "", {}, hidden_ < most_hidden()},
                       [this] { scroll(-page); }),
                button({Frame::column(foot, 1, 3), "Later", "", {}, hidden_ > 0},
                       [this] { scroll(page); }),
                button(
                    {Frame::column(foot, 2, 3), "Close", "", {}, true, true},
                    [this] { host().pop(); }, Command::back)};
    }

    static TextStyle style_of(Entry::Rank rank) {
        if (rank == Entry::Rank::heading) return {type::strong, palette::amber};
        if (rank == Entry::Rank::harm) return {type::body, palette::warning};
        return {type::body, rank == Entry::Rank::deed ? palette::cream : palette::muted};
    }

    void draw_content(Canvas& canvas) const override {
        scrim(canvas, frame().size, 0.35F * presence());
        const Rect box = sheet();
        panel(canvas, box, palette::rule);
        icon(canvas, "log", box.at(30, 32), 24, palette::cream);
        label(canvas, "Event log", box.at(52, 32), {type::heading, palette::cream});
        if (entries_.empty())
            label(canvas, "Nothing has happened yet.", box.at(20, 76),
                  {type::body, palette::muted});

        const auto area_of = [&](const Entry& entry) {
            const float indent = entry.rank > Entry::Rank::deed ? 40 : 20;
            const float width = box.width - indent - 20;
            return Rect{box.x + indent, 0, width,
                        height_of(canvas, entry.text, style_of(entry.rank).font, width, 3)};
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

template <Ruleset R>
std::unique_ptr<Screen> log_screen(Host& host, const Match<R>& match) {
    const formats::Naming naming{[&](PieceId id) { return display_name(match.scenario(), id); }};
    std::vector<Entry> entries;
    for (const auto& event : events_so_far(match)) {
        const std::string text =
            own_words_among_names(formats::narrate(match.scenario(), event, naming));
        if (!text.empty()) entries.push_back({capitalised(text), rank_of(event)});
    }
    return std::make_unique<LogScreen>(host, std::move(entries));
}

template std::unique_ptr<Screen> log_screen(Host&, const Match<grid::Rules>&);
template std::unique_ptr<Screen> log_screen(Host&, const Match<gridless::Rules>&);

}  // namespace sortie::game
