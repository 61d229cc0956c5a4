#include "apps/editor/designer.hpp"
#include "base/pick.hpp"
#include "support/draws.hpp"
#include "support/effort.hpp"

namespace sortie::testing {
namespace {

/// Clicks, drags and types at random. `--gtest_shuffle` tries other seeds.
class Monkey : public Designer, public ::testing::WithParamInterface<const char*> {
protected:
    void act() {
        const std::vector<Spot> spots = editor().spots();
        const auto somewhere = [&] {
            const ui::Rect area = sortie::pick(spots, random_).area;
            const auto share = [&] { return static_cast<float>(between(random_, 5, 95)) / 100; };
            return area.at(area.width * share(), area.height * share());
        };
        const int choice = between(random_, 0, 9);
        if (choice < 7) {
            const ui::Vec2 from =
                sees("arena") && one_in(random_, 3)
                    ? in_arena({static_cast<float>(between(random_, 0, 20)), 6}, 20)
                    : somewhere();
            const Uint8 button = one_in(random_, 8) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
            mouse(SDL_MOUSEBUTTONDOWN, button, from);
            const ui::Vec2 to = choice < 2 ? somewhere() : from;
            if (to != from) mouse(SDL_MOUSEBUTTONDOWN, button, to);
            mouse(SDL_MOUSEBUTTONUP, button, to);
        } else if (choice < 9) {
            constexpr std::array texts{"0",  "-1",   "7",  "2,5", "99999999999",
                                       "c3", "%s##", "\"", "é"};
            SDL_Event event{SDL_TEXTINPUT};
            SDL_strlcpy(event.text.text, texts.at(random_.below(texts.size())),
                        sizeof event.text.text);
            send_counted(event);
        } else {
            constexpr std::array keys{SDLK_DELETE, SDLK_ESCAPE, SDLK_RETURN,
                                      SDLK_F5,     SDLK_F6,     SDLK_F8};
            tap(keys.at(random_.below(keys.size())), KMOD_NONE);
        }
    }

    void tap(SDL_Keycode key, Uint16 modifiers) {
        for (const bool is_down : {true, false}) {
            SDL_Event event{is_down ? SDL_KEYDOWN : SDL_KEYUP};
            event.key.state = is_down ? SDL_PRESSED : SDL_RELEASED;
            event.key.keysym = {SDL_GetScancodeFromKey(key), key, modifiers, 0};
            send_counted(event);
        }
    }

    void undo_all() {
        const std::uint64_t sent_at_random = sent;
        tap(SDLK_F7, KMOD_NONE);  // Out of a play-test.
        tap(SDLK_ESCAPE, KMOD_NONE);
        for (int tries = 0; tries < 300 && !project().draft().undo_label().empty(); ++tries)
            tap(SDLK_z, KMOD_LCTRL);
        sent = sent_at_random;
    }

    std::uint64_t sent = 0;

private:
    void send_counted(const SDL_Event& event) {
        ++sent;
        send_event(event);
    }

    void mouse(Uint32 type, Uint8 button, ui::Vec2 at) {
        SDL_Event event{type};
        event.button.button = button;
        event.button.state = type == SDL_MOUSEBUTTONDOWN ? SDL_PRESSED : SDL_RELEASED;
        event.button.x = static_cast<int>(at.x);
        event.button.y = static_cast<int>(at.y);
        send_counted(event);
    }

    Random random_ = Random::derived_from({static_cast<std::uint64_t>(
        GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 0)});
};

TEST_P(Monkey, WhateverItDidCanBeUndoneToTheByte) {
    make_pack(GetParam());
    do {
        open();
        const std::vector<SourceFile> before = project().draft().source().files;
        const std::uint64_t first_revision = project().draft().revision();
        for (int deeds = 0; deeds < 150 || project().draft().revision() == first_revision; ++deeds)
            act();

        undo_all();
        const auto& after = project().draft().source().files;
        ASSERT_EQ(after.size(), before.size());
        for (std::size_t i = 0; i < before.size(); ++i)
            ASSERT_EQ(after[i].text, before[i].text) << "after " << sent << " events";
    } while (sent < effort(0, 50'000));
}

INSTANTIATE_TEST_SUITE_P(Each, Monkey, ::testing::Values("convoy", "frontier"));

}  // namespace
}  // namespace sortie::testing
