#include "view/menus/dialog.hpp"

#include "base/translation.hpp"
#include "view/menus/menu_screen.hpp"
#include "view/menus/screens.hpp"

namespace sortie {
namespace {

using namespace ui;

class Dialog : public MenuScreen {
public:
    Dialog(Host& host, Verdict message, std::vector<DialogButton> buttons)
        : MenuScreen(host), message_(std::move(message)), buttons_(std::move(buttons)) {}

    bool is_overlay() const override { return true; }

    void handle(const Input& input) override {
        // The key that opens the pause menu closes it too.
        const bool closes = is(input, Command::menu) && buttons_[0].shortcut == Command::back;
        MenuScreen::handle(closes ? Command::back : input);
    }

protected:
    void fill_with(Verdict message, std::vector<DialogButton> buttons) {
        message_ = std::move(message);
        buttons_ = std::move(buttons);
    }

    std::vector<Control> controls() override {
        // The buttons stay put while the box slides in, so that no press misses one.
        const Layout places = layout();
        std::vector<Control> all;
        for (const DialogButton& choice : buttons_) {
            const bool is_main = all.empty();
            const Rect area = places.buttons[all.size()];
            const auto take = [this, &choice] {
                if (!choice.keeps_dialog) host().pop();
                choice.take();
            };
            all.push_back(
                button({area, choice.text, choice.icon, {}, true, is_main}, take, choice.shortcut));
        }
        return all;
    }

private:
    struct Layout {
        Rect box;
        Rect title;
        Rect text;
        std::vector<Rect> buttons;
    };
    Layout layout() const { return is_compact() ? compact_layout() : wide_layout(); }

    Layout wide_layout() const {
        constexpr std::size_t characters_in_a_line = 60;
        std::size_t lines = message_.reason.empty() ? 1 : 0;
        for (const std::string_view line : split_lines(message_.reason))
            lines += width_in_letters(line) / characters_in_a_line + 1;
        const float text =
            12 + line_height(type::body) * static_cast<float>(std::min<std::size_t>(lines, 14));
        const Rect box = Rect::around(frame().size * 0.5F, grown(540),
                                      198 + row_pitch * static_cast<float>(rows()) + text);
        const Rect first{box.x + 24, box.y + 122 + text, box.width - 48, 48};
        Layout all{box,
                   Rect::around(box.at(box.width / 2, 78), first.width, 56),
                   {box.x + 32, box.y + 114, box.width - 64, text},
                   {first}};
        for (std::size_t i = 1; i < buttons_.size(); ++i)
            all.buttons.push_back(minor_area(first, i - 1));
        return all;
    }

    std::vector<Rect> take_buttons(Flow& flow) const {
        const std::size_t count = buttons_.size();
        if (!frame().is_upright()) return flow.take(count, count == 4 ? 250 : 170, touch_size);
        const Rect first = flow.take(50);
        std::vector<Rect> all = flow.take(count - 1, count > 5 ? 140 : 300, touch_size);
        all.insert(all.begin(), first);
        return all;
    }

    /// Upright, the crest stands above the box. Sideways there is no room for it.
    Layout compact_layout() const {
        const bool is_upright = frame().is_upright();
        const Vec2 size = frame().size;
        const float width = std::min(size.x - 20, is_upright ? 420.0F : 600.0F) - 32;
        const float crest = is_upright ? 40 : 0;
        const float title =
            is_upright ? std::max(40.0F, rough_height(message_.title, compact_title, width)) : 40;
        Flow trial({0, 0, width, 0});
        take_buttons(trial);
        const float rest = crest + title + trial.rest().y + 40;
        const float text =
            std::min(rough_height(message_.reason, type::body, width), size.y - 12 - crest - rest);
        const Rect box = Rect::around({size.x / 2, (size.y + crest) / 2}, width + 32, rest + text);
        Flow flow({box.x + 16, box.y + crest + 8, width, 0});
        return {box, flow.take(title), flow.take(text + 6), take_buttons(flow)};
    }

    static constexpr Font compact_title{26, platform::Weight::bold, 18};

    // The buttons after the first stand in one row, or else in pairs.
    static constexpr float row_pitch = 52;
    std::size_t columns() const {
        return buttons_.size() > 4 ? 2 : std::max<std::size_t>(buttons_.size(), 2) - 1;
    }
    std::size_t rows() const { return (buttons_.size() + columns() - 2) / columns(); }
    Rect minor_area(const Rect& first, std::size_t index) const {
        const std::size_t row = index / columns();
        const float top = first.y + 62 + row_pitch * static_cast<float>(row);
        return Frame::column({first.x, top, first.width, 40}, index % columns(), columns());
    }

    void draw_content(Canvas& canvas) const override {
        scrim(canvas, frame().size, 0.62F * presence());
        const Layout places = layout();
        const Vec2 slide{0, 14 * (1 - presence())};
        const Rect box = places.box.moved(slide);
        const Rect title = places.title.moved(slide);
        panel(canvas, box, message_.colour);
        if (is_compact() && !frame().is_upright()) {
            const float width =
                label(canvas, message_.title, title.centre() + Vec2{20, 0},
                      {compact_title, message_.colour, Align::centre, title.width - 40});
            icon(canvas, message_.icon, title.centre() - Vec2{width / 2 + 4, 0}, 30,
                 message_.colour);
        } else {
            draw_crest(canvas, box, message_.icon, message_.colour, presence());
            if (is_compact()) {
                middle_paragraph(canvas, message_.title, title,
                                 {compact_title, message_.colour, Align::centre});
            } else {
                label(canvas, message_.title, title.centre(),
                      {type::display, message_.colour, Align::centre, title.width});
            }
        }
        paragraph(canvas, message_.reason, places.text.moved(slide),
                  {type::body, palette::cream, Align::centre});
    }

    Verdict message_;
    std::vector<DialogButton> buttons_;
};

class PauseMenu final : public Dialog {
public:
    PauseMenu(Host& host, std::function<Pause()> content)
        : Dialog(host, {}, {}), content_(std::move(content)) {}

private:
    std::vector<Control> controls() override {
        auto [note, buttons] = content_();
        buttons.insert(buttons.begin(), {{tr("Resume"), "play", [] {}, Command::back},
                                         {tr("Settings"),
                                          "settings",
                                          [this] { host().push(settings_screen(host())); },
                                          {},
                                          true}});
        fill_with({tr("Paused"), std::move(note), "pause", palette::cream}, std::move(buttons));
        return Dialog::controls();
    }

    std::function<Pause()> content_;
};

}  // namespace

std::unique_ptr<Screen> dialog(Host& host, Verdict message, std::vector<DialogButton> buttons) {
    return std::make_unique<Dialog>(host, std::move(message), std::move(buttons));
}

std::unique_ptr<Screen> question(Host& host, std::string title, std::string text,
                                 DialogButton go_ahead) {
    return dialog(host, {std::move(title), std::move(text), "warning", palette::warning},
                  {{tr("Go back"), "undo", [] {}, Command::back}, std::move(go_ahead)});
}

std::unique_ptr<Screen> pause_menu(Host& host, std::function<Pause()> content) {
    return std::make_unique<PauseMenu>(host, std::move(content));
}

DialogButton title_button(Host& host) {
    return {tr("Title screen"), "home", [&host] { host.open_title(); }};
}

DialogButton share_button(Host& host, const std::string& query, const std::string& game) {
    return {tr("Copy link"), "copy",
            [&host, link = host.link_in(game, query)] { host.browser()->share(link); }};
}

}  // namespace sortie
