#include "rulesets/gridless/format/terrain_schema.hpp"

#include <fmt/core.h>

#include "rulesets/gridless/format/lengths.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "schema/codecs.hpp"

namespace sortie::gridless {
namespace {

Field<Feature> written_if(bool (*is_written)(const Feature&), Field<Feature> plain) {
    plain.write = [is_written, write = plain.write](const Feature& feature) {
        return is_written(feature) ? write(feature) : Json();
    };
    return plain;
}

Field<Feature> box_field() {
    return {"box",
            optional,
            "two opposite corners of an upright rectangle",
            [](const Node& node, const Node&, Feature& feature, Reader& reader) {
                if (node.type != Node::Type::list || node.children.size() != 2)
                    return reader.mismatch(node, "box", "two corners, such as [[2, 3], [5, 4]]");
                std::vector<Point> ends;
                if (!list_of(point(), 2).read(node, "box", ends, reader)) return false;
                const auto [least, most] = Bounds::of(ends[0], ends[1]);
                if (least.x == most.x || least.y == most.y)
                    return reader.fault(node.place,
                                        "'box' has no area, as its corners are in line");
                feature.shape.corners = {least, {most.x, least.y}, most, {least.x, most.y}};
                return true;
            },
            [](const Feature&) { return Json(); },
            [](const Feature&) {
                const Form corner = point().form({});
                return Form::pair_of(corner, "from", corner, "to");
            }};
}

Field<Feature> kind_field(const Content& content) {
    constexpr std::size_t built_in = keywords<Terrain>.size();
    const auto read = [&content](const Node& node, const Node&, Feature& feature, Reader& reader) {
        std::vector<std::string_view> names(keywords<Terrain>.begin(), keywords<Terrain>.end());
        for (const TileKind& tile : content.tiles) names.emplace_back(tile.id);
        const auto index = reader.choice(node, "kind", names);
        if (!index) return false;
        feature.kind = *index < built_in ? static_cast<Terrain>(*index) : Terrain::slow;
        if (*index < built_in) return true;
        feature.tile = static_cast<TileId>(*index - built_in + 1);
        feature.cost = content.tiles[*index - built_in].move_cost;
        return true;
    };
    const auto write = [&content](const Feature& feature) {
        return feature.tile == TileId::none ? Json(keyword(feature.kind))
                                            : Json(content[feature.tile].id);
    };
    Form form = Form::of_words(Form::Type::reference, keywords<Terrain>);
    form.source = "tile";
    return {"kind", required, "wall, barrier, screen, pit, slow, or the id of a tile",
            read,   write,    always(form)};
}

Table<Feature> feature_fields(const Content& content) {
    using F = Feature;
    const auto is_round = [](const F& feature) { return feature.shape.is_round(); };
    return {
        kind_field(content),
        written_if(is_round,
                   field<F>(
                       "at", [](auto& feature) -> auto& { return feature.shape.circle.centre; },
                       point(), optional, "a circle's centre")),
        written_if(is_round,
                   field<F>(
                       "radius", [](auto& feature) -> auto& { return feature.shape.circle.radius; },
                       metres(1, max_arena_side), optional, "a circle's, in metres")),
        field<F>(
            "corners", [](auto& feature) -> auto& { return feature.shape.corners; },
            sparse(list_of(point(), max_corners)), optional, "a polygon's, in order"),
        box_field(),
        only_if(
            field("cost", &F::cost, whole(1, max_slow_cost), optional,
                  "the metres that a metre of it counts as"),
            "kind",
            [](const F& feature) {
                return feature.kind == Terrain::slow && feature.tile == TileId::none;
            },
            "'cost' is for slow ground only"),
        field("cover", &F::cover, sparse(whole(0, max_hp)), optional,
              "the damage that it takes off an attack across it"),
        written_if([](const F& feature) { return feature.cover > 0; },
                   field("cover_reach", &F::cover_reach, metres(0, max_arena_side), optional,
                         "how near to it a body must be to have that cover")),
        field("art", &F::art, unless(WallArt::boulder, one_of<WallArt>()), optional,
              "a round wall's: boulder or silo"),
    };
}

bool test_polygon(Shape& polygon, const Node& corners, Reader& reader) {
    // Drawing programs repeat the first corner to close the outline.
    if (polygon.corners.size() > 1 && polygon.corners.front() == polygon.corners.back())
        polygon.corners.pop_back();
    if (polygon.corners.size() < 3)
        return reader.fault(corners.place, "'corners' needs at least three different points");
    const auto meeting = sides_that_meet(polygon);
    if (!meeting) return true;
    const auto [a, b] = polygon.side(meeting->first);
    const auto [c, d] = polygon.side(meeting->second);
    const Place& place = corners.children[meeting->second].place;
    if (a == b || c == d)
        return reader.fault(place, fmt::format("'corners' has {} twice in a row", point_text(c)));
    return reader.fault(
        place,
        fmt::format("the polygon in 'corners' crosses itself: its side from {} to {} meets the "
                    "one from {} to {}",
                    point_text(a), point_text(b), point_text(c), point_text(d)));
}

bool test_shape(Shape& shape, const Node& node, Reader& reader) {
    const auto count = [&](std::string_view key) { return node.find(key) != nullptr ? 1 : 0; };
    if (count("at") != count("radius") || count("at") + count("corners") + count("box") != 1) {
        return reader.fault(node.place,
                            "a piece of 'terrain' needs one shape: 'at' with 'radius', "
                            "or 'corners', or 'box'");
    }
    const Node* corners = reader.sound(node, "corners");
    return corners == nullptr || test_polygon(shape, *corners, reader);
}

void test_extras(const Feature& feature, const Node& node, Reader& reader) {
    if (const Node* art = node.find("art");
        art != nullptr && (feature.kind != Terrain::wall || !feature.shape.is_round()))
        reader.fault(art->key_place, "'art' is for round walls only");
    if (const Node* reach = node.find("cover_reach");
        reach != nullptr && node.find("cover") == nullptr)
        reader.fault(reach->key_place, "'cover_reach' needs 'cover'");
}

}  // namespace

Codec<std::vector<Feature>> terrain_list(const Content& content) {
    Codec<Feature> feature = table_of(feature_fields(content));
    feature.read = [read = feature.read](const Node& node, std::string_view key, Feature& value,
                                         Reader& reader) {
        const bool is_read = read(node, key, value, reader);
        if (node.type == Node::Type::table && test_shape(value.shape, node, reader) && is_read) {
            test_extras(value, node, reader);
            return true;
        }
        value = {Terrain::slow, {}};
        return false;
    };
    const auto test_size = [](const Node& node, std::vector<Feature>& terrain, Reader& reader) {
        std::size_t corners = 0;
        for (const Feature& each : terrain)
            corners += std::max<std::size_t>(each.shape.corners.size(), 1);
        if (corners <= max_terrain_corners) return;
        reader.fault(node.place,
                     fmt::format("'terrain' has {} corners and circles, and the limit is {}",
                                 corners, max_terrain_corners));
        terrain.clear();
    };
    return sparse(tested(list_of(feature, max_terrain_corners), test_size));
}

}  // namespace sortie::gridless
