#include "apps/editor/editor.hpp"

#include <imgui_internal.h>

#include "apps/game/font_warnings.hpp"
#include "apps/game/pack_assets.hpp"
#include "base/encoding.hpp"
#include "editor/model/clips.hpp"
#include "engine/language.hpp"

namespace sortie::editor {
namespace {

constexpr float toolbar_height = row_height + 2 * gutter;
constexpr float status_height = 24;
/// Long enough for a tooltip, a dialog's fade and the like.
constexpr float awake_seconds = 0.6F;
/// ImGui takes this many to lay out something new, however slow they are.
constexpr int frames_to_settle = 3;

constexpr std::array zoom_steps{50, 67, 75, 90, 100, 110, 125, 150, 175, 200, 250, 300};

}  // namespace

Editor::Editor(platform::Window& window, Draft draft, std::string recovery_folder,
               const Settings& settings)
    : window_(window),
      gui_(window),
      project_(std::move(draft), std::move(recovery_folder), font_warnings),
      context_(project_, gui_),
      playtest_(window, settings) {
    ui::set_look({settings.large_text, settings.colour_blind, settings.reduced_motion});
    context_.is_flat = settings.flat_view;
    apply_style(gui_);
    follow_pack();
}

Editor::~Editor() {
    window_.set_view(std::nullopt);
    clear_pack_assets(window_);
}

bool Editor::is_at_rest() const {
    const App* game = playtest_.game();
    return quiet_for_ > awake_seconds && frames_owed_ == 0 &&
           (game == nullptr || game->is_at_rest());
}

std::vector<Spot> Editor::spots() const {
    std::vector<Spot> all = context_.widgets.spots();
    for (Spot& spot : all) spot.area = gui_.in_pixels(spot.area);
    if (game() == nullptr) return all;
    const Rect view = gui_.in_pixels(game_view_);
    const float scale = view.width / window_.size().x;
    for (const Spot& spot : game()->top().spots()) {
        const Vec2 centre = view.at(0, 0) + spot.area.centre() * scale;
        all.push_back(
            {spot.name, Rect::around(centre, spot.area.width * scale, spot.area.height * scale)});
    }
    return all;
}

std::vector<platform::Input> Editor::take_commands(const std::vector<platform::Input>& inputs) {
    std::vector<platform::Input> rest;
    for (const platform::Input& input : inputs) {
        const auto* key = std::get_if<platform::Keyed>(&input);
        const bool is_ours =
            key != nullptr && key->is_down && key->device == platform::Device::keyboard;
        const bool is_taken =
            game() != nullptr || ImGui::GetIO().WantTextInput || ImGui::IsAnyMouseDown();
        if (std::holds_alternative<platform::CloseRequested>(input)) {
            ImGui::ClearActiveID();
            playtest_.pause();
            questions_.ask_to_close();
        } else if (const auto command =
                       is_ours ? command_of_key(key->name, is_taken) : std::nullopt) {
            ImGui::ClearActiveID();  // A text box then hands over what was typed.
            commands_.push_back(*command);
        } else if (!questions_.is_asking()) {
            rest.push_back(input);
        }
    }
    return rest;
}

void Editor::draw_panels(const Rect& room) {
    const PanelLayout::Areas areas = panels_.share(room);
    begin_card("browser", areas.browser, {6, 8});
    browser_.draw(context_);
    ImGui::EndChild();
    begin_card("inspector", areas.inspector);
    inspector_.draw(context_);
    ImGui::EndChild();
    if (!context_.asked_area.empty() && drawer_.takes_stage()) drawer_.tab = Drawer::Tab::faults;
    begin_card("drawer", areas.drawer, {8, 8});
    preview_ = drawer_.draw(context_, playtest_.played(context_));
    preview_.is_flat = context_.is_flat;
    ImGui::EndChild();

    begin_card("stage", areas.stage, {8, 8});
    if (context_.asked_place) source_.go_to(*std::exchange(context_.asked_place, std::nullopt));
    if (context_.shows_text) {
        source_.draw(context_);
    } else {
        const Stage::Reply reply = stage_.draw(context_, preview_);
        if (reply.leaves_preview) drawer_.tab = Drawer::Tab::faults;
        if (reply.alternative) drawer_.show_alternative(*reply.alternative);
    }
    ImGui::EndChild();
}

void Editor::lay_out() {
    const Vec2 size = vec(ImGui::GetIO().DisplaySize);
    const bool was_asking = questions_.is_asking();
    context_.widgets.begin_frame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(im(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gutter, gutter});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar(3);
    const auto cover = [&](float top, float bottom) {
        ImGui::GetBackgroundDrawList()->AddRectFilled({0, top}, {size.x, bottom},
                                                      packed(palette::ink));
    };
    cover(0, game() != nullptr ? game_view_.y : game_view_.bottom());
    cover(game_view_.bottom(), size.y);
    if (const auto command = draw_toolbar(context_, playtest_)) commands_.push_back(*command);
    if (game() == nullptr)
        draw_panels({gutter, game_view_.y, size.x - 2 * gutter, game_view_.height});
    draw_status(context_, {2 * gutter, game_view_.bottom(), size.x - 4 * gutter, status_height});
    questions_.draw(context_, was_asking && std::count(commands_.begin(), commands_.end(),
                                                       EditorCommand::escape) > 0);
    if (was_asking) commands_.clear();
    ImGui::End();
}

void Editor::play(bool is_whole_game) {
    window_.set_view(gui_.in_pixels(game_view_));
    if (!context_.went_well(playtest_.start(context_, is_whole_game)) && !project_.is_sound())
        drawer_.tab = Drawer::Tab::faults;
}

void Editor::stop_playing(std::optional<Drawer::Tab> tab) {
    playtest_.pause();
    drawer_.tab = tab.value_or(drawer_.tab);
    if (tab) context_.shows_text = false;
}

BoardTools* Editor::shown_tools() const {
    return context_.shows_text || preview_.plan.has_value() ? nullptr : stage_.tools();
}

bool Editor::copy_selection() {
    const auto cells =
        shown_tools() != nullptr ? shown_tools()->copy_marked(context_) : std::nullopt;
    return context_.copy(cells ? cells : model::clip_of(project_.root(), context_.selection()));
}

void Editor::remove_selection() {
    if (shown_tools() == nullptr || !shown_tools()->clear_marked(context_))
        context_.remove(context_.selection());
}

void Editor::paste() {
    const char* copied = ImGui::GetClipboardText();
    const auto clip = parse_toml(normalised_text(copied != nullptr ? copied : ""), "clipboard");
    if (!clip) {
        context_.went_well(Error{"bad-paste", "the clipboard holds no part of a pack"});
    } else if (!context_.board().empty() && stage_.tools() != nullptr &&
               stage_.tools()->take_clip(*clip)) {
        context_.shows_text = false;
        if (drawer_.takes_stage()) drawer_.tab = Drawer::Tab::faults;
        context_.select(context_.board());
    } else {
        context_.edit_and_select("paste", [copy = *clip, at = context_.selection()](Draft& draft) {
            return model::paste(draft, copy, at);
        });
    }
}

void Editor::set_zoom(int percent) {
    gui_.zoom =
        static_cast<float>(std::clamp(percent, zoom_steps.front(), zoom_steps.back())) / 100;
}

void Editor::step_zoom(int way) {
    // In a small window, several steps may all come out at the largest size that fits.
    const float scale = gui_.scale_at(gui_.zoom);
    std::optional<int> next = way == 0 ? std::optional(100) : std::nullopt;
    for (const int step : zoom_steps) {
        const float other = gui_.scale_at(static_cast<float>(step) / 100);
        if ((way > 0 && other > scale && !next) || (way < 0 && other < scale)) next = step;
    }
    if (!next)
        return context_.tell(way > 0 ? "this is the largest size that the window has room for"
                                     : "this is the smallest size");
    set_zoom(*next);
    context_.tell("zoom " + std::to_string(*next) + "%; Ctrl+0 resets it");
}

void Editor::execute(EditorCommand command) {
    using Tab = Drawer::Tab;
    switch (command) {
        case EditorCommand::save: return questions_.save(context_);
        case EditorCommand::undo:
            project_.finish_step();
            if (const std::string label = project_.draft().undo_label(); project_.undo())
                context_.tell("undid: " + label);
            return;
        case EditorCommand::redo:
            if (const std::string label = project_.draft().redo_label(); project_.redo())
                context_.tell("redid: " + label);
            return;
        case EditorCommand::duplicate: return context_.duplicate(context_.selection());
        case EditorCommand::remove: return remove_selection();
        case EditorCommand::copy: return static_cast<void>(copy_selection());
        case EditorCommand::cut: return copy_selection() ? remove_selection() : void();
        case EditorCommand::paste: return paste();
        case EditorCommand::select_all:
            if (shown_tools() != nullptr) shown_tools()->mark_all(context_);
            return;
        case EditorCommand::view: context_.is_flat = !context_.is_flat; return;
        case EditorCommand::zoom_in: return step_zoom(1);
        case EditorCommand::zoom_out: return step_zoom(-1);
        case EditorCommand::zoom_reset: return step_zoom(0);
        case EditorCommand::text:
            context_.shows_text = !context_.shows_text;
            if (const Node* node = project_.find(context_.selection())) source_.go_to(node->place);
            return;
        case EditorCommand::play: return game() != nullptr ? stop_playing() : play(false);
        case EditorCommand::play_all: return play(true);
        case EditorCommand::resume: return playtest_.resume();
        case EditorCommand::why:
            return drawer_.tab == Tab::why && playtest_.can_resume(context_)
                       ? playtest_.resume()
                       : stop_playing(Tab::why);
        case EditorCommand::solve: return stop_playing(Tab::solver);
        case EditorCommand::step_back: return drawer_.step(-1);
        case EditorCommand::step_on: return drawer_.step(1);
        case EditorCommand::record:
            stop_playing(Tab::checks);
            return context_.edit_and_select("record a check", [this](Draft& draft) {
                return playtest_.record(draft, project_.reading()->pack);
            });
        case EditorCommand::escape:
            if (drawer_.takes_stage()) drawer_.tab = Tab::faults;
            ImGui::ClosePopupsOverWindow(nullptr, false);
            if (stage_.tools() != nullptr) stage_.tools()->put_tool_down();
            return;
    }
}

void Editor::follow_pack() {
    if (game() == nullptr &&
        std::exchange(assets_from_, project_.reading()) != project_.reading()) {
        apply_pack_assets(window_, assets_from_->pack);
        use_language("en", {{}, assets_from_->pack});
    }
    const std::string title = (project_.draft().is_dirty() ? "• " : "") +
                              model::text_in(&project_.root(), "name") + " – Sortie editor";
    if (std::exchange(title_, title) != title) window_.set_title(title);
}

void Editor::frame(float seconds) {
    const std::vector<platform::Input> inputs = gui_.take_input();
    const auto news = project_.advance(seconds);
    if (news) context_.tell(*news);
    for (const std::string& path : window_.take_dropped_files()) {
        playtest_.pause();
        questions_.files().offer(context_, path);
    }
    context_.settle();
    quiet_for_ += seconds;
    if (!inputs.empty() || news || project_.is_busy() || drawer_.is_busy() ||
        ImGui::IsAnyMouseDown() || questions_.has_news(context_)) {
        quiet_for_ = 0;
        frames_owed_ = frames_to_settle;
    }
    context_.clock += seconds;
    if (is_at_rest()) return;
    frames_owed_ = std::max(frames_owed_ - 1, 0);

    gui_.begin_frame(seconds);
    const Vec2 size = vec(ImGui::GetIO().DisplaySize);
    game_view_ = {0, toolbar_height, size.x,
                  std::max(size.y - toolbar_height - status_height, 1.0F)};
    window_.set_view(gui_.in_pixels(game_view_));
    playtest_.run(seconds, take_commands(inputs));
    lay_out();
    const App* playing = game();
    playing != nullptr ? gui_.draw([playing](ui::Canvas& canvas) { playing->draw(canvas); })
                       : gui_.draw();
    window_.show_frame();

    context_.end_frame();
    for (const EditorCommand command : std::exchange(commands_, {})) execute(command);
    context_.settle();
    if (!ImGui::IsAnyItemActive()) project_.finish_step();
    follow_pack();
}

}  // namespace sortie::editor
