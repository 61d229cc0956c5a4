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
    struct Row {
        Rect area;
        Rect name;
        Rect help;
        Rect value;
    };
    static std::string intro() { return tr("Changes are saved at once."); }

    Row wide_row(std::size_t index) const {
        const Rect area =
            Frame::row(frame().in_frame({60, 72, 1160, 568}), index, all_settings.size(), 6);
        return {area,
                {area.x + 20, area.y, 260, area.height},
                {area.x + 290, area.y, 490, area.height},
                {area.right() - 360, area.y + 7, 340, area.height - 14}};
    }
    /// Upright, what slides has a line of its own.
    Row compact_row(Flow& flow, const Setting& setting) const {
        const bool slides = !setting.is_language && setting.flag == nullptr;
        const bool is_upright = frame().is_upright();
        const float inside = flow.rest().width - 24;
        const float value = !slides ? 116 : is_upright ? inside : 320;
        const float beside = slides && is_upright ? inside : inside - value - 6;
        const float words = is_upright ? inside : beside;
        const float help = rough_height(tr(setting.help), type::caption, words);
        const Rect area = flow.take(44 + help + (slides && is_upright ? touch_size : 0));
        const float upright_top = slides ? area.height - touch_size - 6 : -2;
        return {area,
                {area.x + 12, area.y + 6, beside, 28},
                {area.x + 12, area.y + 36, words, help},
                {area.right() - 12 - value,
                 area.y + (is_upright ? upright_top : (area.height - touch_size) / 2), value,
                 touch_size}};
    }
    std::vector<Row> setting_rows() const {
        std::vector<Row> all;
        all.reserve(all_settings.size());
        Flow flow = below_intro(intro());
        for (const Setting& setting : all_settings)
            all.push_back(is_compact() ? compact_row(flow, setting) : wide_row(all.size()));
        return all;
    }
    static Rect track(const Rect& value) {
        return {value.x + 10, value.centre().y - 3, value.width - 76, 6};
    }

    template <class Value>
    void set(Value Settings::*member, const Value& value) const {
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

    Control control_for(const Setting& setting, const Row& row) const {
        const Settings& now = host().settings();
        Control control = hotspot(tr(setting.name), row.area, {});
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
            control.drag = [this, level, bar = track(row.value)](float x) {
                const float share = (x - bar.x) / bar.width;
                if (share > -0.2F)
                    set_level(level, volume_step *
                                         static_cast<int>(std::lround(share * 100 / volume_step)));
            };
        } else {
            const auto pace = static_cast<int>(now.animation_speed);
            control.press = [this, pace] { set_pace((pace + 1) % static_cast<int>(pace_count)); };
            control.adjust = [this, pace](int by) { set_pace(pace + by); };
            control.drag = [this, value = row.value](float x) {
                if (x >= value.x)
                    set_pace(static_cast<int>((x - value.x) / value.width * pace_count));
            };
        }
        // A finger on the words above a slider must not move it.
        if (control.drag && is_compact()) control.button.area = row.value;
        return control;
    }

    std::vector<Control> controls() override {
        std::vector<Control> all;
        const std::vector<Row> places = setting_rows();
        all.reserve(all_settings.size());
        for (std::size_t i = 0; i < all_settings.size(); ++i)
            all.push_back(control_for(all_settings[i], places[i]));
        const Rect last = places.back().area;
        const Rect foot = is_compact() ? Rect{last.x, last.bottom() + Flow::gap, last.width, 48}
                                       : frame().in_frame({220, 654, 840, 48});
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

    static void draw_slider(Canvas& canvas, const Rect& area, int value) {
        Rect bar = track(area);
        fill(canvas, platform::rounded(bar, 3), palette::ink);
        bar.width *= static_cast<float>(value) / 100;
        if (value > 0) fill(canvas, platform::rounded(bar, 3), palette::amber);
        fill(canvas, platform::circle(bar.at(bar.width, 3), 11), palette::ink);
        fill(canvas, platform::circle(bar.at(bar.width, 3), 9), palette::cream);
        label(canvas, std::to_string(value), {area.right(), area.centre().y},
              {type::strong, palette::cream, Align::right});
    }

    static void draw_switch(Canvas& canvas, const Rect& area, bool is_on) {
        const Rect slot = Rect::around({area.right() - 26, area.centre().y}, 52, 28);
        fill(canvas, platform::rounded(slot, 14), is_on ? palette::amber : palette::ink);
        fill(canvas, platform::circle(slot.at(is_on ? 38 : 14, 14), 10),
             is_on ? palette::ink : palette::muted);
        label(canvas, is_on ? tr("On") : tr("Off"), slot.at(-12, 14),
              {type::strong, is_on ? palette::cream : palette::muted, Align::right});
    }

    static void draw_paces(Canvas& canvas, const Rect& area, Pace pace) {
        for (std::size_t i = 0; i < pace_count; ++i) {
            const Rect part = Frame::column(area, i, pace_count, 4);
            const bool is_chosen = static_cast<Pace>(i) == pace;
            fill(canvas, platform::rounded(part, 6), is_chosen ? palette::amber : palette::ink);
            label(canvas, tr(pace_names[i]), part.centre(),
                  {type::body, is_chosen ? palette::ink : palette::muted, Align::centre,
                   part.width - 2});
        }
    }

    void draw_language(Canvas& canvas, const Rect& area) const {
        // TRANSLATORS: Give the name of your language, in your language.
        const std::string name = tr_in("the name of this language", "English");
        const bool is_named = name != "English" || host().language() == "en";
        label(canvas, "‹  " + (is_named ? name : host().language()) + "  ›",
              {area.right(), area.centre().y}, {type::strong, palette::amber, Align::right});
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, {game_title(), intro(), tr("Settings")});
        draw_intro(canvas, intro());
        const std::vector<Row> places = setting_rows();
        const Settings& now = host().settings();
        for (std::size_t i = 0; i < all_settings.size(); ++i) {
            const Setting& setting = all_settings[i];
            const auto& [whole, name, help, area] = places[i];
            panel(canvas, whole, border(whole, false));
            label(canvas, tr(setting.name), name.at(0, name.height / 2),
                  {type::strong, palette::cream, Align::left, name.width});
            middle_paragraph(canvas, tr(setting.help), help, {type::caption, palette::muted});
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
