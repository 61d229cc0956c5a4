#include "game/looks/looks.hpp"

#include <filesystem>
#include <set>

#include <gmock/gmock.h>

#include "formats/media/names.hpp"
#include "formats/media/svg.hpp"
#include "platform/canvas.hpp"
#include "platform/fitting.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using namespace game::looks;
using ::testing::IsEmpty;
using ::testing::StartsWith;

constexpr int side = 64;

/// Row by row, `#` where the picture is solid.
std::string silhouette_of(const Role& role, View view) {
    const platform::Pixels pixels = master_of(
        platform::OwnImage{std::make_shared<const std::string>(generated_svg(role, view)), 1},
        side);
    std::string mask;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) mask += pixels.at(x, y)[3] > 200 ? '#' : ' ';
    }
    return mask;
}

std::vector<Role> roles_of_every_kind() {
    std::vector<Role> roles;
    for (unsigned i = 0; i < 3 * 5 * 16; ++i) {
        roles.push_back({"unit-" + std::to_string(i), static_cast<Allegiance>(i / 80),
                         static_cast<Arms>(i / 16 % 5), static_cast<int>(1 + i % 7), (i & 1U) != 0,
                         (i & 2U) != 0, (i & 4U) != 0, (i & 8U) != 0});
    }
    return roles;
}

TEST(GeneratedLook, OfEveryRoleDrawsWholeAndWithinItsPicture) {
    for (const Role& role : roles_of_every_kind()) {
        for (const View view : {View::isometric, View::overhead}) {
            const auto survey = formats::survey_svg(generated_svg(role, view));
            ASSERT_TRUE(survey) << role.id;
            EXPECT_THAT(survey->undrawn, IsEmpty()) << role.id;
            const std::string mask = silhouette_of(role, view);
            ASSERT_EQ(mask.size(), side * side);
            EXPECT_GT(std::count(mask.begin(), mask.end(), '#'), side * side / 20) << role.id;
            EXPECT_GE(mask.find('#'), side) << role.id;
            EXPECT_LT(mask.rfind('#'), side * (side - 1)) << role.id;
        }
    }
}

TEST(GeneratedLook, DiffersInSilhouetteBetweenUnitsOfOneRole) {
    for (const View view : {View::isometric, View::overhead}) {
        std::set<std::string> seen;
        for (const char* id : {"archer", "ogre", "wolf", "wolf-2", "маг", "騎士", "imp", "golem"}) {
            for (const Allegiance allegiance : {Allegiance::friendly, Allegiance::hostile})
                EXPECT_TRUE(
                    seen.insert(silhouette_of({id, allegiance, Arms::gun, 3, true}, view)).second)
                    << id;
        }
    }
}

TEST(GeneratedLook, IsTheSameInAnyLetterCase) {
    EXPECT_EQ(generated_svg({"Ogre", Allegiance::hostile}, View::isometric),
              generated_svg({"oGRE", Allegiance::hostile}, View::isometric));
}

TEST(GeneratedLook, IsOnlyForAUnitThatHasNoPictureOfItsSide) {
    const Role friendly{"mortar", Allegiance::friendly};
    const Role hostile{"mortar", Allegiance::hostile};
    EXPECT_EQ(picture_for("Ripper", friendly, View::isometric), "units/ripper");
    EXPECT_EQ(picture_for("", friendly, View::isometric), "units/mortar");
    for (const char* art : {"", "none-such", "gone.png"}) {
        const std::string name = picture_for(art, hostile, View::isometric);
        EXPECT_THAT(name, StartsWith("units/~"));
        EXPECT_TRUE(platform::has_image(name));
    }
}

TEST(BuiltInPictures, AreThoseThatAPackMayName) {
    std::set<std::string> drawn;
    for (const auto& file : std::filesystem::directory_iterator(test_file("../assets/art/units")))
        drawn.insert(file.path().stem().string());
    EXPECT_THAT(formats::grid_pictures, ::testing::UnorderedElementsAreArray(drawn));
    for (const std::string_view name : formats::gridless_pictures)
        EXPECT_TRUE(platform::has_image("arena/" + std::string(name))) << name;
    for (const std::string_view name : formats::built_in_landscapes)
        EXPECT_TRUE(platform::has_image("tiles/" + std::string(name) + "/skyline")) << name;
}

}  // namespace
}  // namespace sortie::testing
