#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

namespace sortie::formats {

/// JSON on its way out, with keys in the order they were added. On its way in, JSON is a `Node`.
using Json = nlohmann::ordered_json;

/// Plain ASCII, whatever bytes its strings hold; on one line unless there is an `indent`.
/// Fractions are written to the millionth, which is exact for lengths in metres.
std::string json_text(const Json& json, int indent = -1);

}  // namespace sortie::formats
