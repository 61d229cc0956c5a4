#include "apps/game/title_screen.hpp"

#include "base/translation.hpp"
#include "engine/language.hpp"
#include "run/format/opening.hpp"
#include "view/battle/lessons.hpp"
#include "view/landscape.hpp"
#include "view/menus/battle_card.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/pager.hpp"
#include "view/menus/screens.hpp"
#include "view/progress.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {
namespace {

using namespace ui;

/// What the shipped game's title screen shares with that of a pack's own game.
class Title : public MenuScreen {
public:
    std::optional<audio::Theme> theme() const override { return audio::Theme::title; }

protected:
    Title(Host& host, SavedButtons saved) : MenuScreen(host), saved_(std::move(saved)) {}

    bool has_bar() const override { return false; }

    /// Every button but those of the saved games and Settings.
    virtual void offer_games() = 0;
    /// Lists the buttons, and again whenever the settings, and so perhaps the language, have
    /// changed.
    void refresh_buttons() {
        if (listed_with_ == host().settings()) return;
        listed_with_ = host().settings();
        buttons_ = saved_();
        minor_buttons_.clear();
        offer_games();
        minor_buttons_.push_back(
            {tr("Settings"), "settings", [this] { host().push(settings_screen(host())); }});
    }

    /// From the frame's coordinates to the window's.
    virtual Rect area_around(Vec2 centre, Vec2 size) const = 0;

    void offer_run(std::string text, const std::shared_ptr<const run::World>& world) {
        buttons_.push_back({std::move(text), "flag",
                            [this, world] { host().choose_squad(world, run::fresh_seed()); }});
    }
    void offer_guest(const Pack& guest) {
        buttons_.push_back({tr("Play {game}", {{"game", guest->title()}}), "play",
                            [this, &guest] { host().visit(&guest); }});
    }
    void offer_minor(DialogButton button) { minor_buttons_.push_back(std::move(button)); }
    void offer_lessons() {
        minor_buttons_.push_back(
            {tr("Learn to play"), "learn", [this] { host().show(lessons_screen(host())); }});
    }
    void offer_modes(const RulesetView& view, const Pack& pack) {
        for (const DialogButton& mode : view.modes(host(), pack)) minor_buttons_.push_back(mode);
    }
    bool has_main_buttons() const { return !buttons_.empty(); }
    bool has_only_settings() const { return buttons_.empty() && minor_buttons_.size() == 1; }

    Rect in_row(std::size_t index, std::size_t count, float y, Vec2 size) const {
        const float offset = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
        return area_around({640 + offset * (size.x + 12), y}, size);
    }

    /// The places of the main buttons, the minor ones and the `corner_button`, in that order.
    std::vector<Rect> wide_buttons(float main_y, float main_width, float minor_y) const {
        std::vector<Rect> all;
        all.reserve(buttons_.size() + minor_buttons_.size() + 1);
        for (std::size_t i = 0; i < buttons_.size(); ++i)
            all.push_back(in_row(i, buttons_.size(), main_y, {main_width, 50}));
        for (std::size_t i = 0; i < minor_buttons_.size(); ++i)
            all.push_back(in_row(i, minor_buttons_.size(), minor_y, {180, 40}));
        all.push_back({12, 12, grown(host().is_guest() ? 150 : 104), 36});
        return all;
    }
    /// The same on a compact page.
    std::vector<Rect> take_buttons(Flow& flow) const {
        std::vector<Rect> all = flow.take(buttons_.size(), 280, 52);
        for (const Rect& area : flow.take(minor_buttons_.size() + 1, 146, touch_size))
            all.push_back(area);
        flow.take(4);
        return all;
    }

    std::vector<Control> button_rows(const std::vector<Rect>& places) const {
        std::vector<Control> all;
        all.reserve(places.size());
        for (const DialogButton& each : buttons_)
            all.push_back(button_for(each, places[all.size()], all.empty()));
        for (const DialogButton& each : minor_buttons_)
            all.push_back(button_for(each, places[all.size()]));
        return all;
    }

    /// Quit, or in a browser, which has nothing to quit, Saves.
    Control corner_button(const Rect& area) const {
        if (host().is_guest())
            return button(
                {area, "Sortie", "home"}, [this] { host().visit(nullptr); }, Command::back);
        if (host().browser() != nullptr)
            // TRANSLATORS: A narrow button that opens the saved games.
            return button({area, tr("Saves"), "save"}, [this] { host().open_saves(); });
        return button({area, tr("Quit"), "cross"}, [this] { host().close(); });
    }

