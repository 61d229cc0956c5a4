#include <regex>
#include <set>

#include "apps/game/gallery/scenes.hpp"
#include "apps/game/hidden_game.hpp"
#include "ui/legibility.hpp"
#include "view/menus/frame.hpp"

namespace sortie::testing {
namespace {

struct Display {
    std::string name;
    ui::Vec2 size;
    std::string language;

    friend std::ostream& operator<<(std::ostream& out, const Display& display) {
        return out << display.name;
    }
};

std::vector<Display> all_displays() {
    std::vector<Display> all{{"WidePseudo", {1280, 720}, "pseudo"}};
    for (const std::string language : {"en", "de", "es", "zh"}) {
        if (language != "en")
            all.push_back({"Wide" + capitalised(language), {1280, 720}, language});
        all.push_back({"Upright" + capitalised(language), {360, 640}, language});
        all.push_back({"Sideways" + capitalised(language), {640, 360}, language});
    }
    return all;
}

/// Chinese and the pseudo-language have no plain letters, so a word that has two was never
/// translated.
bool is_untranslated(const std::string& text) {
    static const std::regex names_of_keys(
        "Sortie|Enter|Escape|Esc|Space|Shift|Tab|Up|Down|Left|Right|Start|Back|Select|[LR]["
        "BST]");
    static const std::regex word("[A-Za-z]{2}");
    return std::regex_search(std::regex_replace(text, names_of_keys, ""), word);
}

/// Every screen, in a window whose units are its pixels.
class EveryScreen : public HiddenGame, public ::testing::WithParamInterface<Display> {
protected:
    EveryScreen() : HiddenGame(GetParam().size) {}

    using Findings = std::set<std::string>;

    static Frame frame() { return {GetParam().size}; }

    void find_in_text(Findings& found) const {
        const std::vector<platform::Mark> all = marks();
        for (const std::string& fault : ui::text_faults(all, frame().size)) found.insert(fault);
        for (const platform::Mark& mark : all) {
            if (mark.kind != platform::Mark::Kind::text) continue;
            if (frame().is_compact() && mark.font_size < 12)
                found.insert("'" + mark.text + "' is too small");
            if (GetParam().language == "pseudo" && is_untranslated(mark.text))
                found.insert("'" + mark.text + "' is not translated");
        }
    }

    /// A board's cells and pieces may be smaller than a button, as the board can be zoomed.
    void find_in_targets(Findings& found) const {
        const ui::Rect window = ui::Rect{0, 0, frame().size.x, frame().size.y}.inset(-0.5F);
        for (const Spot& spot : app().top().spots()) {
            const float least = spot.is_on_board ? 30 : touch_size;
            if (std::min(spot.area.width, spot.area.height) < least - 0.1F)
                found.insert("the target '" + spot.name + "' is too small");
            if (!spot.is_on_board &&
                (spot.area.x < window.x || spot.area.right() > window.right() ||
                 (!spot.is_hidden && !window.contains(spot.area.centre()))))
                found.insert("the target '" + spot.name + "' leaves the window");
        }
    }

    /// Turns the wheel a little, if this is a page that scrolls. False if nothing moved.
    bool scroll_on() const {
        const std::vector<Spot> before = app().top().spots();
        if (std::any_of(before.begin(), before.end(),
                        [](const Spot& each) { return each.is_on_board; }))
            return false;
        const std::string seen = words();
        app().handle(platform::Scrolled{2});
        const std::vector<Spot> after = app().top().spots();
        return words() != seen ||
               !std::equal(before.begin(), before.end(), after.begin(), after.end(),
                           [](const Spot& a, const Spot& b) { return a.area.y == b.area.y; });
    }
};

TEST_P(EveryScreen, CanBeReadAndPressed) {
    const char* only = std::getenv("SORTIE_SCREENS");  // A pattern, to see to some screens alone.
    for (const Scene& scene : all_scenes()) {
        if (only != nullptr && !std::regex_match(std::string(scene.name), std::regex(only)))
            continue;
        reach_in(GetParam().language, scene, [&](const std::string& language) -> App& {
            launch({.language = language});
            return app();
        });
        Findings found;
        find_in_text(found);
        if (frame().is_compact()) find_in_targets(found);
        for (int turns = 0; turns < 40 && frame().is_compact() && scroll_on(); ++turns)
            find_in_text(found);
        for (const std::string& fault : found) ADD_FAILURE() << scene.name << ": " << fault;
    }
}

TEST_F(HiddenGame, EveryScreenWithAMenuFollowsAChangeOfLanguage) {
    const std::regex also_chinese("[AHX]P|II+|Convoy|Barrow|Frontier|Quarry Beacon");
    for (const Scene& scene : all_scenes()) {
        launch();
        scene.reach(player());
        const bool has_menu = player().sees("Menu");
        if (!has_menu && scene.name != "records") continue;
        if (has_menu) player().press(Command::menu, Device::gamepad);
        Settings settings;
        settings.language = "zh";
        app().change(settings);
        if (has_menu) player().press(Command::back, Device::gamepad);
        player().settle();
        for (const platform::Mark& mark : marks())
            EXPECT_FALSE(is_untranslated(std::regex_replace(mark.text, also_chinese, "")))
                << scene.name << ": " << mark.text;
    }
}

INSTANTIATE_TEST_SUITE_P(On, EveryScreen, ::testing::ValuesIn(all_displays()),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace sortie::testing
