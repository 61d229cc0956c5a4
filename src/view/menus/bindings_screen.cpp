#include <fmt/core.h>

#include "base/translation.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/screens.hpp"

namespace sortie {
namespace {

using namespace ui;

constexpr std::array command_titles{tr_noop_in("cursor", "Up"),
                                    tr_noop_in("cursor", "Down"),
                                    tr_noop_in("cursor", "Left"),
                                    tr_noop_in("cursor", "Right"),
                                    tr_noop("Select"),
                                    tr_noop("Go back"),
                                    tr_noop("Menu"),
                                    tr_noop("Fine cursor (hold)"),
                                    tr_noop("Next unit"),
                                    tr_noop("Previous unit"),
                                    tr_noop("Next attack or target"),
                                    tr_noop("Undo"),
                                    tr_noop("End turn"),
                                    tr_noop("Foresee the turn's end"),
                                    tr_noop("Hint"),
                                    tr_noop("Event log"),
                                    tr_noop("Set a waypoint"),
                                    tr_noop("Ruler, or flat view"),
                                    tr_noop("Zoom in"),
                                    tr_noop("Zoom out")};
static_assert(command_titles.size() == command_count);

constexpr std::size_t rows = (command_count + 1) / 2;

/// Any button of a pad can be bound, so none can cancel. Waiting does.
constexpr float waiting_seconds = 5;

class BindingsScreen final : public MenuScreen {
public:
    explicit BindingsScreen(Host& host) : MenuScreen(host) {}

    InputMode input_mode() const override { return wanted_ ? InputMode::raw : InputMode::steps; }
    bool is_busy() const override { return wanted_.has_value(); }

    void handle(const Input& input) override {
        if (!wanted_) return MenuScreen::handle(input);
        const auto* key = std::get_if<platform::Keyed>(&input);
        // Esc cancels, as it does everywhere, so only going back can be given it.
        const bool cancels =
            key == nullptr || (key->name == "Escape" && wanted_->command != Command::back);
        if (!cancels && key->device == wanted_->device) bind(*wanted_, key->name);
        if (key != nullptr || std::holds_alternative<platform::Clicked>(input) ||
            is(input, Command::back))
            wanted_.reset();
    }

    void advance(float seconds) override {
        MenuScreen::advance(seconds);
        if (wanted_ && age() > wanted_->until) wanted_.reset();
    }

private:
    struct Wanted {
        Command command;
        Device device;
        float until;
    };

    void bind(const Wanted& wanted, const std::string& control) const {
        Settings changed = host().settings();
        Bindings& bindings = bindings_for(changed, wanted.device);
        const auto holder = bindings.command_of(control);
        bindings.bind(wanted.command, control);
        host().change(changed);
        host().play(Sound::select);
        if (holder && holder != wanted.command)
            // TRANSLATORS: A key was taken from this command, which gets another.
            host().notify(tr("“{command}” had that, and is now on {key}",
                             {{"command", tr_of(*holder, command_titles)},
                              {"key", prompt_for(wanted.device, bindings[*holder]).text}}));
    }

    static std::string advice() {
        return tr("Choose a key or a button to change it. The left stick always steers.");
    }

    Rect half(std::size_t index) const {
        if (is_compact()) {
            Flow flow = below_intro(advice());
            const float height = 72 + 56 * static_cast<float>(rows);
            if (index > 0) flow.take(height);
            return flow.take(height);
        }
        return Frame::column(frame().in_frame({60, 84, 1160, 548}), index, 2, 20);
    }
    Rect row(std::size_t command) const {
        const Rect area = half(command / rows);
        const float margin = is_compact() ? 10 : 20;
        return Frame::row({area.x + margin, area.y + 52, area.width - 2 * margin, area.height - 72},
                          command % rows, rows, 6);
    }
    Rect cell(std::size_t command, Device device) const {
        const Rect area = row(command);
        if (frame().is_upright())
            return {area.right() - (device == Device::gamepad ? 84.0F : 178.0F), area.y + 3,
                    device == Device::gamepad ? 84.0F : 88.0F, area.height - 6};
        return {area.right() - (device == Device::gamepad ? 130.0F : 292.0F), area.y + 3,
                device == Device::gamepad ? 130.0F : 150.0F, area.height - 6};
    }

    std::vector<Control> controls() override {
        std::vector<Control> all;
        for (std::size_t i = 0; i < command_count; ++i) {
            const auto command = static_cast<Command>(i);
            for (const Device device : {Device::keyboard, Device::gamepad}) {
                const std::string name = fmt::format("{} {}", keyword(command),
                                                     device == Device::gamepad ? "button" : "key");
                all.push_back(hotspot(name, cell(i, device), [this, command, device] {
                    wanted_ = {command, device, age() + waiting_seconds};
                }));
            }
        }
        const auto reset = [this] {
            Settings changed = host().settings();
            changed.keyboard = Settings().keyboard;
            changed.gamepad = Settings().gamepad;
            host().change(changed);
        };
        const Rect last =
            is_compact() ? Rect{half(1).x, half(1).bottom() + Flow::gap, half(1).width, touch_size}
                         : frame().in_frame({490, 652, 300, 48});
        all.push_back(button({last, tr("Restore defaults"), "restart"}, reset));
        all.push_back(back_button([this] { host().pop(); }));
        return all;
    }

    void draw_cell(Canvas& canvas, std::size_t index, Device device) const {
        const auto command = static_cast<Command>(index);
        const Rect area = cell(index, device);
        const bool is_wanted = wanted_ && wanted_->command == command && wanted_->device == device;
        const Path outline = platform::rounded(area, device == Device::gamepad ? 22 : 6);
        fill(canvas, outline, palette::ink);
        stroke_closed(canvas, outline, is_wanted ? 2.5F : 1.2F, border(area, is_wanted));
        const std::string text =
            is_wanted ? tr("Press… {seconds}",
                           {{"seconds", static_cast<int>(std::ceil(wanted_->until - age()))}})
                      : prompt_for(device, bindings_for(host().settings(), device)[command]).text;
        middle_paragraph(canvas, text, Rect::around(area.centre(), area.width - 8, area.height),
                         {frame().is_upright() ? type::tag : type::strong,
                          is_wanted ? palette::amber : palette::cream, Align::centre});
    }

    void draw_content(Canvas& canvas) const override {
        const std::string goal =
            wanted_ ? tr("Press the new one. To keep the old, press Esc or wait.") : advice();
        draw_page(canvas, {tr("Settings"), goal, tr("Controls")});
        draw_intro(canvas, advice());
        for (std::size_t i = 0; i < command_count; ++i) {
            if (i % rows == 0) {
                panel(canvas, half(i / rows));
                const TextStyle heading{type::tag, palette::muted, Align::centre};
                label(canvas, tr("KEYBOARD"), cell(i, Device::keyboard).centre() - Vec2{0, 48},
                      heading);
                label(canvas, tr("GAMEPAD"), cell(i, Device::gamepad).centre() - Vec2{0, 48},
                      heading);
            }
            Rect name = row(i);
            name.width = cell(i, Device::keyboard).x - name.x - 6;
            middle_paragraph(canvas, tr(command_titles[i]), name,
                             {frame().is_upright() ? type::body : type::strong, palette::cream});
            draw_cell(canvas, i, Device::keyboard);
            draw_cell(canvas, i, Device::gamepad);
        }
    }

    std::optional<Wanted> wanted_;
};

}  // namespace

std::unique_ptr<Screen> bindings_screen(Host& host) {
    return std::make_unique<BindingsScreen>(host);
}

}  // namespace sortie
