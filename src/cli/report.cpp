#include <iostream>

#include "cli/commands.hpp"

namespace sortie::cli {

Exit report(const Error& error) {
    std::cout.flush();
    // A pack's faults each begin with their place, as editors expect.
    const bool has_places = error.message.find(": error: ") != std::string::npos;
    std::cerr << (has_places ? "" : "sortie: error: ") << error.message << '\n';
    return Exit::fault;
}

}  // namespace sortie::cli
