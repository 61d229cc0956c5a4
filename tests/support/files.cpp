#include "support/files.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "engine/identity.hpp"
#include "system/system.hpp"

namespace sortie::testing {

namespace fs = std::filesystem;

std::string test_file(const std::string& relative) { return SORTIE_TEST_FOLDER "/" + relative; }

std::string read_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    const std::size_t at = text.find(old);
    if (at == std::string::npos) throw std::runtime_error("the text does not hold: " + old);
    return text.replace(at, old.size(), with);
}

ScratchFolder::ScratchFolder()
    : root_((fs::temp_directory_path() / ("sortie-test-" + random_game_id())).generic_string()) {
    if (!os::create_private_folder(root_)) throw std::runtime_error("cannot make " + root_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string ScratchFolder::write(const std::string& relative, const std::string& bytes) const {
    fs::create_directories(fs::path(path(relative)).parent_path());
    std::ofstream(path(relative), std::ios::binary) << bytes;
    return path(relative);
}

std::string ScratchFolder::copy_shipped(const std::string& name) const {
    std::filesystem::copy(test_file("../packs/" + name), path(name),
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
    return path(name);
}

std::vector<std::string> ScratchFolder::names() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(root_))
        names.push_back(entry.path().filename().string());
    return names;
}

}  // namespace sortie::testing
