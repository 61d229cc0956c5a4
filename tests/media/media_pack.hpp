#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "engine/pack_files.hpp"
#include "support/files.hpp"
#include "support/media.hpp"

namespace sortie::testing {

/// A grid pack in a folder of its own, with room beside it for what is not part of it.
class MediaPack : public ::testing::Test {
protected:
    /// Returns the file's path.
    std::string add(const std::string& name, const std::string& bytes) const {
        return outside.write("my game/" + name, bytes);
    }

    /// `toml` starts on line 3.
    PackReading read(const std::string& toml) const {
        add("pack.toml", "format = 1\nruleset = \"grid\"\n" + toml + "\n");
        return read_source(*find_pack(root()));
    }

    static std::vector<std::string> messages(const Faults& faults) {
        std::vector<std::string> all;
        for (const Fault& fault : faults) all.push_back(fault.message);
        return all;
    }

    /// All that is wrong with the pack, as one text.
    std::string complaint(const std::string& toml) const { return fault_list(read(toml).faults); }

    std::string root() const { return outside.path("my game"); }

    ScratchFolder outside;
};

}  // namespace sortie::testing
