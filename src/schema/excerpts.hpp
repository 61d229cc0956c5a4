#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "schema/fault.hpp"

namespace sortie {

/// Shows where in its file a fault is.
class Excerpts {
public:
    /// `path` is as faults name the file.
    void add(const std::string& path, std::string text) { files_[path].text = std::move(text); }
    bool has(const std::string& path) const { return files_.contains(path); }

    /// Two lines, each with its end: the one that the place is on, and a caret under its column.
    /// Empty if there is no such line.
    std::string of(const Place& place);

    /// `FILE:LINE:COLUMN: SEVERITY: MESSAGE`, and then the excerpt.
    std::string with_message(const Fault& fault, std::string_view severity);

private:
    struct File {
        std::string text;
        // The last place that was found. Faults come in order, so a file is walked through once.
        int line = 1;
        int column = 1;
        std::size_t offset = 0;

        bool seek(const Place& place);
    };

    std::map<std::string, File> files_;
};

}  // namespace sortie
