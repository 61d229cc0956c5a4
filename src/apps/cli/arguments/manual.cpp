#include <iostream>

#include <fmt/core.h>

#include "apps/cli/arguments/arguments.hpp"

namespace sortie::cli {
namespace {

/// One line of text for roff.
std::string roff(std::string_view text) {
    std::string line = "\\&";
    for (const char next : text) {
        switch (next) {
            case '\\': line += "\\e"; break;
            case '-': line += "\\-"; break;
            case '\'': line += "\\(aq"; break;
            default: line += next;
        }
    }
    return line + "\n";
}

std::string option_entries(const CLI::App& command) {
    std::string page;
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr() && command.get_parent() != nullptr) continue;
        std::string heading = option->get_name(option->get_positional(), true);
        if (option->nonpositional() && option->get_items_expected_max() > 0)
            heading += " " + option->get_type_name();
        page += ".TP\n.B " + roff(heading) + roff(option->get_description());
    }
    return page;
}

/// Its indented lines are examples, which keep their shape.
std::string footer_of(const CLI::App& command) {
    std::string page = ".PP\n";
    const std::string footer = command.get_footer();
    for (const std::string_view line : split_lines(footer)) {
        page += line.empty()             ? ".PP\n"
                : line.starts_with("  ") ? ".nf\n" + roff(line) + ".fi\n"
                                         : roff(line);
    }
    return page;
}

std::string manual_of(const CLI::App& app) {
    std::string page = fmt::format(R"(.TH SORTIE 6 "" "Sortie {}" "Games Manual"
.nh
.ad l
.SH NAME
sortie \- play, make and balance turn-based tactics games
.SH SYNOPSIS
.B sortie
.RI [ COMMAND ]
.RI [ OPTIONS ]
.SH DESCRIPTION
)",
                                   SORTIE_VERSION);
    page += roff(app.get_description()) + footer_of(app) + ".SH OPTIONS\n" + option_entries(app);
    page += ".SH COMMANDS\n";
    for (const CLI::App* command : app.get_subcommands({})) {
        std::string usage = "sortie " + command->get_name();
        for (const CLI::Option* option : command->get_options()) {
            if (!option->get_positional()) continue;
            const std::string name = option->get_name(true);
            usage += option->get_required() ? " " + name : " [" + name + "]";
        }
        page += ".SS " + roff(usage) + roff(command->get_description() + ".") +
                option_entries(*command) + footer_of(*command);
    }
    return page + R"(.SH ENVIRONMENT
.TP
.B XDG_DATA_HOME
Settings, progress and the saved run are in its folder sortie. The default is \(ti/.local/share.
.TP
.B SORTIE_WEB_RUNTIME
The folder that export copies the web runtime from, in place of the installed one.
.SH SEE ALSO
The guides and the pack reference, which are installed in share/doc/sortie.
)";
}

}  // namespace

void add_manual(CLI::App& app) {
    CLI::App* command = app.add_subcommand("manual", "Print the man page");
    command->footer(R"(Example:
  sortie manual | man -l -)");
    command->callback([&app] { std::cout << manual_of(app); });
}

}  // namespace sortie::cli
