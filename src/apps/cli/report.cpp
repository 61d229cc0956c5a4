#include <charconv>
#include <iostream>

#include "apps/cli/commands.hpp"
#include "engine/pack_files.hpp"
#include "schema/excerpts.hpp"
#include "storage/files.hpp"

namespace sortie::cli {
namespace {

constexpr std::string_view fault_mark = ": error: ";

/// Takes `:N` off the end of the text.
std::optional<int> take_last_number(std::string_view& text) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos) return std::nullopt;
    int number = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + colon + 1, end, number).ptr != end) return std::nullopt;
    text = text.substr(0, colon);
    return number;
}

std::optional<Place> place_named_in(std::string_view line) {
    std::string_view head = line.substr(0, line.find(fault_mark));
    const auto column = take_last_number(head);
    const auto number = take_last_number(head);
    if (!column || !number) return std::nullopt;
    return Place{std::make_shared<const std::string>(head), *number, *column};
}

/// An `Error` is the same for the protocol and the window, and so has no excerpts. They are read
/// here, from the files that it names.
void print_faults(std::string_view faults) {
    Excerpts excerpts;
    for (const std::string_view line : split_lines(faults)) {
        std::cerr << line << '\n';
        const auto place = place_named_in(line);
        if (!place) continue;
        if (!excerpts.has(*place->file)) {
            auto text = read_text_file(*place->file, max_pack_bytes);
            excerpts.add(*place->file, text ? std::move(*text) : "");
        }
        std::cerr << excerpts.of(*place);
    }
}

}  // namespace

Exit report(const Error& error) {
    std::cout.flush();
    // A pack's faults each begin with their place, as editors expect.
    if (error.message.find(fault_mark) != std::string::npos) {
        print_faults(error.message);
    } else {
        std::cerr << "sortie: error: " << error.message << '\n';
    }
    return Exit::fault;
}

}  // namespace sortie::cli