    /// The top of a compact page, with some sky around it where the window is upright.
    Rect take_logo(Flow& flow) const {
        const Vec2 middle = flow.take(frame().is_upright() ? 120 : 76).centre();
        return Rect::around(middle + Vec2{0, frame().is_upright() ? 18.0F : 2.0F}, 72 * logo_aspect,
                            72);
    }

    struct Layout {
        Rect logo;
        Rect tagline;
        std::vector<Rect> buttons;
        std::vector<Rect> cards = {};
        std::vector<Rect> headings = {};  ///< One above each pack's cards.
        Vec2 pager = {};
    };

private:
    SavedButtons saved_;
    std::optional<Settings> listed_with_;
    std::vector<DialogButton> buttons_;
    std::vector<DialogButton> minor_buttons_;
};

class ShippedTitle final : public Title {
public:
    ShippedTitle(Host& host, SavedButtons saved, Callback list_own_packs)
        : Title(host, std::move(saved)), list_own_packs_(std::move(list_own_packs)) {
        for (const Pack& pack : host.packs()) add_cards(pack);
    }

private:
    struct Card {
        AnyBattle battle;
        std::size_t pack = 0;
        bool is_campaign =
            false;  ///< It stands for all of its pack's encounters, and shows the last.
        Callback open;
    };

    void offer_games() override {
        offer_lessons();
        for (const Pack& pack : host().packs()) {
            if (const auto world = run::world_of(pack))
                offer_run(tr("New {game} run", {{"game", world->title()}}), world);
            offer_modes(RulesetView::named(pack->ruleset), pack);
        }
        for (const Pack& guest : host().guests()) offer_guest(guest);
        if (list_own_packs_) offer_minor({tr("Your games"), "home", list_own_packs_});
    }

    CampaignCard campaign_of(const Pack& pack) const {
        return RulesetView::named(pack->ruleset).campaign_card(host(), pack);
    }
    static std::string card_title(const Card& card) {
        return card.is_campaign ? tr("Campaign") : card.battle->encounter().title();
    }
    std::string card_text(const Card& card) const {
        return card.is_campaign ? campaign_of(*packs_[card.pack]).description
                                : translated(card.battle->encounter().description);
    }

    void add_cards(const Pack& pack) {
        const std::vector<Labelled> encounters = pack.boards("encounters");
        if (RulesetView::named(pack->ruleset).is_campaign(pack)) {
            cards_.push_back({*open_battle(pack, encounters.back().id, 0), packs_.size(), true,
                              campaign_of(pack).open});
        } else {
            for (const Labelled& encounter : encounters) {
                const AnyBattle battle = *open_battle(pack, encounter.id, 0);
                cards_.push_back({battle, packs_.size(), false,
                                  [&app = host(), battle] { app.open_battle(battle); }});
            }
        }
        packs_.push_back(&pack);
    }

    /// Each pack's cards stand together.
    Rect wide_card(std::size_t index) const {
        constexpr float pack_gap = 16;
        const float gaps = pack_gap * static_cast<float>(packs_.size() - 1);
        return Frame::column(frame().in_frame({16, 428, 1248 - gaps, 276}), index, cards_.size(),
                             10)
            .moved({pack_gap * static_cast<float>(cards_[index].pack), 0});
    }

    Rect area_around(Vec2 centre, Vec2 size) const override {
        return frame().in_frame(Rect::around(centre, size.x, size.y));
    }

