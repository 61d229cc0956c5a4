#include <cstdlib>

#include <SDL.h>
#include <gmock/gmock.h>

#include "apps/game/x_server.hpp"
#include "platform/window.hpp"
#include "view/controls.hpp"

// Real X events, from keyboards of other countries.

namespace sortie::testing {
namespace {

class KeyboardLayout : public ::testing::Test {
protected:
    // X's numbers for keys, by what the US layout has there.
    static constexpr const char* us_q = "24";
    static constexpr const char* us_w = "25";
    static constexpr const char* us_y = "29";
    static constexpr const char* us_z = "52";
    static constexpr const char* us_1 = "10";
    static constexpr const char* us_6 = "15";
    static constexpr const char* us_0 = "19";
    static constexpr const char* left_shift = "50";

    void use(const std::string& layout) {
        window_.reset();
        server_.set_layout(layout);
        setenv("DISPLAY", server_.display().c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        window_ = std::move(*platform::Window::open("Sortie", "title/icon"));
        server_.wait_for_window("^Sortie$");
    }

    /// What the last of these keys means, when they are pressed together.
    template <class Meaning>
    std::optional<Meaning> press(const Arguments& keys, InputMode input_mode = InputMode::steps) {
        Arguments words{"mousemove", "640", "360"};
        for (const std::string& key : keys) words.insert(words.end(), {"keydown", key});
        for (const std::string& key : keys) words.insert(words.end(), {"keyup", key});
        EXPECT_TRUE(server_.xdotool(words));
        std::optional<Input> meant;
        std::size_t released = 0;
        wait_until("the keys", [&] {
            while (const auto input = window_->poll()) {
                const auto* key = std::get_if<platform::Keyed>(&*input);
                if (key == nullptr) continue;
                const auto meaning = controls_.translate(*input, input_mode);
                if (key->is_down) meant = meaning;
                released += key->is_down ? 0 : 1;
            }
            return released == keys.size();
        });
        const auto* found = meant ? std::get_if<Meaning>(&*meant) : nullptr;
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }

    char digit_of(const Arguments& keys) {
        const auto [digit] = press<Typed>(keys).value_or(Typed{'?'});
        return digit;
    }

    Settings settings;

private:
    XServer server_;
    std::unique_ptr<platform::Window> window_;
    Controls controls_{settings};
};

TEST_F(KeyboardLayout, WithNoLatinLettersHasThemWhereTheUsOneDoes) {
    for (const std::string layout : {"ru", "gr", "il"}) {
        use(layout);
        EXPECT_EQ(press<Command>({us_z}), Command::undo) << layout;
        EXPECT_EQ(press<Command>({us_q}), Command::previous_unit) << layout;
        EXPECT_EQ(press<platform::Keyed>({us_y}, InputMode::raw).value().name, "Y") << layout;
    }
}

TEST_F(KeyboardLayout, KeepsABindingThatWasStoredUnderItsOwnLetter) {
    use("ru");
    settings.keyboard.bind(Command::hint, "я");
    EXPECT_EQ(press<Command>({us_z}), Command::hint);
}

TEST_F(KeyboardLayout, GermanHasZWhereItIsPrintedAndEqualsOverTheZero) {
    use("de");
    EXPECT_EQ(press<Command>({us_y}), Command::undo);
    EXPECT_EQ(press<Command>({left_shift, us_0}), Command::zoom_in);
    EXPECT_EQ(digit_of({us_0}), '0');
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
}

TEST_F(KeyboardLayout, FrenchHasMinusUnderTheSix) {
    use("fr");
    EXPECT_EQ(press<Command>({us_w}), Command::undo);
    EXPECT_EQ(press<Command>({us_6}), Command::zoom_out);
    EXPECT_EQ(digit_of({left_shift, us_6}), '6');
    EXPECT_EQ(digit_of({us_1}), '1');
    settings.keyboard.bind(Command::hint, "6");
    EXPECT_EQ(press<Command>({us_6}), Command::hint);
}

}  // namespace
}  // namespace sortie::testing
