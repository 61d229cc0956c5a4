#pragma once

#include <memory>
#include <string>
#include <vector>

namespace sortie {

/// A place in a source file. Lines and columns count from 1, and columns count characters.
struct Place {
    std::shared_ptr<const std::string> file;
    int line = 1;
    int column = 1;

    /// `FILE:LINE:COLUMN`
    std::string text() const;
};

struct Fault {
    Place place;
    std::string message;

    /// `FILE:LINE:COLUMN: error: MESSAGE`
    std::string text() const;
};

using Faults = std::vector<Fault>;

/// By file, line and column.
void sort_by_place(Faults& faults);

/// One fault to a line, with no line end after the last.
std::string fault_list(const Faults& faults);

}  // namespace sortie
