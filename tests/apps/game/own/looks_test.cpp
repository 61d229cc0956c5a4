#include "view/looks/looks.hpp"

#include <filesystem>
#include <set>

#include <gmock/gmock.h>

#include "media/names.hpp"
#include "platform/canvas.hpp"
#include "platform/fitting.hpp"
#include "platform/texture_cache.hpp"
#include "rulesets/grid/format/schema.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using namespace looks;
using ::testing::StartsWith;

constexpr int picture_side = 64;

/// As the game draws it, with the rasteriser of the built-in art.
platform::Pixels picture_of(const Role& role, View view) {
    platform::add_svg("look on trial", generated_svg(role, view));
    return platform::Pixels(platform::rasterise("look on trial", picture_side).get());
}

/// Row by row, `#` where the picture is solid.
std::string silhouette_of(const Role& role, View view) {
    const platform::Pixels pixels = picture_of(role, view);
    std::string mask;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) mask += pixels.at(x, y)[3] > 200 ? '#' : ' ';
    }
    return mask;
}

/// Pixels that are mostly covered in it and not by a renderer that follows the standard, or the
/// reverse.
int count_misdrawn(const Role& role, View view) {
    const auto svg = std::make_shared<const std::string>(generated_svg(role, view));
    const platform::Pixels standard = master_of(platform::OwnImage{svg, 1}, picture_side);
    const platform::Pixels drawn = picture_of(role, view);
    int count = 0;
    for (int y = 0; y < picture_side; ++y) {
        for (int x = 0; x < picture_side; ++x)
            count += std::abs(standard.at(x, y)[3] - drawn.at(x, y)[3]) > 128 ? 1 : 0;
    }
    return count;
}

std::vector<Role> roles_of_every_kind() {
    constexpr unsigned count = 3 * 5 * 16;
    std::vector<Role> roles;
    roles.reserve(count);
    for (unsigned i = 0; i < count; ++i) {
        roles.push_back({"unit-" + std::to_string(i), static_cast<Allegiance>(i / 80),
                         static_cast<Arms>(i / 16 % 5), static_cast<int>(1 + i % 7), (i & 1U) != 0,
                         (i & 2U) != 0, (i & 4U) != 0, (i & 8U) != 0});
    }
    return roles;
}

TEST(GeneratedLook, OfEveryRoleDrawsWholeAndWithinItsPicture) {
    for (const Role& role : roles_of_every_kind()) {
        for (const View view : {View::isometric, View::overhead}) {
            const std::string mask = silhouette_of(role, view);
            ASSERT_EQ(mask.size(), picture_side * picture_side);
            // No two rasterisers agree on every edge, but a part that is left out is larger.
            EXPECT_LT(count_misdrawn(role, view), 8) << role.id;
            EXPECT_GT(std::count(mask.begin(), mask.end(), '#'), picture_side * picture_side / 20)
                << role.id;
            EXPECT_GE(mask.find('#'), picture_side) << role.id;
            EXPECT_LT(mask.rfind('#'), picture_side * (picture_side - 1)) << role.id;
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
    EXPECT_EQ(picture_for("Ripper", friendly, View::isometric, grid::built_in_pictures),
              "units/ripper");
    EXPECT_EQ(picture_for("", friendly, View::isometric, grid::built_in_pictures), "units/mortar");
    for (const char* art : {"", "none-such", "gone.png"}) {
        const std::string name =
            picture_for(art, hostile, View::isometric, grid::built_in_pictures);
        EXPECT_THAT(name, StartsWith("units/~"));
        EXPECT_TRUE(platform::has_image(name));
    }
}

TEST(BuiltInPictures, AreThoseThatAPackMayName) {
    std::set<std::string> drawn;
    for (const auto& file : std::filesystem::directory_iterator(test_file("../assets/art/units")))
        drawn.insert(file.path().stem().string());
    EXPECT_THAT(grid::built_in_pictures, ::testing::UnorderedElementsAreArray(drawn));
    for (const std::string_view name : gridless::built_in_pictures)
        EXPECT_TRUE(platform::has_image("arena/" + std::string(name))) << name;
    for (const std::string_view name : built_in_landscapes)
        EXPECT_TRUE(platform::has_image("tiles/" + std::string(name) + "/skyline")) << name;
}

}  // namespace
}  // namespace sortie::testing
