#include "rulesets/gridless/format/lengths.hpp"

#include <fmt/core.h>

#include "schema/codecs.hpp"

namespace sortie::gridless {

Json place_json(Point point) {
    return Json::array({millionths_json(point.x), millionths_json(point.y)});
}

Codec<Length> metres(Length least, Length most) {
    return {[=](const Node& node, std::string_view key, Length& length, Reader& reader) {
                const auto number = number_in(node);
                if (number && number->millionths_nearest() >= least &&
                    number->millionths_nearest() <= most) {
                    length = number->millionths_nearest();
                    return true;
                }
                return reader.mismatch(node, key,
                                       fmt::format("a number of metres from {} to {}",
                                                   millionths_text(least), millionths_text(most)));
            },
            millionths_json,
            [=](const Length& usual) {
                return Form{Form::Type::metres, least, most,
                            usual >= least ? millionths_text(usual) : ""};
            }};
}

Codec<Point> point(Length least) {
    return {[axis = metres(least, max_arena_side)](const Node& node, std::string_view key,
                                                   Point& value, Reader& reader) {
                if (node.type != Node::Type::list || node.children.size() != 2)
                    return reader.mismatch(node, key, "x and y in metres, such as [20, 12]");
                const bool has_x = axis.read(node.children[0], key, value.x, reader);
                return axis.read(node.children[1], key, value.y, reader) && has_x;
            },
            place_json,
            [least](const Point&) {
                const Form axis{Form::Type::metres, least, max_arena_side};
                return Form::pair_of(axis, "x", axis, "y");
            }};
}

}  // namespace sortie::gridless
