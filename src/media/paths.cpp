#include "media/paths.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie {
namespace {

namespace fs = std::filesystem;

/// Without empty parts and `.`.
std::vector<std::string> parts_of_path(std::string_view written) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < written.size();) {
        const std::size_t end = std::min(written.find_first_of("/\\", at), written.size());
        const std::string_view part = written.substr(at, end - at);
        if (!part.empty() && part != ".") parts.emplace_back(part);
        at = end + 1;
    }
    return parts;
}

/// In lower case and without accents, which macOS stores apart from their letters.
std::string loose_name(std::string_view name) { return case_folded(without_accents(name)); }

Result<std::string> entry_named(const fs::path& folder, const std::string& wanted) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(folder / wanted, error))) return wanted;
    std::vector<std::string> names;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        names.push_back(entry->path().filename().string());
    std::sort(names.begin(), names.end());
    const std::string loose = loose_name(wanted);
    std::vector<std::string_view> alike;
    for (const std::string& name : names) {
        if (loose_name(name) == loose) alike.emplace_back(name);
    }
    if (alike.size() == 1) return std::string(alike.front());
    if (alike.size() > 1)
        return Error{"file", "could be " + in_quotes(alike[0]) + " or " + in_quotes(alike[1])};
    const std::vector<std::string_view> choices(names.begin(), names.end());
    const auto nearest = nearest_spelling(wanted, choices);
    return Error{"file", "is not in the pack's folder" +
                             (nearest ? "; did you mean " + in_quotes(*nearest) + "?" : "")};
}

}  // namespace

bool is_media_path(std::string_view art) {
    return art.find_first_of("./\\") != std::string_view::npos;
}

std::optional<std::string> escape_in(std::string_view written) {
    const bool has_drive = written.size() > 1 && written[1] == ':';
    if (written.starts_with('/') || written.starts_with('\\') || written.starts_with("~/") ||
        has_drive)
        return "is not inside the pack: copy the file into its folder, and write the path from "
               "there";
    const std::vector<std::string> parts = parts_of_path(written);
    if (std::find(parts.begin(), parts.end(), "..") != parts.end())
        return "has '..', and a path cannot leave the pack's folder";
    if (std::any_of(written.begin(), written.end(),
                    [](char byte) { return static_cast<unsigned char>(byte) < 0x20; }))
        return "has a control character: in double quotes, write / in place of \\";
    return std::nullopt;
}

Result<std::string> locate(const std::string& folder, std::string_view written) {
    if (const auto escape = escape_in(written)) return Error{"file", *escape};
    std::error_code error;
    const fs::path root = fs::canonical(folder, error);
    fs::path found;
    for (const std::string& part : parts_of_path(written)) {
        const auto name = entry_named(root / found, part);
        if (!name) return name.error();
        found /= *name;
        if (!fs::is_symlink(root / found, error)) continue;
        const fs::path target = fs::canonical(root / found, error);
        if (error) return Error{"file", "is a link that leads nowhere"};
        if (std::mismatch(root.begin(), root.end(), target.begin(), target.end()).first !=
            root.end())
            return Error{"file", "follows a link out of the pack's folder"};
    }
    if (!fs::is_regular_file(root / found, error)) return Error{"file", "is not a plain file"};
    return found.generic_string();
}

}  // namespace sortie
