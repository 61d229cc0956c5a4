#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "media/inspection.hpp"
#include "platform/fitting.hpp"
#include "support/files.hpp"
#include "support/media.hpp"

// The colours that are expected are worked out from the SVG and PNG standards.

namespace sortie::testing {
namespace {

using Rgba = platform::Pixels::Rgba;

constexpr Rgba all_clear{0, 0, 0, 0};
constexpr Rgba pure_red{255, 0, 0, 255};
constexpr Rgba pure_blue{0, 0, 255, 255};

auto is_about(Rgba colour) {
    return ::testing::Truly([colour](const Rgba& found) {
        return std::equal(colour.begin(), colour.end(), found.begin(),
                          [](int a, int b) { return std::abs(a - b) <= 4; });
    });
}

/// As a pack's picture is: checked, and then drawn. An SVG comes out 100 pixels wide.
platform::Pixels as_drawn(const std::string& name, const std::string& bytes) {
    MediaFile file{name, bytes};
    EXPECT_EQ(inspect(Medium::picture, file), std::nullopt);
    const auto aspect = static_cast<float>(file.is_svg ? file.width / file.height : 0);
    platform::Pixels pixels =
        platform::master_of({std::make_shared<const std::string>(file.bytes), aspect}, 100);
    if (pixels.is_empty()) throw std::runtime_error("nothing was drawn");
    return pixels;
}

Rgba middle_of(const std::string& svg) {
    const platform::Pixels pixels = as_drawn("a.svg", svg);
    return pixels.at(pixels.width() / 2, pixels.height() / 2);
}

std::string covering_rect(const std::string& attributes) {
    return "<rect width='100' height='50' " + attributes + "/>";
}

TEST(PackSvg, IsDrawnAsTheStandardSays) {
    const std::string red = covering_rect("fill='red'");
    const std::string blue = covering_rect("fill='blue'");
    const std::string stops = "<stop stop-color='red'/><stop offset='1' stop-color='blue'/>";
    const std::vector<std::pair<std::string, Rgba>> cases{
        {covering_rect("fill='url(#g)'") + "<linearGradient id='g'>" + stops + "</linearGradient>",
         {127, 0, 127, 255}},
        {"<linearGradient id='a' gradientUnits='userSpaceOnUse'>" + stops +
             "</linearGradient><linearGradient id='g' href='#a' x2='200'/>" +
             covering_rect("fill='url(#g)'"),
         {191, 0, 64, 255}},
        {"<radialGradient id='g' gradientUnits='userSpaceOnUse' cx='100' cy='25' r='200' fx='50.5' "
         "fy='25.5'>" +
             stops + "</radialGradient>" + covering_rect("fill='url(#g)'"),
         pure_red},
        {"<path d='M30 25a20 20 0 1140 0a20 20 0 01-40 0z' fill='red'/>", pure_red},
        {"<g opacity='0.2'>" + covering_rect("style='opacity:1;fill:red'") + "</g>",
         {255, 0, 0, 51}},
        {covering_rect("fill='red' stroke='blue' stroke-width='80' paint-order='stroke'"),
         pure_red},
        {red + covering_rect("visibility='hidden'"), pure_red},
        {red + "<flowRoot><flowRegion>" + blue + "</flowRegion></flowRoot>", pure_red},
        {covering_rect("fill='yellow'") +
             covering_rect("fill='cyan' style='mix-blend-mode:multiply'"),
         {0, 255, 0, 255}},
        {"<clipPath id='c'><rect width='9' height='9'/></clipPath>" +
             covering_rect("clip-path='url(#c)'"),
         all_clear},
        {"<mask id='m' style='mask-type:alpha'>" + blue + "</mask>" +
             covering_rect("fill='red' mask='url(#m)'"),
         pure_red},
        {"<filter id='f'><feFlood flood-color='blue'/></filter>" +
             covering_rect("filter='url(#f)'"),
         pure_blue},
        {"<defs>" + covering_rect("id='r'") + "</defs><use href='#r' fill='red'/>", pure_red},
        {"<pattern id='p' width='1' height='1'>" + blue + "</pattern>" +
             covering_rect("fill='url(#p)'"),
         pure_blue},
        {"<style><![CDATA[svg > rect { fill: teal }]]></style>" + covering_rect(""),
         {0, 128, 128, 255}},
    };
    for (const auto& [markup, colour] : cases)
        EXPECT_THAT(middle_of(svg_with(markup)), is_about(colour)) << markup;
}

TEST(PackSvg, IsDrawnDespiteTheSlipsOfAHandWrittenFile) {
    const std::string red = covering_rect("fill='red'");
    for (const std::string& svg : std::vector<std::string>{
             "<svg width='100' height='50'>" + red + "</svg>",
             "\n<?xml version='1.0' encoding='UTF-16'?><!-- a -- b -->" + svg_with(red) + "\nend",
             svg_with("<title>Salt & pepper&nbsp;é\x01</title>" + red),
             "<?xml version='1.0' encoding='iso-8859-1'?>" +
                 svg_with("<title>\xe9 &lt;</title>" + red),
             svg_with("<defs><g id='a' inkscape:label='a'>" + red +
                      "</g></defs><use xlink:href='#a'/>"),
             svg_with(covering_rect("fill='blue' fill='red'")),
             "<!DOCTYPE svg [<!ENTITY c 'red'><!ENTITY st \"fill:&c;\">]>" +
                 svg_with(covering_rect("style='&st;'")),
         })
        EXPECT_EQ(middle_of(svg), pure_red) << svg;
}

TEST(PackSvg, WithoutAViewBoxIsMeasuredInCssPixels) {
    const platform::Pixels pixels = as_drawn(
        "a.svg", "<svg width='1in' height='36pt'><rect width='48' height='48' fill='red'/></svg>");
    EXPECT_EQ(pixels.height(), 50);
    EXPECT_EQ(pixels.at(49, 49), pure_red);
    EXPECT_EQ(pixels.at(50, 0), all_clear);
}

TEST(PackSvg, DrawsAnEmbeddedPictureAndLoadsNoOther) {
    const std::string png = plain_png(2, 1, 0x0000ff);
    const auto image = [](const std::string& address) {
        return "<image width='100' height='50' xlink:href='" + address + "'/>";
    };
    std::string embedded = "data:image/png,";
    for (const char byte : png)
        embedded += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
    EXPECT_EQ(middle_of(svg_with(image(embedded))), pure_blue);

    const ScratchFolder folder;
    const std::string picture = folder.write("blue.png", png);
    const std::string shape =
        folder.write("blue.svg", svg_with(covering_rect("id='a' fill='blue'")));
    const std::string sheet = folder.write("blue.css", "rect { fill: blue }");
    const std::string red = covering_rect("fill='red'");
    const std::vector<std::string> reaching_out{
        svg_with(red + image(picture)),
        svg_with(red + image("file://" + picture)),
        svg_with(red + image(std::filesystem::relative(picture).string())),
        svg_with(red + "<use href='file://" + shape + "#a'/>"),
        svg_with("<style>@import url(file://" + sheet + ");</style>" + red),
        "<?xml-stylesheet type='text/css' href='file://" + sheet + "'?>" + svg_with(red),
        svg_with(red + "<x:include xmlns:x='http://www.w3.org/2001/XInclude' href='file://" +
                 shape + "'/>"),
        "<!DOCTYPE svg [<!ENTITY e SYSTEM 'file://" + shape + "'>]>" + svg_with(red + "&e;"),
    };
    for (const std::string& svg : reaching_out) EXPECT_EQ(middle_of(svg), pure_red) << svg;
}

TEST(PackSvg, EndsEvenIfItsLinesOrItsNestingAreExtreme) {
    const std::string red = covering_rect("fill='red'");
    std::string nested = red;
    for (int depth = 2; depth < max_svg_depth; ++depth) {
        nested.insert(0, "<g>").append("</g>");
        if (depth == 45) {
            EXPECT_EQ(middle_of(svg_with(nested)), pure_red);
        }
    }
    // Debian 13's librsvg draws nothing that is nested over 50 deep.
    EXPECT_THAT(middle_of(svg_with(nested)), ::testing::AnyOf(pure_red, decltype(pure_red){}));
    for (const std::string dashes : {"2,2", "0.00001"}) {
        const std::string line =
            "<path d='M0 5L1e30 0' stroke='blue' stroke-dasharray='" + dashes + "'/>";
        EXPECT_EQ(middle_of(svg_with(red + line)), pure_red) << dashes;
    }
}

TEST(PackPng, OfEveryKindHasItsClearColourClear) {
    using namespace std::string_literals;
    struct Case {
        PngKind kind;
        std::string row;  ///< Two pixels, of which the first is clear.
        Rgba second;
    };
    const std::vector<Case> cases{
        {{1, 0, "\0\0"s}, std::string{0x40}, {255, 255, 255, 255}},
        {{2, 0, "\0\x01"s}, std::string{0x60}, {170, 170, 170, 255}},
        {{4, 0, "\0\x0f"s}, "\xf3"s, {51, 51, 51, 255}},
        {{8, 0, "\0\0"s}, "\0\xc8"s, {200, 200, 200, 255}},
        {{16, 0, "\x80\x01"s}, "\x80\x01\x80\x80"s, {128, 128, 128, 255}},
        {{8, 2, "\0\xff\0\0\0\xff"s}, "\xff\0\xff\xff\0\0"s, pure_red},
        {{16, 2, "\xff\x01\0\0\0\0"s}, "\xff\x01\0\0\0\0\xff\xff\0\0\0\0"s, pure_red},
        {{4, 3, "\0\x80"s, "\xff\0\0\0\0\xff"s}, "\x01"s, {0, 0, 255, 128}},
        {{8, 4}, "\x09\0\x40\x80"s, {64, 64, 64, 128}},
        {{16, 4}, "\x09\x09\0\0\x40\x40\x80\x80"s, {64, 64, 64, 128}},
    };
    for (const auto& [kind, row, second] : cases) {
        SCOPED_TRACE(fmt::format("{} bits, colour type {}", kind.bits, kind.colour_type));
        const platform::Pixels pixels = as_drawn("a.png", png_of(2, 1, kind, row));
        EXPECT_EQ(pixels.at(0, 0)[3], 0);
        EXPECT_EQ(pixels.at(1, 0), second);
    }
}

}  // namespace
}  // namespace sortie::testing
