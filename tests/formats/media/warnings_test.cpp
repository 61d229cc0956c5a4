#include "formats/media/warnings.hpp"

#include "formats/media/media_pack.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST_F(MediaPack, WhatDrawingToolsWriteHasNoWarning) {
    add("a.svg", "\xef\xbb\xbf<?xml version=\"1.0\"?>\r\n" + svg_with(R"x(
<style>rect { fill: currentColor }</style><linearGradient x2="0" y2="1"/><pattern id="a"/>
<g filter="url(#a)" mask="url(#a)" clip-path="url(#a)"><use href="#a"/></g>
<a href="page.html"><text>Hi</text></a><image xlink:href="data:image/png;base64,AA=="/>)x"));
    const formats::Reading reading = read("logo = 'a.svg'");
    EXPECT_EQ(formats::fault_list(reading.faults), "");
    EXPECT_THAT(messages(media_warnings(reading)), IsEmpty());
}

TEST_F(MediaPack, ALinkToAnotherFileIsWarnedOfOnceAtAPlaceThatNamesIt) {
    add("a.svg", svg_with("<image xlink:href='photo.png'/>"));
    const formats::Faults warnings = media_warnings(read("logo = 'a.svg'\nicon = 'A.svg'"));
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_THAT(warnings[0].message, HasSubstr("links to 'photo.png', which is not drawn"));
    EXPECT_EQ(warnings[0].place.line, 3);
    EXPECT_EQ(warnings[0].place.column, 8);
}

TEST_F(MediaPack, AMisspeltPictureIsLegalButSuspect) {
    const formats::Reading reading =
        read("units.a = { hp = 1, art = 'bruser' }\nunits.b = { hp = 1, art = 'Mortar' }");
    EXPECT_THAT(reading.faults, IsEmpty());
    EXPECT_THAT(messages(media_warnings(reading)),
                ElementsAre(::testing::AllOf(HasSubstr("generated look"), HasSubstr("'bruiser'"))));
}

TEST(ShippedArt, HasNothingToWarnOf) {
    for (const std::string& name : formats::shipped_pack_names())
        EXPECT_EQ(formats::fault_list(media_warnings(*formats::read_sound_pack(name))), "");
}

}  // namespace
}  // namespace sortie::testing
