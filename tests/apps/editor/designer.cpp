#include "apps/editor/designer.hpp"

#include <cstdlib>
#include <stdexcept>

#include "editor/draft/drafts.hpp"

namespace sortie::testing {
namespace {

Arguments pointer_to(ui::Vec2 at) {
    return {"mousemove", std::to_string(std::lround(at.x)), std::to_string(std::lround(at.y))};
}

}  // namespace

void Designer::make_pack(const std::string& original) const {
    const Finished made = run_sortie({"new", pack_path(), "--from", original});
    if (made.status != 0) throw std::runtime_error(made.errors);
}

void Designer::open() {
    editor_.reset();
    window_.reset();
    setenv("DISPLAY", server.display().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    window_ = std::move(*platform::Window::open("Sortie", "title/icon"));
    Settings settings;
    settings.end_turn_warning = false;
    editor_ = std::make_unique<editor::Editor>(*window_, open_draft(pack_path()),
                                               folder.path("sortie/drafts"), settings);
    send(pointer_to({640, 20}));
}

std::string Designer::value(const std::string& path) const {
    const Node* node = project().find(keys(path));
    if (node == nullptr) return "absent";
    std::string text = node->text;
    for (std::size_t i = 0; node->type == Node::Type::list && i < node->children.size(); ++i)
        text += (i > 0 ? " " : "") + value(path + "." + std::to_string(i));
    return text;
}

void Designer::let_pass(float seconds) {
    editor_->frame(seconds);
    wait_until("the editor to settle", [&] {
        editor_->frame(0.1F);
        return editor_->has_settled() &&
               (editor_->game() == nullptr || !editor_->game()->top().is_busy());
    });
}

void Designer::send(const Arguments& arguments) {
    EXPECT_TRUE(server.xdotool(arguments));
    let_pass(0.1F);
}

bool Designer::sees(const std::string& spot) const {
    const auto spots = editor_->spots();
    return std::any_of(spots.begin(), spots.end(),
                       [&](const auto& each) { return each.name == spot; });
}

ui::Rect Designer::area_of(const std::string& spot) const {
    std::string names;
    for (const Spot& each : editor_->spots()) {
        if (each.name == spot) return each.area;
        names += " | " + each.name;
    }
    throw std::runtime_error("there is no '" + spot + "' among" + names +
                             "\nThe notice: " + notice());
}

ui::Vec2 Designer::in_arena(ui::Vec2 metres, float width) const {
    const ui::Rect floor = area_of("arena");
    return floor.at(0, 0) + metres * (floor.width / width);
}

void Designer::click(ui::Vec2 at, const char* button) {
    Arguments arguments = pointer_to(at);
    arguments.insert(arguments.end(), {"click", button});
    send(arguments);
}

void Designer::drag(ui::Vec2 from, ui::Vec2 to) {
    // While a button is down the editor never settles, so each step gets a few frames.
    for (const Arguments& step : {pointer_to(from), Arguments{"mousedown", "1"},
                                  pointer_to(lerp(from, to, 0.5F)), pointer_to(to)}) {
        EXPECT_TRUE(server.xdotool(step));
        for (int frame = 0; frame < 3; ++frame) editor_->frame(0.1F);
    }
    send({"mouseup", "1"});
}

void Designer::key(const std::string& keys) { send({"key", keys}); }

void Designer::type(const std::string& spot, const std::string& text) {
    click(spot);
    key("ctrl+a");
    send({"type", "--", text});
    key("Return");
}

void Designer::pick(const std::string& spot, const std::string& choice) {
    click(spot);
    if (!sees("= " + choice)) send({"type", "--", choice});
    click("= " + choice);
}

void Designer::scroll_inspector_to(const std::string& spot) {
    const auto is_clear = [&] { return sees(spot) && area_of(spot).bottom() < 590; };
    for (int turns = 0; turns < 12 && !is_clear(); ++turns) click(ui::Vec2{950, 300}, "5");
}

void Designer::send_event(SDL_Event event) {
    SDL_PushEvent(&event);
    editor_->frame(0.1F);
}

void Designer::ask_to_close() {
    send_event({SDL_QUIT});
    let_pass(0.1F);
}

}  // namespace sortie::testing
