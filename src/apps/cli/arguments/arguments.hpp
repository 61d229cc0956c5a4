#pragma once

#include <cstdint>
#include <string>

#include <CLI/CLI.hpp>

#include "apps/cli/commands.hpp"
#include "base/text.hpp"
#include "schema/decimal.hpp"

namespace sortie::cli {

constexpr const char* pack_help =
    "A pack's file or folder, or the name of a shipped pack, such as convoy or cookbook";

/// CLI11's own conversion would take -1 for the largest number, and 010 for 8.
inline std::uint64_t parse_number(const std::string& flag, const std::string& text,
                                  std::uint64_t least, std::uint64_t most) {
    const auto digits = Decimal::parse(text);
    const auto number = digits ? digits->natural() : std::nullopt;
    if (number && *number >= least && *number <= most) return *number;
    throw CLI::ValidationError(flag, in_quotes(text) + " is not a whole number from " +
                                         std::to_string(least) + " to " + std::to_string(most));
}

inline void store(std::optional<std::uint64_t>& value, std::uint64_t number) { value = number; }
template <class Number>
void store(Number& value, std::uint64_t number) {
    value = static_cast<Number>(number);
}

/// An option whose value, shown in the help as `form`, is handed to `read`.
template <class Reader>
CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& form,
                      const std::string& help, const Reader& read) {
    return command.add_option_function<std::string>(flag, read, help)->type_name(form);
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Number& value,
                        std::uint64_t least, std::uint64_t most, const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        store(value, parse_number(flag, text, least, most));
    };
    return add_text(command, flag, "N", help, read);
}

/// `--squad` and `--difficulty`, which mean something only with the option `run`.
inline void add_run_choice(CLI::App& command, RunChoice& choice, CLI::Option* run) {
    command.add_option("--squad", choice.squad, "The squad that plays")
        ->type_name("ID")
        ->needs(run);
    command.add_option("--difficulty", choice.difficulty, "Default: the pack's usual one")
        ->type_name("ID")
        ->needs(run);
}

// Each adds a command. Whichever runs sets `exit`.
void add_sim(CLI::App& app, Exit& exit);
void add_tune(CLI::App& app, Exit& exit);
void add_merge(CLI::App& app, Exit& exit);
void add_new(CLI::App& app, Exit& exit);
void add_edit(CLI::App& app, Exit& exit);
void add_export(CLI::App& app, Exit& exit);
void add_messages(CLI::App& app, Exit& exit);
void add_schema(CLI::App& app, Exit& exit);
void add_check(CLI::App& app, Exit& exit);
void add_replay(CLI::App& app, Exit& exit);
void add_puzzle(CLI::App& app, Exit& exit);
void add_screenshots(CLI::App& app, Exit& exit);
/// `manual` and `completion`, which describe all the commands that `app` has when they run.
void add_manual(CLI::App& app);
void add_completion(CLI::App& app);

}  // namespace sortie::cli
