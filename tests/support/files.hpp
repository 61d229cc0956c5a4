#pragma once

#include <string>
#include <vector>

namespace sortie::testing {

/// A path under `tests/`.
std::string test_file(const std::string& relative);

std::string read_file(const std::string& path);

/// The text with the first `old`, which must be in it, replaced.
std::string replaced(std::string text, const std::string& old, const std::string& with);

/// A new folder that is removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::string path(const std::string& relative = "") const { return root_ + "/" + relative; }
    /// Returns the file's path.
    std::string write(const std::string& relative, const std::string& bytes) const;
    /// Copies a shipped pack as it is, with its pictures. Returns the copy's path.
    std::string copy_shipped(const std::string& name) const;
    std::vector<std::string> names() const;

private:
    std::string root_;
};

}  // namespace sortie::testing
