#include "apps/game/hand.hpp"

#include <deque>
#include <map>
#include <stdexcept>

#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/view/projection.hpp"
#include "rulesets/gridless/view/projection.hpp"
#include "ui/focus.hpp"

namespace sortie::testing {
namespace {

std::string x_name_of(const std::string& key) {
    const std::map<std::string, std::string> others{{"Enter", "Return"},
                                                    {"Shift", "Shift_L"},
                                                    {"Space", "space"},
                                                    {"=", "equal"},
                                                    {"-", "minus"}};
    if (others.contains(key)) return others.at(key);
    return key.size() == 1 ? folded(key) : key;
}

template <class Kind>
bool is_a(const platform::Input& input) {
    return std::holds_alternative<Kind>(input);
}

}  // namespace

std::optional<std::vector<Command>> way_between(const std::vector<Spot>& spots, std::size_t from,
                                                std::size_t to) {
    std::vector<ui::Rect> areas;
    areas.reserve(spots.size());
    for (const Spot& spot : spots) areas.push_back(spot.area);
    std::map<std::size_t, std::vector<Command>> ways{{from, {}}};
    for (std::deque queue{from}; !queue.empty(); queue.pop_front()) {
        const std::size_t here = queue.front();
        for (const Command command : {Command::up, Command::down, Command::left, Command::right}) {
            const ui::Vec2 way = way_of(command).value_or(ui::Vec2{});
            const auto next = ui::neighbour(areas, here, way);
            if (!next || ways.contains(*next) || (way.x != 0 && spots[here].is_slider)) continue;
            (ways[*next] = ways[here]).push_back(command);
            queue.push_back(*next);
        }
    }
    return ways.contains(to) ? std::optional(ways[to]) : std::nullopt;
}

Hand::Hand(Device device, const XServer& server, platform::Window& window, App& app)
    : device_(device), server_(server), window_(window), app_(app), puppet_(app) {
    if (device == Device::gamepad) plug_in_pad();
    // The first press is the one that tells the game which device is in use.
    if (device != Device::mouse) press(Command::up);
    let_time_pass();
}

Hand::~Hand() {
    if (pad_ != nullptr) SDL_JoystickClose(pad_);
}

void Hand::plug_in_pad() {
    pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    take_input_until(is_a<platform::PadPlugged>);
}

void Hand::unplug_pad() {
    SDL_JoystickClose(std::exchange(pad_, nullptr));
    for (int i = SDL_NumJoysticks(); i-- > 0;) SDL_JoystickDetachVirtual(i);
    take_input_until(is_a<platform::PadPlugged>);
}

void Hand::take_input_until(const std::function<bool(const platform::Input&)>& is_awaited) {
    wait_until("the input to reach the window", [&] {
        bool has_come = false;
        while (const auto input = window_.poll()) {
            has_come = has_come || is_awaited(*input);
            app_.handle(*input);
        }
        return has_come;
    });
}

/// Enough for any animation, and for a menu to take a press as meant for it.
void Hand::let_time_pass() const {
    do {
        puppet_.wait(0.1F);
    } while (app_.top().is_busy());
    puppet_.wait(0.6F);
}

void Hand::hold(Command command, bool is_down) { hold(control_for(command), is_down); }

std::string Hand::control_for(Command command) const {
    return (device_ == Device::gamepad ? app_.settings().gamepad
                                       : app_.settings().keyboard)[command];
}

void Hand::hold(const std::string& name, bool is_down) {
    if (device_ == Device::keyboard) {
        server_.xdotool({is_down ? "keydown" : "keyup", x_name_of(name)});
    } else if (name.starts_with("rightstick") && name != "rightstick") {
        const bool is_upright = name.ends_with("up") || name.ends_with("down");
        const Sint16 end = name.ends_with("up") || name.ends_with("left") ? SDL_JOYSTICK_AXIS_MIN
                                                                          : SDL_JOYSTICK_AXIS_MAX;
        SDL_JoystickSetVirtualAxis(
            pad_, is_upright ? SDL_CONTROLLER_AXIS_RIGHTY : SDL_CONTROLLER_AXIS_RIGHTX,
            is_down ? end : Sint16{0});
    } else if (name.ends_with("trigger")) {
        SDL_JoystickSetVirtualAxis(pad_, SDL_GameControllerGetAxisFromString(name.c_str()),
                                   is_down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    } else {
        SDL_JoystickSetVirtualButton(pad_, SDL_GameControllerGetButtonFromString(name.c_str()),
                                     is_down ? 1 : 0);
    }
    take_input_until(is_a<platform::Keyed>);
}

void Hand::tilt_stick(ui::Vec2 tilt) {
    SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_LEFTX,
                               static_cast<Sint16>(tilt.x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_LEFTY,
                               static_cast<Sint16>(tilt.y * SDL_JOYSTICK_AXIS_MAX));
    take_input_until(is_a<platform::StickMoved>);
}

void Hand::click(ui::Vec2 at, const char* button) {
    server_.xdotool({"mousemove", std::to_string(std::lround(at.x)),
                     std::to_string(std::lround(at.y)), "click", button});
    take_input_until([](const platform::Input& input) {
        return is_a<platform::ClickEnded>(input) || is_a<platform::RightClicked>(input);
    });
    let_time_pass();
}

void Hand::drag_with_right_button(ui::Vec2 from, ui::Vec2 to) {
    const auto pixel = [](float units) { return std::to_string(std::lround(units)); };
    server_.xdotool({"mousemove", pixel(from.x), pixel(from.y), "mousedown", "3", "mousemove",
                     pixel(to.x), pixel(to.y), "mouseup", "3", "mousemove", "1", "1"});
    take_input_until([](const platform::Input& input) {
        const auto* moved = std::get_if<platform::PointerMoved>(&input);
        return moved != nullptr && moved->at == ui::Vec2{1, 1};
    });
}

void Hand::press(Command command) {
    if (device_ == Device::mouse) {
        if (command == Command::back) return click({640, 28}, "3");
        return choose(command == Command::menu ? "Menu" : "Undo");
    }
    if (device_ == Device::keyboard) {
        server_.xdotool({"key", "--delay", "2", x_name_of(control_for(command))});
        take_input_until([](const platform::Input& input) {
            return is_a<platform::Keyed>(input) && !std::get<platform::Keyed>(input).is_down;
        });
    } else {
        const std::string name = control_for(command);  // The press may bind it anew.
        hold(name, true);
        hold(name, false);
    }
    if (!way_of(command)) let_time_pass();
}

void Hand::choose(const std::string& name) {
    const std::vector<Spot> spots = app_.top().spots();
    for (std::size_t i = 0; i < spots.size(); ++i) {
        if (spots[i].name.starts_with(name)) return choose(i);
    }
    throw std::runtime_error("the screen has no " + name);
}

void Hand::choose(std::size_t index) {
    const std::vector<Spot> spots = app_.top().spots();
    if (device_ == Device::mouse) return click(spots.at(index).area.centre());
    std::size_t focus = spots.size() - 1;
    while (!spots.at(focus).area.contains(app_.top().pointer())) --focus;
    const auto way = way_between(spots, focus, index);
    if (!way) throw std::runtime_error("no presses lead to " + spots[index].name);
    for (const Command direction : *way) press(direction);
    press(Command::confirm);
}

void Hand::pick(const GridMatch& match, grid::Cell cell) {
    if (device_ == Device::mouse) return click(puppet_.area_of(place_text(cell)).centre());
    grid::Cell at;
    match.state().board.for_each_cell([&](grid::Cell each) {
        if (puppet_.area_of(place_text(each)).contains(app_.top().pointer())) at = each;
    });
    for (int i = std::abs(cell.x - at.x); i > 0; --i)
        press(cell.x > at.x ? Command::right : Command::left);
    for (int i = std::abs(cell.y - at.y); i > 0; --i)
        press(cell.y > at.y ? Command::down : Command::up);
    press(Command::confirm);
}

void Hand::end_turn() {
    const auto once = [&] {
        if (device_ == Device::mouse) return choose(std::size_t{0});
        press(Command::end_turn);
    };
    once();
    if (puppet_.sees("End Anyway")) once();
}

void Hand::give(const GridMatch& match, const grid::Action& action) {
    const auto* move = std::get_if<grid::Move>(&action);
    const auto* attack = std::get_if<grid::Attack>(&action);
    if (move == nullptr && attack == nullptr) return end_turn();
    // With nothing to drop, a key or a button that goes back would open the menu.
    while (puppet_.sees("Attack 1")) press(Command::back);
    const grid::Piece& piece = match.state().get(move != nullptr ? move->id : attack->id);
    pick(match, piece.at);
    if (move != nullptr) return pick(match, move->to);

    const auto& abilities = match.scenario().unit(piece.unit).abilities;
    const auto slot =
        std::find(abilities.begin(), abilities.end(), attack->aim.ability) - abilities.begin();
    if (device_ == Device::mouse) {
        choose("Attack " + std::to_string(slot + 1));
    } else {
        // After a move the first is armed already, and has only to be confirmed if it is the only
        // one.
        const bool is_armed = piece.moved || move_of(match.scenario(), match.state(), piece) == 0;
        const auto presses = is_armed && abilities.size() > 1 ? slot : slot + 1;
        for (int i = 0; i < presses; ++i) press(Command::next_ability);
    }
    pick(match, target_cell(match.scenario(), match.state(), piece, attack->aim));
}

void Hand::pick(const GridlessMatch& match, ui::Vec2 metres, Command command) {
    const ui::Rect arena = puppet_.area_of("Arena");
    const float scale = arena.width / gridless::in_metres(match.scenario().setup.arena.x);
    const ui::Vec2 goal = arena.at(metres.x * scale, metres.y * scale);
    if (device_ == Device::mouse) return click(goal);
    // A tap is half a metre at this scale.
    const ui::Vec2 taps = (goal - app_.top().pointer()) * (2 / scale);
    for (long i = std::abs(std::lround(taps.x)); i > 0; --i)
        press(taps.x > 0 ? Command::right : Command::left);
    for (long i = std::abs(std::lround(taps.y)); i > 0; --i)
        press(taps.y > 0 ? Command::down : Command::up);
    press(command);
}

}  // namespace sortie::testing
