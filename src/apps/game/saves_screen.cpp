#include "apps/game/saves_screen.hpp"

#include "base/translation.hpp"
#include "engine/language.hpp"
#include "run/format/link.hpp"
#include "run/view/cards.hpp"
#include "storage/saves/games.hpp"
#include "view/menus/battle_card.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/pager.hpp"

namespace sortie {
namespace {

using namespace ui;

constexpr std::size_t games_on_a_page = 5;

/// The board as it stands, or between a run's battles its squad.
void draw_thumbnail(Canvas& canvas, const Game& game, const Rect& area, float clock) {
    const auto battle = battle_in(game);
    battle ? draw_battle_miniature(canvas, *battle, area, clock)
           : draw_squad(canvas, std::get<run::Run>(game), area);
}

class SavesScreen final : public MenuScreen {
public:
    SavesScreen(Host& host, std::vector<ListedGame> games, std::vector<DialogButton> extras)
        : MenuScreen(host),
          games_(std::move(games)),
          extras_(std::move(extras)),
          pager_(games_.size(), games_on_a_page, 0) {}

    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

private:
    const ListedGame& shown(std::size_t place) const { return games_[pager_.first() + place]; }
    static const Game* game_of(const ListedGame& listed) {
        return listed.content && *listed.content ? &(*listed.content)->game : nullptr;
    }
    static Summary summary_of(const ListedGame& listed) {
        if (const Game* game = game_of(listed)) return sortie::summary_of(*game);
        return {tr("This one cannot be opened"),
                listed.content ? listed.content->error().message : ""};
    }

    static std::string intro() { return tr("Every game is saved as you play."); }

    /// A compact row has its words beside its picture, and its buttons under both.
    std::vector<Rect> take_rows(Flow& flow) const {
        constexpr float least_width = 300;
        const float width = Flow(flow).take(pager_.shown() + 1, least_width, 0).front().width - 124;
        float words = 84;
        for (std::size_t i = 0; i < pager_.shown(); ++i) {
            const Summary summary = summary_of(shown(i));
            words = std::max(words, rough_height(summary.title, type::strong, width) +
                                        rough_height(summary.progress, type::body, width) +
                                        rough_height(played_text(i), type::caption, width) + 8);
        }
        return flow.take(pager_.shown(), least_width, words + touch_size + 24);
    }
    Flow below_rows() const {
        Flow flow = below_intro(intro());
        if (take_rows(flow).empty()) flow.take(120);
        return flow;
    }
    Rect row(std::size_t place) const {
        if (Flow flow = below_intro(intro()); is_compact()) return take_rows(flow)[place];
        return Frame::row(frame().in_frame({40, 72, 1200, 522}), place, games_on_a_page, 8);
    }
    Vec2 pager_place() const {
        if (Flow flow = below_rows(); is_compact()) return pager_.place_in(flow);
        return frame().in_frame({640, 622, 0, 0}).centre();
    }
    /// Of a row's buttons, from the right.
    Rect button_area(std::size_t place, std::size_t column, std::size_t line = 0,
                     std::size_t lines = 1) const {
        if (is_compact()) {
            const Rect inside = row(place).inset(8);
            const auto before = static_cast<float>(column + line);
            return {inside.right() - touch_size - (touch_size + 8) * before,
                    inside.bottom() - touch_size - 2, touch_size, touch_size};
        }
        const float width = grown(132);
        const Rect area = row(place).inset(lines > 1 ? 9 : 25);
        const float right = row(place).right() - 12 - (width + 8) * static_cast<float>(column);
        return Frame::row({right - width, area.y, width, area.height}, line, lines, 6);
    }
    Rect continue_area(std::size_t place) const {
        const bool has_browser = host().browser() != nullptr;
        if (!is_compact()) return button_area(place, has_browser ? 2 : 1);
        const Rect next = button_area(place, has_browser ? 2 : 0);
        return {row(place).x + 8, next.y, next.x - row(place).x - 16, next.height};
    }
    Rect extra_area(std::size_t index) const {
        Flow flow = below_rows();
        pager_.place_in(flow);
        if (is_compact()) return flow.take(extras_.size(), 160, touch_size)[index];
        const float width = 280 * static_cast<float>(extras_.size());
        return Frame::column(frame().in_frame({640 - width / 2, 660, width, 44}), index,
                             extras_.size());
    }

    void ask_to_delete(std::size_t index) {
        const Summary summary = summary_of(games_[index]);
        const auto remove = [this, index] {
            if (!host().delete_game(games_[index].saved)) return;
            games_.erase(games_.begin() + static_cast<std::ptrdiff_t>(index));
            pager_ = {games_.size(), games_on_a_page, std::min(index, games_.size() - 1)};
        };
        host().push(question(host(), tr("Delete this game?"),

                             // TRANSLATORS: {progress} says how far the saved game has got.
                             tr("{title}. {progress}. It cannot be got back.",
                                {{"title", summary.title}, {"progress", summary.progress}}),
                             {tr("Delete it"), "bin", remove}));
    }

