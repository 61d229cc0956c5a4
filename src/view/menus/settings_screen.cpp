#include "base/translation.hpp"
#include "engine/language.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/screens.hpp"

namespace sortie {
namespace {

using namespace ui;

/// A volume, a switch, the language, or else the animation speed.
struct Setting {
    Message name;
    Message help;
    int Settings::*level = nullptr;
    bool Settings::*flag = nullptr;
    bool is_language = false;
};

constexpr std::array<Setting, 11> all_settings{{
    {tr_noop("Language"), tr_noop("Sortie's own translations were made by a language model."),
     nullptr, nullptr, true},
    {tr_noop("Volume"), tr_noop("All sound."), &Settings::volume},
    {tr_noop("Effects"), tr_noop("Shots, blasts and the menus."), &Settings::effects_volume},
    {tr_noop("Music"), tr_noop("Each region has its own."), &Settings::music_volume},
    {tr_noop("Animation speed"), tr_noop("At any speed, a click or a press skips ahead.")},
    {tr_noop("Reduced motion"), tr_noop("No shake, sparks, weather, wipes or idle motion."),
     nullptr, &Settings::reduced_motion},
    {tr_noop("Large text"), tr_noop("A quarter larger, wherever there is room."), nullptr,
     &Settings::large_text},
    {tr_noop("Colour-blind palette"), tr_noop("Colours that differ in lightness as well as hue."),
     nullptr, &Settings::colour_blind},
    {tr_noop("Flat view"), tr_noop("Shows a grid from above, where nothing hides anything."),
     nullptr, &Settings::flat_view},
    {tr_noop("Full screen"), tr_noop("Fills the display."), nullptr, &Settings::full_screen},
    {tr_noop("End-turn warning"),
     tr_noop("Asks first if a unit is unused or something would be destroyed."), nullptr,
     &Settings::end_turn_warning},
}};

constexpr int volume_step = 5;
constexpr std::array pace_names{tr_noop("Slow"), tr_noop("Normal"), tr_noop("Fast"),
                                tr_noop("Instant")};
constexpr std::size_t pace_count = keywords<Pace>.size();

class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(Host& host) : MenuScreen(host) {}

private:
    Rect row(std::size_t index) const {
        return Frame::row(frame().in_frame({220, 76, 840, 560}), index, all_settings.size(), 6);
    }
    static Rect value_area(const Rect& row) {
        return {row.right() - 360, row.y + 11, 340, row.height - 22};
    }
    static Rect track(const Rect& row) {
        return {value_area(row).x + 10, row.centre().y - 3, value_area(row).width - 76, 6};
    }

    template <class Value>
    void set(Value Settings::*member, Value value) const {
        Settings changed = host().settings();
        changed.*member = value;
        host().change(changed);
    }

    void set_level(int Settings::*level, int value) const {
        value = std::clamp(value, 0, 100);
        if (value == host().settings().*level) return;
        set(level, value);
        if (level != &Settings::music_volume) host().play(Sound::select);
    }

    void set_pace(int index) const {
        set(&Settings::animation_speed,
            static_cast<Pace>(std::clamp(index, 0, static_cast<int>(pace_count) - 1)));
    }

    void turn_language(int by) const {
        const std::vector<std::string> codes = host().languages();
        const auto present =
            std::find(codes.begin(), codes.end(), host().language()) - codes.begin();
        set(&Settings::language,
            codes[static_cast<std::size_t>(present + std::ssize(codes) + by) % codes.size()]);
    }

    Control control_for(const Setting& setting, const Rect& area) const {
        const Settings& now = host().settings();
        Control control = hotspot(tr(setting.name), area, {});
        if (setting.is_language) {
            control.press = [this] { turn_language(1); };
            control.adjust = [this](int by) { turn_language(by); };
        } else if (const auto flag = setting.flag) {
            control.press = [this, flag, &now] { set(flag, !(now.*flag)); };
            control.adjust = [this, flag](int by) { set(flag, by > 0); };
        } else if (const auto level = setting.level) {
            control.adjust = [this, level, &now](int by) {
                set_level(level, now.*level + by * volume_step);
            };
            control.drag = [this, level, bar = track(area)](float x) {
                const float share = (x - bar.x) / bar.width;
                if (share > -0.2F)
                    set_level(level, volume_step *
                                         static_cast<int>(std::lround(share * 100 / volume_step)));
            };
        } else {
            const auto pace = static_cast<int>(now.animation_speed);
            control.press = [this, pace] { set_pace((pace + 1) % static_cast<int>(pace_count)); };
            control.adjust = [this, pace](int by) { set_pace(pace + by); };
            control.drag = [this, value = value_area(area)](float x) {
                if (x >= value.x)
                    set_pace(static_cast<int>((x - value.x) / value.width * pace_count));
            };
        }
        return control;
    }