    Layout wide_layout() const {
        Layout all{area_around({650, 96}, {496, 112}), area_around({640, 178}, {1'200, 40}),
                   wide_buttons(244, 300, 306)};
        for (std::size_t i = 0; i < cards_.size(); ++i) {
            const Rect card = all.cards.emplace_back(wide_card(i));
            if (i == 0 || cards_[i].pack != cards_[i - 1].pack)
                all.headings.push_back({card.x + 2, card.y - 60, 0, 52});
            all.headings.back().width = card.right() - all.headings.back().x;
        }
        return all;
    }

    Layout layout() const {
        if (!is_compact()) return wide_layout();
        Flow flow(frame().page());
        Layout all{take_logo(flow), flow.take(frame().is_upright() ? 56 : 28), take_buttons(flow)};
        for (std::size_t pack = 0; pack < packs_.size(); ++pack) {
            std::vector<std::string> texts;
            for (const Card& card : cards_) {
                if (card.pack == pack) texts.push_back(card_text(card));
            }
            if (texts.empty()) continue;
            all.headings.push_back(
                flow.take(30 + rough_height(translated((*packs_[pack])->description), type::body,
                                            flow.rest().width)));
            for (const Rect& area : take_battle_cards(flow, texts)) all.cards.push_back(area);
            flow.take(4);
        }
        return all;
    }

    std::vector<Control> controls() override {
        refresh_buttons();
        const Layout places = layout();
        std::vector<Control> all = button_rows(places.buttons);
        for (std::size_t i = 0; i < cards_.size(); ++i)
            all.push_back(hotspot(card_title(cards_[i]), places.cards[i], cards_[i].open, i));
        all.push_back(corner_button(places.buttons.back()));
        return all;
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, frame().size, palette::white, clock());
        begin_page(canvas);
        const Layout places = layout();
        canvas.image("title/logo", places.logo);
        middle_paragraph(
            canvas, tr("Tactics with nothing hidden"), places.tagline,
            {is_compact() ? type::strong : type::heading, palette::cream, Align::centre});
        auto heading = places.headings.begin();
        for (std::size_t i = 0; i < cards_.size(); ++i) {
            if (i == 0 || cards_[i].pack != cards_[i - 1].pack)
                draw_pack_heading(canvas, *packs_[cards_[i].pack], *heading++);
            draw_battle_card(canvas, places.cards[i],
                             {&cards_[i].battle, card_title(cards_[i]), card_text(cards_[i]),
                              digit_cap(i), false, places.cards[i].contains(pointer())},
                             clock());
        }
    }

    void draw_pack_heading(Canvas& canvas, const Pack& pack, const Rect& area) const {
        // On a page that scrolls, it passes over the brightest of the sky.
        if (is_compact()) soft_fill(canvas, rounded(area, 8), 12, palette::ink.faded(0.7F));
        label(canvas, pack->title(), area.at(0, 14),
              {type::heading, palette::amber, Align::left, area.width});
        const TextStyle style{type::body, palette::muted, Align::left, area.width};
        const std::string& text = translated(pack->description);
        is_compact()
            ? paragraph(canvas, text, {area.x, area.y + 30, area.width, area.height - 30}, style)
            : label(canvas, text, area.at(0, 40), style);
    }

    Callback list_own_packs_;
    std::vector<const Pack*> packs_;
    std::vector<Card> cards_;
};

class OwnTitle final : public Title {
public:
    OwnTitle(Host& host, SavedButtons saved, std::size_t focus)
        : Title(host, std::move(saved)),
          pack_(*host.own_pack()),
          encounters_(pack_.boards("encounters")),
          pager_(encounters_.size(), 4, focus) {
        load_page();
    }

private:
    void offer_games() override {
        // TRANSLATORS: A run is one journey of many battles, which ends at the first defeat.
        if (const auto world = run::world_of(pack_)) offer_run(tr("New run"), world);
        if (!pack_.boards("lessons").empty()) offer_lessons();
        if (const RulesetView* view = RulesetView::find(pack_->ruleset)) offer_modes(*view, pack_);
    }

    /// Only this page's battles are opened, as each one's enemies plan when it is.
    void load_page() {
        battles_.clear();
        for (std::size_t i = 0; i < pager_.shown(); ++i)
            battles_.push_back(*open_battle(pack_, encounters_[pager_.first() + i].id, 0));
    }

    /// Without cards, all the rest moves down to the middle.
    Vec2 place(float x, float y) const {
        return frame().in_frame({x, y + (battles_.empty() ? 130.0F : 0.0F), 0, 0}).centre();
    }
    Rect area_around(Vec2 centre, Vec2 size) const override {
        return Rect::around(place(centre.x, centre.y), size.x, size.y);
    }
    const std::string& tagline_text() const {
        const std::string& own = pack_->presentation.tagline;
        return translated(own.empty() ? pack_->description : own);
    }

