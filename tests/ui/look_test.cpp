#include <array>

#include <gmock/gmock.h>

#include "ui/legibility.hpp"

namespace sortie::testing {
namespace {

using platform::Mark;
using ::testing::ElementsAre;

TEST(TextFaults, AreFoundForEachWayThatTextGoesWrong) {
    const Mark word{Mark::Kind::text, {10, 10, 50, 14}, "word"};
    const auto faults = [](const std::vector<Mark>& marks) {
        return ui::text_faults(marks, {100, 100});
    };
    const auto box = [](ui::Rect area) { return Mark{Mark::Kind::box, area}; };
    const Mark other{Mark::Kind::text, {50, 16, 30, 14}, "other"};
    EXPECT_THAT(faults({box({0, 0, 70, 30}), word}), ElementsAre());
    EXPECT_THAT(faults({word, other}), ElementsAre("'other' overlaps 'word'"));
    EXPECT_THAT(faults({word, {Mark::Kind::layer}, other}), ElementsAre());
    EXPECT_THAT(faults({box({0, 0, 50, 30}), word}), ElementsAre("'word' leaves its box"));
    EXPECT_THAT(faults({word, box({50, 0, 50, 30})}), ElementsAre("'word' is under a box"));
    EXPECT_THAT(faults({{Mark::Kind::text, {80, 0, 30, 14}, "far"}}),
                ElementsAre("'far' leaves the window"));
    EXPECT_THAT(faults({{Mark::Kind::cut_text, {}, "long"}}), ElementsAre("'long' is cut short"));
}

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, const Triple& vector) {
    Triple product{};
    for (std::size_t i = 0; i < 9; ++i) product[i / 3] += matrix[i / 3][i % 3] * vector[i % 3];
    for (double& part : product) part = std::clamp(part, 0.0, 1.0);
    return product;
}

/// CIELAB, as seen through a matrix on linear RGB.
Triple lab_of(ui::Colour colour, const Matrix& vision) {
    Triple rgb{colour.red, colour.green, colour.blue};
    for (double& part : rgb)
        part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    constexpr Matrix to_white_relative_xyz{
        {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    Triple xyz = times(to_white_relative_xyz, times(vision, rgb));
    for (double& part : xyz) part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

/// The least difference between two of the colours that carry meaning, for any kind of dichromat.
double least_difference(bool colour_blind) {
    // Machado, Oliveira and Fernandes (2009), at full severity.
    constexpr std::array<Matrix, 3> visions{{
        {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
        {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
        {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
    }};
    ui::set_look({false, colour_blind, false});
    const std::array colours{ui::palette::friendly, ui::palette::hostile, ui::palette::amber,
                             ui::palette::good};
    ui::set_look({});
    double least = 1'000;
    for (const Matrix& vision : visions) {
        for (std::size_t i = 0; i < colours.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const Triple a = lab_of(colours[i], vision);
                const Triple b = lab_of(colours[j], vision);
                least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
            }
        }
    }
    return least;
}

TEST(Palette, TheColourBlindOneKeepsItsColoursFarApart) {
    EXPECT_GT(least_difference(true), 30);
    EXPECT_GT(least_difference(true), 1.5 * least_difference(false));
}

}  // namespace
}  // namespace sortie::testing
