#pragma once

#include "editor/model/values.hpp"

namespace sortie::editor::model {

/// What the editor calls the field at this path: `Hit points`, for `units.ram.hp`.
std::string label_of(const KeyPath& field);

}  // namespace sortie::editor::model
