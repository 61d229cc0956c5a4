#include "game/title_screen.hpp"

#include "api/run.hpp"
#include "formats/pack_files.hpp"
#include "game/backdrop.hpp"
#include "game/grid/board_painter.hpp"
#include "game/gridless/arena_painter.hpp"

namespace sortie::game {
namespace {

using namespace ui;

constexpr float card_height = 270;
constexpr float picture_height = 180;
constexpr Button quit_button{title_quit_area, "Quit", "cross", ""};

const Labelled& encounter_of(const api::Battle& battle) {
    return std::visit([](const auto& match) -> const Labelled& { return match.scenario().setup; },
                      battle);
}

}  // namespace

Rect title_card_area(Vec2 size, std::size_t index, std::size_t count, std::size_t group,
                     std::size_t groups) {
    constexpr float row_width = 1184;
    constexpr float gap = 16;
    constexpr float group_gap = 32;
    const float pitch =
        (row_width + gap - group_gap * static_cast<float>(groups - 1)) / static_cast<float>(count);
    return {(size.x - row_width) / 2 + pitch * static_cast<float>(index) +
                group_gap * static_cast<float>(group),
            size.y / 2 + 56, pitch - gap, card_height};
}

Rect title_button_area(Vec2 size, std::size_t index, std::size_t count) {
    const float offset = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
    return Rect::around({size.x / 2 + offset * 316, size.y / 2 - 104}, 300, 50);
}

TitleScreen::TitleScreen(Host& host, const std::optional<api::Battle>& unfinished,
                         const run::Run* run)
    : host_(host) {
    if (run != nullptr) {
        const std::string& region = run->world().campaign.regions[run->journey().region].title();
        ways_.push_back({"Continue: " + region, "end-turn", [&host] { host.show_run(); }});
    }
    for (const std::string& name : formats::shipped_pack_names()) {
        const formats::Pack pack = formats::shipped_pack(name);
        if (const auto world = formats::world_of(pack))
            ways_.push_back({"New " + world->title() + " run", "flag",
                             [&host, world] { host.open_muster(world, api::fresh_seed()); }});
        std::visit(
            [&](const auto& each) {
                for (const auto& encounter : each.encounters)
                    cards_.push_back({*api::open_battle(pack, encounter.id, 0), packs_.size()});
                packs_.push_back(static_cast<const Labelled&>(each));
            },
            pack);
    }
    if (unfinished)
        ways_.push_back({"Back to " + encounter_of(*unfinished).title(), "undo",
                         [&host, battle = *unfinished] { host.open_battle(battle); }});
}

void TitleScreen::lay_out(Vec2 size) {
    size_ = size;
    for (std::size_t i = 0; i < cards_.size(); ++i)
        cards_[i].area = title_card_area(size, i, cards_.size(), cards_[i].pack, packs_.size());
}

Button TitleScreen::button_for(std::size_t way) const {
    return {title_button_area(size_, way, ways_.size()),
            ways_[way].text,
            ways_[way].icon,
            "",
            true,
            way == 0};
}

void TitleScreen::handle(const platform::Input& input) {
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) pointer_ = moved->at;
    const auto* click = std::get_if<platform::Clicked>(&input);
    const auto* press = std::get_if<platform::KeyPressed>(&input);
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        const bool is_chosen = click != nullptr
                                   ? cards_[i].area.contains(click->at)
                                   : press != nullptr && press->key - '1' == static_cast<int>(i);
        if (is_chosen) host_.open_battle(cards_[i].battle);
    }
    for (std::size_t i = 0; i < ways_.size(); ++i) {
        if (click != nullptr ? button_for(i).is_under(click->at)
                             : i == 0 && press != nullptr && press->key == '\r')
            ways_[i].take();
    }
    if (click == nullptr) return;
    if (quit_button.is_under(click->at)) host_.close();
}

void TitleScreen::advance(float seconds) {
    clock_ += seconds;
    for (Card& card : cards_) {
        card.lift = std::clamp(card.lift + seconds * (card.area.contains(pointer_) ? 8.0F : -8.0F),
                               0.0F, 1.0F);
    }
}

void TitleScreen::draw(Canvas& canvas) const {
    draw_backdrop(canvas, size_, palette::white);
    const Vec2 middle = size_ * 0.5F;
    canvas.image("title/logo", Rect::around(middle + Vec2{10, -256}, 496, 112));
    label(canvas, "Tactics with nothing hidden", middle + Vec2{0, -172},
          {type::heading, palette::cream, Align::centre});
    for (std::size_t i = 0; i < ways_.size(); ++i) ui::draw(canvas, button_for(i), pointer_);
    ui::draw(canvas, quit_button, pointer_);
    for (std::size_t i = 0; i < packs_.size(); ++i) draw_pack_heading(canvas, i);
    for (std::size_t i = 0; i < cards_.size(); ++i) draw_card(canvas, i);
}

void TitleScreen::draw_pack_heading(Canvas& canvas, std::size_t pack) const {
    std::optional<Rect> span;
    for (const Card& card : cards_) {
        if (card.pack != pack) continue;
        if (!span) span = card.area;
        span->width = card.area.right() - span->x;
    }
    if (!span) return;
    label(canvas, packs_[pack].title(), span->at(2, -46),
          {type::heading, palette::amber, Align::left, span->width});
    label(canvas, packs_[pack].description, span->at(2, -21),
          {type::body, palette::muted, Align::left, span->width});
}

void TitleScreen::draw_card(Canvas& canvas, std::size_t index) const {
    const Card& card = cards_[index];
    const Rect area = card.area.moved({0, -4 * card.lift});
    panel(canvas, area, palette::rule.faded(0.6F).toward(palette::amber, card.lift));
    const Rect picture = Rect{area.x, area.y, area.width, picture_height + 8}.inset(8);
    fill(canvas, platform::rounded(picture, 5), palette::ink,
         palette::ink.toward(palette::cliff, 0.25F));
    canvas.clip_to(picture);
    std::visit(
        [&](const auto& match) {
            draw_miniature(canvas, match.scenario(), match.state(), picture, clock_);
        },
        card.battle);
    canvas.clip_to(std::nullopt);

    const Labelled& encounter = encounter_of(card.battle);
    label(canvas, encounter.title(), area.at(14, picture_height + 22),
          {type::strong, palette::cream, Align::left, area.width - 60});
    key_cap(canvas, std::to_string(index + 1), area.at(area.width - 14, picture_height + 22),
            palette::muted);
    paragraph(canvas, encounter.description,
              {area.x + 14, area.y + picture_height + 38, area.width - 28, 42},
              {type::body, palette::muted});
}

}  // namespace sortie::game
