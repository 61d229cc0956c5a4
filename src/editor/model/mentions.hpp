#pragma once

#include <string_view>
#include <vector>

#include "editor/model/values.hpp"

namespace sortie::editor::model {

/// The parts of an expression that name a catalogue's entry, such as `statuses.poison`, in order.
/// The expression need not be valid.
std::vector<std::string_view> mentions_in(std::string_view expression, const Node& root,
                                          const KeyPath& entry);

}  // namespace sortie::editor::model
