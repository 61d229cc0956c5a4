#pragma once

#include <string_view>
#include <vector>

#include "editor/model/values.hpp"

namespace sortie::editor::model {

/// Whether the rules and expressions at this place are a run's, rather than a battle's.
bool is_of_run(const KeyPath& path);

/// The parts of an expression that name a catalogue's entry, such as `statuses.poison`, in order.
/// The expression, which is written at `place`, need not be valid.
std::vector<std::string_view> mentions_in(std::string_view expression, const KeyPath& place,
                                          const Node& root, const KeyPath& entry);

}  // namespace sortie::editor::model
