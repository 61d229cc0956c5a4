#pragma once

#include <optional>
#include <variant>

#include "editor/model/values.hpp"
#include "formats/pack_files.hpp"

namespace sortie::editor::model {

/// A board as it is written, made fit to be drawn even if the pack has faults. It is not fit to be
/// played. Its pieces are in step with the written ones.
template <class R>
struct Sketch {
    typename R::Scenario scenario;
    typename R::State state;
};

/// Nothing if the path has no board, or its map or size cannot be read.
using AnySketch = std::variant<std::monostate, Sketch<grid::Rules>, Sketch<gridless::Rules>>;

AnySketch sketch_of(const formats::Reading& reading, const KeyPath& board);

}  // namespace sortie::editor::model
