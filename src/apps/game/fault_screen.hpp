#pragma once

#include <memory>

#include "schema/fault.hpp"
#include "view/host.hpp"

namespace sortie {

/// Lists the faults of a broken edit, over whatever is open. They must outlive it, and it closes
/// once there are none.
std::unique_ptr<Screen> fault_screen(Host& host, const Faults& faults);
bool is_fault_screen(const Screen& screen);

/// The first of them in one line, for as long as the last good version is being played.
void draw_fault_reminder(ui::Canvas& canvas, ui::Vec2 size, const Faults& faults);

}  // namespace sortie
