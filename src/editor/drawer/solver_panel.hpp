#pragma once

#include "editor/drawer/enquiry.hpp"
#include "editor/stage/exhibit.hpp"

namespace sortie::editor {

/// The solver's plan for the first turn of the desk's board.
class SolverPanel {
public:
    AnyExhibit draw(Desk& desk);
    bool is_busy() const { return enquiry_.is_busy(); }

private:
    Enquiry<workshop::Answer> enquiry_;
};

}  // namespace sortie::editor
