#pragma once

#include <string>
#include <vector>

#include "engine/pack.hpp"
#include "schema/override.hpp"
#include "storage/files.hpp"

namespace sortie {

/// Of all its TOML files together.
constexpr std::size_t max_pack_bytes = 8 * megabyte;

struct SourceFile {
    std::string path;  ///< As faults name it.
    std::string text;
};

/// A pack before it is read.
struct PackSource {
    std::vector<SourceFile> files;
    std::string folder = {};  ///< What its paths start from. Empty for a shipped pack.
    std::string path = {};    ///< Its folder or its one file, or a shipped pack's name.
    std::vector<std::string> foreign = {};  ///< The TOML files in its folder that are not its own.
};

/// `FOLDER/pack.toml` means its folder. Any other path stays as it is.
std::string pack_path(const std::string& path);

/// The pack at a path or, failing that, the shipped pack of that name.
Result<PackSource> find_pack(const std::string& path_or_name);

/// The files as one table, with tables of one name joined. `faults` has their syntax errors.
struct PackTree {
    Node root;
    Faults faults;
    std::string unreadable;  ///< The text of the files that have syntax errors.
};
PackTree parse_files(const std::vector<SourceFile>& files);

/// As much of a pack as could be read.
struct PackReading {
    Node root;
    Pack pack;      ///< If there are faults, its parts may not fit together.
    Faults faults;  ///< Sorted by place.
};
PackReading read_source(const PackSource& source);

/// Reads the files as one pack, in this order. On failure, every fault, sorted by place.
Result<Pack, Faults> parse_pack(const std::vector<SourceFile>& files);

/// Opens the pack at a path or, failing that, the shipped pack of that name. The error's message
/// is one line for each fault (`bad-pack`), or says why there is no such pack (`no-pack`).
Result<Pack> load_pack(const std::string& path_or_name);

/// The same, with the table that it was read from.
Result<PackReading> read_sound_pack(const std::string& path_or_name);

/// The same with some values replaced, and without the checks and lessons, which were written for
/// the old ones. If only the replacements are at fault, the code is `bad-override`.
Result<Pack> load_pack(const std::string& path_or_name, const std::vector<Override>& overrides);
/// The same from the table of a pack that has no faults.
Result<Pack> read_changed_pack(Node root, const std::vector<Override>& overrides);

/// In alphabetical order.
std::vector<std::string> shipped_pack_names();
/// Those that the title screen and the menu offer: all but the starter and the cookbooks.
std::vector<std::string> shipped_game_names();

/// Unlike `load_pack`, this ignores any folder of the same name.
Pack shipped_pack(const std::string& name);

/// `open_battle`, from the path of a pack or the name of a shipped one.
Result<AnyBattle> open_battle(const std::string& pack, const std::optional<std::string>& encounter,
                              std::uint64_t seed);

}  // namespace sortie