    void add_row(std::vector<Control>& all, std::size_t place) {
        const std::size_t index = pager_.first() + place;
        const ListedGame& listed = games_[index];
        const Game* game = game_of(listed);
        Browser* page = host().browser();
        const std::string text = game != nullptr && is_over(*game) ? tr("See it") : tr("Continue");
        all.push_back(button({continue_area(place), text, "play", {}, game != nullptr, place == 0},
                             [this, index] { host().continue_game(games_[index].saved); }));
        if (page != nullptr && game != nullptr) {
            const auto* run = std::get_if<run::Run>(game);
            all.push_back(
                button({button_area(place, 1, 0, run != nullptr ? 2 : 1), tr("Download"), "down"},
                       [this, &listed, game] { download(host(), listed.saved.name(), *game); }));
            if (run != nullptr) {
                const DialogButton share =
                    share_button(host(), run::link_text(run::RunSeed{run->journey().seed}),
                                 run->world().written_title());
                all.push_back(button_for(share, button_area(place, 1, 1, 2)));
            }
        }
        all.push_back(button({button_area(place, 0), tr("Delete"), "bin"},
                             [this, index] { ask_to_delete(index); }));
    }

    std::vector<Control> controls() override {
        for (std::size_t i = 0; i < pager_.shown(); ++i) {
            ListedGame& listed = games_[pager_.first() + i];
            if (!listed.content) listed.content = listed.saved.open();
        }
        std::vector<Control> all;
        for (std::size_t i = 0; i < pager_.shown(); ++i) add_row(all, i);
        for (const auto& [face, step] : pager_.buttons(frame(), pager_place()))
            all.push_back(button(face, [this, way = step] {
                pager_.turn(way);
                scroll_to(0);
            }));
        for (std::size_t i = 0; i < extras_.size(); ++i)
            all.push_back(button_for(extras_[i], extra_area(i)));
        all.push_back(back_button([this] { host().open_title(); }));
        return all;
    }

    void draw_row(Canvas& canvas, std::size_t place) const {
        const Rect area = row(place);
        const Game* game = game_of(shown(place));
        panel(canvas, area, border(area, false));
        const Rect picture{area.x + 6, area.y + 6, is_compact() ? 100.0F : 156.0F,
                           area.height - (is_compact() ? 24 + touch_size : 12)};
        fill(canvas, platform::rounded(picture, 5), palette::ink,
             palette::ink.toward(palette::cliff, 0.25F));
        canvas.clip_to(picture);
        game != nullptr ? draw_thumbnail(canvas, *game, picture, clock())
                        : icon(canvas, "warning", picture.centre(), 40, palette::warning);
        canvas.clip_to(std::nullopt);
        const Summary summary = summary_of(shown(place));
        const std::array<std::pair<std::string, TextStyle>, 3> lines{
            {{summary.title, {is_compact() ? type::strong : type::heading, palette::cream}},
             {as_sentence(summary.progress),
              {type::body, game != nullptr ? palette::amber : palette::warning}},
             {played_text(place), {type::caption, palette::muted}}}};
        Vec2 at = picture.at(picture.width + (is_compact() ? 10.0F : 16.0F), is_compact() ? 2 : 16);
        for (auto [text, style] : lines) {
            if (is_compact()) {
                at.y += 3 + paragraph(
                                canvas, text,
                                {at.x, at.y, area.right() - 8 - at.x, picture.bottom() + 4 - at.y},
                                style);
            } else {
                style.max_width = continue_area(place).x - 12 - at.x;
                label(canvas, text, at, style);
                at.y += 27;
            }
        }
    }

    std::string played_text(std::size_t place) const {
        const SavedGame& saved = shown(place).saved;
        if (host().own_pack() != nullptr || saved.home.pack_title.empty())
            return tr("Played {when}", {{"when", saved.age_text()}});
        // TRANSLATORS: {when} is such as "2 days ago" or "just now".
        return tr("Played {when}, in {game}",
                  {{"when", saved.age_text()}, {"game", translated(saved.home.pack_title)}});
    }

    void draw_content(Canvas& canvas) const override {
        draw_page(canvas, {game_title(), intro(), tr("Saved games")});
        draw_intro(canvas, intro());
        for (std::size_t i = 0; i < pager_.shown(); ++i) draw_row(canvas, i);
        pager_.draw(canvas, pager_place());
        if (games_.empty())
            ui::draw(canvas, Chip{tr("No run or battle is under way.")},
                     is_compact() ? below_intro(intro()).take(120).centre() : row(2).centre());
    }

    std::vector<ListedGame> games_;
    std::vector<DialogButton> extras_;
    Pager pager_;
};

}  // namespace

std::unique_ptr<Screen> saves_screen(Host& host, std::vector<ListedGame> games,
                                     std::vector<DialogButton> extras) {
    return std::make_unique<SavesScreen>(host, std::move(games), std::move(extras));
}

void download(Host& host, const std::string& name, const Game& game) {
    const auto text = std::visit([](const auto& each) { return save_text(each); }, game);
    text ? host.browser()->download(name + ".json", *text) : host.notify(text.error().message);
}

}  // namespace sortie