    Layout layout() const {
        if (is_compact()) {
            std::vector<std::string> texts;
            texts.reserve(battles_.size());
            for (const AnyBattle& battle : battles_)
                texts.push_back(translated(battle->encounter().description));
            Flow flow(frame().page());
            return {take_logo(flow),
                    flow.take(rough_height(tagline_text(), type::lead, flow.rest().width) + 12),
                    take_buttons(flow),
                    take_battle_cards(flow, texts),
                    {},
                    pager_.place_in(flow)};
        }
        Layout all{area_around({640, 98}, {160 * logo_aspect, 160}),
                   area_around({640, 218}, {1'100, 54}),
                   wide_buttons(274, 280, has_main_buttons() ? 334 : 296),
                   {},
                   {},
                   place(640, 392)};
        const float width = battles_.size() > 2 || pager_.has_pages() ? 300 : 400;
        for (std::size_t i = 0; i < battles_.size(); ++i)
            all.cards.push_back(in_row(i, battles_.size(), 562, {width, 284}));
        return all;
    }

    std::vector<Control> controls() override {
        refresh_buttons();
        const Layout places = layout();
        std::vector<Control> all = button_rows(places.buttons);
        for (std::size_t i = 0; i < battles_.size(); ++i) {
            all.push_back(hotspot(
                battles_[i]->encounter().title(), places.cards[i],
                [this, i] { host().open_battle(battles_[i]); }, i));
            all.back().takes_focus =
                !has_main_buttons() && !has_won(host(), battles_[i]->encounter());
        }
        for (const auto& [face, step] : pager_.buttons(frame(), places.pager)) {
            all.push_back(button(face, [this, way = step] {
                pager_.turn(way);
                load_page();
            }));
        }
        all.push_back(corner_button(places.buttons.back()));
        return all;
    }

    void draw_name(Canvas& canvas, const Rect& logo) const {
        const std::string& name = game_title();
        if (is_compact())
            return middle_paragraph(
                canvas, name, logo,
                {{40, platform::Weight::bold, 14}, palette::cream, Align::centre});
        Font font{76, platform::Weight::bold};
        while (font.size > 40 && canvas.text_width(name, font) > 1'000) font.size -= 6;
        if (canvas.text_width(name, font) > 1'000) {
            paragraph(canvas, name, Rect::around(place(640, 116), 1'000, 112),
                      {{40, font.weight, 18}, palette::cream, Align::centre});
        } else {
            label(canvas, name, place(640, 104), {font, palette::cream, Align::centre});
        }
        const Vec2 middle = place(640, 172);
        for (const float side : {-1.0F, 1.0F})
            stroke(canvas, {middle + Vec2{side * 16, 0}, middle + Vec2{side * 170, 0}}, 2,
                   palette::amber);
        fill(canvas,
             {middle + Vec2{0, -6}, middle + Vec2{6, 0}, middle + Vec2{0, 6}, middle + Vec2{-6, 0}},
             palette::amber);
    }

    void draw_tagline(Canvas& canvas, const Rect& area) const {
        const std::string& tagline = tagline_text();
        if (tagline.empty()) return;
        const Font font{type::lead.size + (is_compact() ? 0.0F : 3.0F), platform::Weight::medium,
                        13};
        // A long line crosses the sun, or whatever a pack's own backdrop has there.
        const float width = std::min(canvas.text_width(tagline, font), area.width);
        const float height = std::min(height_of(canvas, tagline, font, area.width), area.height);
        soft_fill(
            canvas,
            rounded(Rect::around(area.at(area.width / 2, height / 2), width + 24, height), 12), 18,
            palette::ink.faded(0.5F));
        paragraph(canvas, tagline, area, {font, palette::cream, Align::centre});
    }

    void draw_content(Canvas& canvas) const override {
        draw_title_backdrop(canvas, frame().size, palette::white, clock());
        begin_page(canvas);
        const Layout places = layout();
        if (platform::has_image("title/own-logo")) {
            canvas.image("title/own-logo", places.logo);
        } else {
            draw_name(canvas, places.logo);
        }
        draw_tagline(canvas, places.tagline);
        pager_.draw(canvas, places.pager);
        for (std::size_t i = 0; i < battles_.size(); ++i) {
            const Labelled& encounter = battles_[i]->encounter();
            draw_battle_card(
                canvas, places.cards[i],
                {&battles_[i], encounter.title(), translated(encounter.description), digit_cap(i),
                 has_won(host(), encounter), places.cards[i].contains(pointer())},
                clock());
        }
        if (!battles_.empty() || !has_only_settings()) return;
        const std::string advice =
            tr("Nothing to play yet. Add an encounter to the pack and save it, "
               "and it appears here.");
        if (!is_compact()) return ui::draw(canvas, Chip{advice}, place(640, 370));
        paragraph(canvas, advice, {frame().page().x, places.pager.y, frame().page().width, 80},
                  {type::body, palette::cream, Align::centre});
    }

    Pack pack_;
    std::vector<Labelled> encounters_;
    Pager pager_;
    std::vector<AnyBattle> battles_;
};

/// The index of the first encounter that has not been won.
std::size_t first_to_win(const Host& host) {
    const std::vector<Labelled> all = host.own_pack()->boards("encounters");
    const auto next = std::find_if(all.begin(), all.end(),
                                   [&](const Labelled& each) { return !has_won(host, each); });
    return next == all.end() ? 0 : static_cast<std::size_t>(next - all.begin());
}

}  // namespace

std::unique_ptr<Screen> title_screen(Host& host, SavedButtons saved,
                                     std::function<void()> list_own_packs) {
    if (host.own_pack() == nullptr)
        return std::make_unique<ShippedTitle>(host, std::move(saved), std::move(list_own_packs));
    return std::make_unique<OwnTitle>(host, std::move(saved), first_to_win(host));
}

}  // namespace sortie
