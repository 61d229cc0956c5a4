#include "ui/theme.hpp"

#include <array>

namespace sortie::ui {
namespace {

Look current_look;

template <class T>
struct Alternative {
    T* value;
    T other;
    T usual = *value;

    void choose(bool takes_other) const { *value = takes_other ? other : usual; }
};

}  // namespace

void set_look(const Look& wanted) {
    // These differ in lightness as well as hue, so they stay apart for every kind of dichromat.
    static const std::array<Alternative<Colour>, 7> colours{{
        {&palette::friendly, Colour::hex(0x3d9bff)},
        {&palette::hostile, Colour::hex(0xd4262c)},
        {&palette::threat, Colour::hex(0xc0101e)},
        {&palette::warning, Colour::hex(0xff8a70)},
        {&palette::amber, Colour::hex(0xffe14a)},
        {&palette::aim, Colour::hex(0xffe600)},
        {&palette::good, Colour::hex(0xc8fff4)},
    }};
    static const std::array<Alternative<float>, 6> sizes{{
        {&type::heading.size, 23},
        {&type::strong.size, 19},
        {&type::lead.size, 20},
        {&type::body.size, 17.5F},
        {&type::caption.size, 16.25F},
        {&type::tag.size, 16.25F},
    }};
    for (const auto& each : colours) each.choose(wanted.colour_blind);
    for (const auto& each : sizes) each.choose(wanted.large_text);
    current_look = wanted;
}

const Look& look() { return current_look; }

}  // namespace sortie::ui
