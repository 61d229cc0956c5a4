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

    Rect half(std::size_t index) const {
        return Frame::column(frame().in_frame({60, 84, 1160, 548}), index, 2, 20);
    }
    Rect row(std::size_t command) const {
        const Rect area = half(command / rows);
        return Frame::row({area.x + 20, area.y + 52, area.width - 40, area.height - 72},
                          command % rows, rows, 6);
    }
    Rect cell(std::size_t command, Device device) const {
        const Rect area = row(command);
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
        all.push_back(button(
            {frame().in_frame({490, 652, 300, 48}), tr("Restore defaults"), "restart"}, reset));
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
        label(canvas, text, area.centre(),
              {type::strong, is_wanted ? palette::amber : palette::cream, Align::centre,
               area.width - 12});
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(
            canvas,
            {tr("Settings"),
             wanted_ ? tr("Press the new one. To keep the old, press Esc or wait.")
                     : tr("Choose a key or a button to change it. The left stick always steers."),
             tr("Controls")});
        for (std::size_t i = 0; i < command_count; ++i) {
            if (i % rows == 0) {
                panel(canvas, half(i / rows));
                const TextStyle heading{type::tag, palette::muted, Align::centre};
                label(canvas, tr("KEYBOARD"), cell(i, Device::keyboard).centre() - Vec2{0, 48},
                      heading);
                label(canvas, tr("GAMEPAD"), cell(i, Device::gamepad).centre() - Vec2{0, 48},
                      heading);
            }
            label(canvas, tr(command_titles[i]), row(i).at(0, row(i).height / 2),
                  {type::strong, palette::cream, Align::left, row(i).width - 300});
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
