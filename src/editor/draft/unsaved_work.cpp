#include "editor/draft/unsaved_work.hpp"

#include <charconv>
#include <filesystem>

#include "base/text.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::edit {
namespace {

constexpr std::string_view work_heading = "sortie draft ";
constexpr std::size_t work_format = 1;

std::string work_checksum(std::string_view fields) {
    Hasher hasher;
    hasher.text("fields", fields);
    return hash_text(hasher.digest());
}

std::string field_bytes(const std::string* field) {
    return field == nullptr ? "-\n" : std::to_string(field->size()) + "\n" + *field + "\n";
}

std::string_view take_line(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line;
}

std::optional<std::size_t> whole_number(std::string_view digits) {
    std::size_t number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (read.ec != std::errc() || read.ptr != digits.data() + digits.size()) return std::nullopt;
    return number;
}

std::optional<Bytes> take_field(std::string_view& rest) {
    const std::string_view line = take_line(rest);
    if (line == "-") return Bytes();
    const auto size = whole_number(line);
    if (!size || *size >= rest.size()) return std::nullopt;
    auto field = std::make_shared<const std::string>(rest.substr(0, *size));
    rest.remove_prefix(*size + 1);
    return field;
}

/// A journal comes with its pack, so it must not lead a save to any other file.
bool is_pack_file_name(const std::string& name) {
    const std::filesystem::path path = name;
    for (const auto& part : path) {
        if (part.string().starts_with('.')) return false;
    }
    return path.is_relative() && name.find('\0') == std::string::npos &&
           same_word(path.extension().string(), ".toml");
}

}  // namespace

std::string work_bytes(const UnsavedWork& work) {
    std::string fields;
    for (const UnsavedFile& file : work) {
        for (const std::string* field : {&file.name, file.base.get(), file.edited.get()})
            fields += field_bytes(field);
    }
    return std::string(work_heading) + std::to_string(work_format) + "\n" + work_checksum(fields) +
           "\n" + fields;
}

Result<UnsavedWork, std::string> parse_work(std::string_view bytes, bool is_folder) {
    const std::string damaged = "it is damaged";
    if (!bytes.starts_with(work_heading)) return damaged;
    const auto format = whole_number(take_line(bytes).substr(work_heading.size()));
    if (format > work_format) return std::string("a newer version of Sortie wrote it");
    const std::string_view checksum = take_line(bytes);
    if (format != work_format || checksum != work_checksum(bytes)) return damaged;

    UnsavedWork work;
    while (!bytes.empty()) {
        const auto name = take_field(bytes);
        const auto base = take_field(bytes);
        const auto edited = take_field(bytes);
        if (!name || !*name || !base || !edited) return damaged;
        const std::string file = is_folder && (*name)->empty() ? "pack.toml" : **name;
        if (is_folder ? !is_pack_file_name(file) : !file.empty())
            return std::string("it names a file that is not the pack's");
        work.push_back({file, *base, *edited});
    }
    return work;
}

}  // namespace sortie::edit
