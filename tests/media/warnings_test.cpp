#include "lab/checks.hpp"
#include "lab/lint.hpp"
#include "media/media_pack.hpp"
#include "rulesets/grid/format/schema.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Faults media_warnings(const PackReading& reading) {
    Faults warnings;
    lab::warn_of_art(reading.pack, reading.root, grid::built_in_pictures, "floor", warnings);
    return warnings;
}

TEST_F(MediaPack, WhatDrawingToolsWriteHasNoWarning) {
    add("a.svg", "\xef\xbb\xbf<?xml version=\"1.0\"?>\r\n" + svg_with(R"x(
<style>rect { fill: currentColor }</style><linearGradient x2="0" y2="1"/><pattern id="a"/>
<g filter="url(#a)" mask="url(#a)" clip-path="url(#a)"><use href="#a"/></g>
<a href="page.html"><text>Hi</text></a><image xlink:href="data:image/png;base64,AA=="/>)x"));
    const PackReading reading = read("logo = 'a.svg'");
    EXPECT_EQ(fault_list(reading.faults), "");
    EXPECT_THAT(messages(media_warnings(reading)), IsEmpty());
}

TEST_F(MediaPack, ALinkToAnotherFileIsWarnedOfOnceAtAPlaceThatNamesIt) {
    add("a.svg", svg_with("<image xlink:href='photo.png'/>"));
    const Faults warnings = media_warnings(read("logo = 'a.svg'\nicon = 'A.svg'"));
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_THAT(warnings[0].message, HasSubstr("links to 'photo.png', which is not drawn"));
    EXPECT_EQ(warnings[0].place.line, 3);
    EXPECT_EQ(warnings[0].place.column, 8);
}

TEST_F(MediaPack, ASheetThatNoUnitHasIsWarnedOf) {
    add("a.png", plain_png(2, 2, 0));
    const std::string sheet = "sheets.a.picture = 'a.png'\n";
    EXPECT_THAT(messages(media_warnings(read(sheet))),
                ElementsAre(HasSubstr("no unit has 'a.png'")));
    EXPECT_THAT(messages(media_warnings(read(sheet + "units.a = { hp = 1, art = 'a.png' }"))),
                IsEmpty());
}

TEST_F(MediaPack, AMisspeltPictureIsLegalButSuspect) {
    const PackReading reading =
        read("units.a = { hp = 1, art = 'bruser' }\nunits.b = { hp = 1, art = 'Mortar' }");
    EXPECT_THAT(reading.faults, IsEmpty());
    EXPECT_THAT(messages(media_warnings(reading)),
                ElementsAre(::testing::AllOf(HasSubstr("generated look"), HasSubstr("'bruiser'"))));
}

TEST(ShippedArt, HasNothingToWarnOf) {
    for (const std::string& name : shipped_pack_names())
        EXPECT_EQ(fault_list(lab::find_warnings(*read_sound_pack(name))), "");
}

}  // namespace
}  // namespace sortie::testing
