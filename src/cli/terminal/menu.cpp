#include <ostream>

#include "cli/terminal/terminal.hpp"
#include "formats/columns.hpp"
#include "formats/pack_files.hpp"
#include "formats/words.hpp"

namespace sortie::cli {

std::optional<api::Battle> choose_battle(const Terminal& terminal) {
    struct Choice {
        std::string pack;
        std::string encounter;
    };
    std::vector<Choice> choices;
    std::vector<formats::Row> rows;
    for (const std::string& name : formats::shipped_pack_names()) {
        std::visit(
            [&](const auto& pack) {
                for (const auto& encounter : pack.encounters) {
                    choices.push_back({name, encounter.id});
                    rows.push_back({std::to_string(choices.size()), pack.title(), encounter.id,
                                    encounter.description});
                }
            },
            formats::shipped_pack(name));
    }
    terminal.output << "Sortie. Choose a battle by its number, or type quit.\n"
                    << formats::align_columns(rows);

    while (const auto line = terminal.ask()) {
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (*line != std::to_string(i + 1) && !same_word(*line, choices[i].encounter) &&
                !same_word(*line, choices[i].pack)) {
                continue;
            }
            return std::move(
                *api::open_battle(formats::shipped_pack(choices[i].pack), choices[i].encounter, 0));
        }
        terminal.errors << in_quotes(*line) << " is not a number from 1 to " << choices.size()
                        << '\n';
    }
    return std::nullopt;
}

}  // namespace sortie::cli
