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
        const Rect at_rest = Rect::around(frame().size * 0.5F, box().width, box().height);
        const Rect first{at_rest.x + 24, at_rest.y + 122 + text_height(), at_rest.width - 48, 48};
        std::vector<Control> all;
        for (const DialogButton& choice : buttons_) {
            const bool is_main = all.empty();
            const Rect area = is_main ? first : minor_area(first, all.size() - 1);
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
    float text_height() const {
        constexpr std::size_t characters_in_a_line = 60;
        std::size_t lines = message_.reason.empty() ? 1 : 0;
        for (const std::string_view line : split_lines(message_.reason))
            lines += width_in_letters(line) / characters_in_a_line + 1;
        return 12 + line_height(type::body) * static_cast<float>(std::min<std::size_t>(lines, 14));
    }
    Rect box() const {
        return Rect::around(frame().size * 0.5F + Vec2{0, 14 * (1 - presence())}, grown(540),
                            198 + row_pitch * static_cast<float>(rows()) + text_height());
    }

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
        const Rect area = box();
        panel(canvas, area, message_.colour);
        draw_crest(canvas, area, message_.icon, message_.colour, presence());
        label(canvas, message_.title, area.at(area.width / 2, 78),
              {type::display, message_.colour, Align::centre, area.width - 48});
        paragraph(canvas, message_.reason,
                  {area.x + 32, area.y + 114, area.width - 64, text_height()},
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
