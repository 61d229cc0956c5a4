#pragma once

#include <functional>
#include <vector>

#include "view/menus/dialog.hpp"
#include "view/menus/frame.hpp"

namespace sortie {

/// A screen that is made of things to press. Keys and pads move the pointer from one to the next,
/// so whatever the mouse can point at or click, they can too.
class MenuScreen : public Screen {
public:
    void lay_out(ui::Vec2 size) final;
    void draw(ui::Canvas& canvas) const final;
    void handle(const Input& input) override;
    void tap(ui::Vec2 at) override;
    void swipe(const platform::Swiped& finger) override;
    void advance(float seconds) override { age_ += seconds; }
    void draw_focus(ui::Canvas& canvas) const override;
    bool is_busy() const override { return false; }
    std::vector<Spot> spots() const final;
    ui::Vec2 pointer() const final { return pointer_; }

protected:
    using Callback = std::function<void()>;

    struct Control {
        ui::Button button;      ///< Its `text` is the control's name.
        Callback press = {};    ///< Without one, it is there to be pointed at.
        bool is_drawn = false;  ///< As a button. If not, the screen draws it.
        std::optional<Command> shortcut = {};
        char digit = 0;
        std::string objection = {};            ///< Why it is not enabled.
        bool takes_focus = false;              ///< When the screen opens, as a primary button does.
        std::function<void(int)> adjust = {};  ///< Takes left and right, as -1 and 1.
        std::function<void(float)> drag = {};  ///< Takes the pointer's x while it is held.
        bool takes_two_taps = false;  ///< Pointing shows what it does, and pressing is final.
        bool is_pinned = false;       ///< It stays put while a compact page scrolls.
    };

    explicit MenuScreen(Host& host) : host_(host) {}

    /// Where two overlap, the later one is on top.
    virtual std::vector<Control> controls() = 0;
    virtual void draw_content(ui::Canvas& canvas) const = 0;
    /// Whether a compact page has pinned controls in `Frame::foot`.
    virtual bool has_foot() const { return false; }
    virtual bool has_bar() const { return true; }
    /// For a compact page that has more to read below its last control.
    virtual float page_bottom() const { return platform::nowhere.y; }

    static Control button(ui::Button face, Callback press, std::optional<Command> shortcut = {}) {
        return {std::move(face), std::move(press), true, shortcut};
    }
    static Control button_for(const DialogButton& choice, const ui::Rect& area,
                              bool is_primary = false) {
        return button({area, choice.text, choice.icon, {}, true, is_primary}, choice.take);
    }
    /// With an `index` below 9, its number key presses it.
    static Control hotspot(std::string name, const ui::Rect& area, Callback press,
                           std::size_t index = 9);
    static Control pinned(Control control) {
        control.is_pinned = true;
        return control;
    }
    Control back_button(Callback press) const;
    /// The dimmed backdrop and the top bar of a menu that fills the window.
    void draw_page(ui::Canvas& canvas, const Heading& heading) const;
    /// All that is drawn after this is on the page that scrolls. `draw_page` calls it.
    void begin_page(ui::Canvas& canvas) const;
    /// A compact top bar has no room for a heading's goal, so the page starts with it.
    void draw_intro(ui::Canvas& canvas, std::string_view text) const;
    Flow below_intro(std::string_view text) const;
    /// Starts a compact page afresh, scrolled that far.
    void scroll_to(float distance);
    /// From the middle of the area's height, where `ui::paragraph` starts at its top.
    static void middle_paragraph(ui::Canvas& canvas, std::string_view text, const ui::Rect& area,
                                 const ui::TextStyle& style);
    /// The number key of a list's item. A compact window shows none.
    ui::Prompt digit_cap(std::size_t index) const;

    bool is_compact() const { return frame_.is_compact(); }
    Host& host() const { return host_; }
    const Frame& frame() const { return frame_; }
    float clock() const { return host_.clock(); }
    /// The seconds since it opened.
    float age() const { return age_; }
    /// How far an overlay has faded in, from 0 to 1.
    float presence() const;
    /// Moves the focus of keys and pads. The mouse stays where it is.
    void focus_on(const ui::Rect& area);
    /// A panel's border, for one that can be chosen.
    ui::Colour border(const ui::Rect& area, bool is_chosen, bool is_enabled = true) const;

private:
    std::optional<std::size_t> pointed() const;
    /// An overlay never does, nor any screen in a wide window.
    bool scrolls(const Control& control) const;
    void scroll_by(float distance);
    void draw_scroll_bar(ui::Canvas& canvas) const;
    void keep_focus();
    void point_at(ui::Vec2 at);
    void step(ui::Vec2 way);
    void click(ui::Vec2 at);
    void press(const Control& control);

    Host& host_;
    Frame frame_;
    std::vector<Control> controls_;  ///< As of the last `lay_out`.
    ui::Vec2 pointer_ = platform::nowhere;
    std::optional<std::size_t> dragged_;
    float most_scroll_ = 0;
    float age_ = 0;
    bool has_mouse_ = false;
    bool is_focus_new_ = false;
};

}  // namespace sortie