    std::vector<Control> controls() override {
        std::vector<Control> all;
        all.reserve(all_settings.size());
        for (std::size_t i = 0; i < all_settings.size(); ++i)
            all.push_back(control_for(all_settings[i], row(i)));
        const Rect foot = frame().in_frame({220, 654, 840, 48});
        const auto reset = [this] {
            Settings usual;
            usual.language = host().settings().language;
            usual.keyboard = host().settings().keyboard;
            usual.gamepad = host().settings().gamepad;
            host().change(usual);
        };
        all.push_back(button({Frame::column(foot, 0, 2), tr("Controls"), "pad"},
                             [this] { host().push(bindings_screen(host())); }));
        all.push_back(
            button({Frame::column(foot, 1, 2), tr("Restore defaults"), "restart"}, reset));
        all.push_back(back_button([this] { host().pop(); }));
        return all;
    }

    static void draw_slider(Canvas& canvas, const Rect& row, int value) {
        Rect bar = track(row);
        fill(canvas, platform::rounded(bar, 3), palette::ink);
        bar.width *= static_cast<float>(value) / 100;
        if (value > 0) fill(canvas, platform::rounded(bar, 3), palette::amber);
        fill(canvas, platform::circle(bar.at(bar.width, 3), 11), palette::ink);
        fill(canvas, platform::circle(bar.at(bar.width, 3), 9), palette::cream);
        label(canvas, std::to_string(value), {value_area(row).right(), row.centre().y},
              {type::strong, palette::cream, Align::right});
    }

    static void draw_switch(Canvas& canvas, const Rect& row, bool is_on) {
        const Rect slot = Rect::around({value_area(row).right() - 26, row.centre().y}, 52, 28);
        fill(canvas, platform::rounded(slot, 14), is_on ? palette::amber : palette::ink);
        fill(canvas, platform::circle(slot.at(is_on ? 38 : 14, 14), 10),
             is_on ? palette::ink : palette::muted);
        label(canvas, is_on ? tr("On") : tr("Off"), slot.at(-12, 14),
              {type::strong, is_on ? palette::cream : palette::muted, Align::right});
    }

    static void draw_paces(Canvas& canvas, const Rect& row, Pace pace) {
        for (std::size_t i = 0; i < pace_count; ++i) {
            const Rect part = Frame::column(value_area(row), i, pace_count, 4);
            const bool is_chosen = static_cast<Pace>(i) == pace;
            fill(canvas, platform::rounded(part, 6), is_chosen ? palette::amber : palette::ink);
            label(canvas, tr(pace_names[i]), part.centre(),
                  {type::body, is_chosen ? palette::ink : palette::muted, Align::centre});
        }
    }

    void draw_language(Canvas& canvas, const Rect& row) const {
        // TRANSLATORS: Give the name of your language, in your language.
        const std::string name = tr_in("the name of this language", "English");
        const bool is_named = name != "English" || host().language() == "en";
        label(canvas, "‹  " + (is_named ? name : host().language()) + "  ›",
              {value_area(row).right(), row.centre().y},
              {type::strong, palette::amber, Align::right});
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, {game_title(), tr("Changes are saved at once."), tr("Settings")});
        const Settings& now = host().settings();
        for (std::size_t i = 0; i < all_settings.size(); ++i) {
            const Setting& setting = all_settings[i];
            const Rect area = row(i);
            panel(canvas, area, border(area, false));
            label(canvas, tr(setting.name), area.at(20, 18), {type::strong, palette::cream});
            label(canvas, tr(setting.help), area.at(20, 40), {type::caption, palette::muted});
            if (setting.is_language) {
                draw_language(canvas, area);
            } else if (setting.level != nullptr) {
                draw_slider(canvas, area, now.*setting.level);
            } else if (setting.flag != nullptr) {
                draw_switch(canvas, area, now.*setting.flag);
            } else {
                draw_paces(canvas, area, now.animation_speed);
            }
        }
    }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Host& host) {
    return std::make_unique<SettingsScreen>(host);
}

}  // namespace sortie
