#include "formats/media/warnings.hpp"

#include "formats/media/media_pack.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST_F(MediaPack, EachSvgFeatureThatWillNotDrawIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<text>Hi</text>", "<text>"},
        {R"(<use href="#a"/>)", "<use>"},
        {R"(<image href="a.png"/>)", "<image>"},
        {R"(<pattern id="a"></pattern>)", "a pattern"},
        {R"x(<g filter="url(#a)"/>)x", "a filter"},
        {R"x(<g style="fill:red; mask : url(#a)"/>)x", "a mask"},
        {R"x(<style>.a { clip-path: url(#a) }</style>)x", "a clip path"},
        {R"(<style>rect { fill: red }</style>)", "a CSS selector"},
        {R"(<linearGradient x2="0" y2="1"/>)", "a gradient placed by fractions"},
        {R"(<rect fill="currentColor"/>)", "the colour 'currentColor'"},
    };
    int count = 0;
    for (const auto& [markup, feature] : cases) {
        const std::string name = std::to_string(++count) + ".svg";
        add(name, svg_with(markup + markup));
        const formats::Reading reading = read("logo = '" + name + "'");
        EXPECT_THAT(reading.faults, IsEmpty()) << markup;
        EXPECT_THAT(messages(media_warnings(reading)),
                    ElementsAre(HasSubstr(".svg' has " + feature)));
    }
}

TEST_F(MediaPack, AnSvgThatDrawsAsWrittenHasNoWarning) {
    add("a.svg", "\xef\xbb\xbf<?xml version=\"1.0\"?>\r\n<!-- <text> -->\r\n" + svg_with(R"x(
<linearGradient id="g" x2="0" y2="100%"><stop stop-color="#fff"/></linearGradient>
<path d="M0 0h9v9z" fill="url(#g)" filter="none" data-note="a > b, <use>"/>)x"));
    const formats::Reading reading = read("logo = 'a.svg'");
    EXPECT_EQ(formats::fault_list(reading.faults), "");
    EXPECT_THAT(messages(media_warnings(reading)), IsEmpty());
}

TEST_F(MediaPack, AFileIsWarnedOfOnceAtAPlaceThatNamesIt) {
    add("a.svg", svg_with("<text/>"));
    const formats::Faults warnings = media_warnings(read("logo = 'a.svg'\nicon = 'A.svg'"));
    ASSERT_EQ(warnings.size(), 1);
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
