#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/pack_files.hpp"

namespace sortie {

/// Reads a pack on disk, and tells when it is worth reading again. It looks only when it is asked.
class PackWatcher {
public:
    explicit PackWatcher(const std::string& path) : path_(pack_path(path)) {}

    const std::string& path() const { return path_; }

    /// The pack as it is now. One that has no `name` is named after its file or folder. If it
    /// cannot be found or opened, the one fault is on line 0.
    Result<Pack, Faults> read();

    /// Whether any of its files differs from what `read` saw, has gone, or is new.
    bool has_changed() const { return look() != seen_; }
    /// The same, but only once two calls in a row find the same, so that an editor that saves in
    /// several steps is left to finish.
    bool has_settled_on_change();

private:
    std::string look() const;

    std::string path_;
    std::string folder_;
    std::vector<std::string> media_;  ///< As written, even those that are missing.
    std::string seen_;
    std::string glimpsed_;
};

}  // namespace sortie
