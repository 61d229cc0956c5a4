#include <iostream>

#include <fmt/format.h>

#include "apps/cli/arguments/arguments.hpp"
#include "engine/pack_files.hpp"

namespace sortie::cli {
namespace {

struct Word {
    std::string text;
    std::string help;
};

/// What may be typed after a command, besides the name of a file.
std::vector<Word> words_after(const CLI::App& command) {
    std::vector<Word> words;
    for (const CLI::App* next : command.get_subcommands({}))
        words.push_back({next->get_name(), next->get_description()});
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames())
            words.push_back({"--" + name, option->get_description()});
        if (option->get_name(true) != "PACK") continue;
        for (const std::string& name : shipped_pack_names())
            words.push_back({name, "A shipped pack"});
    }
    return words;
}

/// Bash, Zsh and fish all read this alike.
std::string shell_text(std::string_view text) {
    std::string quoted = "'";
    for (const char next : text) quoted += next == '\'' ? R"('"'"')" : std::string(1, next);
    return quoted + "'";
}

/// The branches of a `case` on the command, each setting `choices`.
std::string branches(const CLI::App& app, bool with_help) {
    const auto branch = [&](const std::string& pattern, const CLI::App& command) {
        std::string list;
        for (const Word& word : words_after(command))
            list += " " + shell_text(with_help ? word.text + ":" + word.help : word.text);
        return fmt::format("        {}) choices=({} ) ;;\n", pattern, list);
    };
    std::string text = branch("''", app);
    for (const CLI::App* command : app.get_subcommands({}))
        text += branch(command->get_name(), *command);
    return text;
}

std::string for_bash(const CLI::App& app) {
    return R"script(# shellcheck shell=bash
_sortie() {
    local word=${COMP_WORDS[COMP_CWORD]} command='' choice choices=()
    ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
    case $command in
)script" + branches(app, false) +
           R"script(    esac
    COMPREPLY=()
    [[ -z $command || $word == -* ]] || mapfile -t COMPREPLY < <(compgen -f -- "$word")
    for choice in "${choices[@]}"; do
        [[ $choice != "$word"* || ($choice == -* && -z $word) ]] || COMPREPLY+=("$choice")
    done
}
complete -o filenames -F _sortie sortie
)script";
}

std::string for_zsh(const CLI::App& app) {
    return R"script(#compdef sortie
_sortie() {
    local command=''
    local -a choices
    ((CURRENT == 2)) || command=$words[2]
    case $command in
)script" + branches(app, true) +
           R"script(    esac
    _describe sortie choices
    [[ -z $command || $PREFIX == -* ]] || _files
}
if [[ $funcstack[1] == _sortie ]]; then _sortie "$@"; else compdef _sortie sortie; fi
)script";
}

std::string for_fish(const CLI::App& app) {
    std::string script = "complete -c sortie -n __fish_use_subcommand -f\n";
    const auto add = [&](const std::string& condition, const CLI::App& command) {
        for (const Word& word : words_after(command)) {
            const bool is_option = word.text.starts_with("--");
            script += fmt::format("complete -c sortie -n '{}' -{} {} -d {}\n", condition,
                                  is_option ? 'l' : 'a', word.text.substr(is_option ? 2 : 0),
                                  shell_text(word.help));
        }
    };
    add("__fish_use_subcommand", app);
    for (const CLI::App* command : app.get_subcommands({}))
        add("__fish_seen_subcommand_from " + command->get_name(), *command);
    return script;
}

std::string completion_script(const CLI::App& app, const std::string& shell) {
    if (shell == "bash") return for_bash(app);
    return shell == "zsh" ? for_zsh(app) : for_fish(app);
}

}  // namespace

void add_completion(CLI::App& app) {
    CLI::App* command = app.add_subcommand("completion", "Print a shell's completion script");
    const auto* shell = command->add_option("SHELL", "bash, zsh or fish")
                            ->required()
                            ->transform(CLI::IsMember({"bash", "zsh", "fish"}, CLI::ignore_case));
    command->footer(R"(Example:
  source <(sortie completion bash))");
    command->callback(
        [shell, &app] { std::cout << completion_script(app, shell->as<std::string>()); });
}

}  // namespace sortie::cli
