#pragma once

#include "apps/cli/arguments/arguments.hpp"
#include "lab/sim/experiment.hpp"

// What the command lines of `sim` and `tune` share.

namespace sortie::cli {

constexpr unsigned max_threads = 1'024;

template <class T>
T valid(const std::string& flag, Result<T> parsed) {
    if (!parsed) throw CLI::ValidationError(flag, parsed.error().message);
    return std::move(*parsed);
}

inline Bot parse_bot(const std::string& text, const std::string& flag = "--bot") {
    if (const auto bot = find_keyword<Bot>(text)) return *bot;
    throw CLI::ValidationError(
        flag, "unknown bot " + in_quotes(text) + spelling_hint(text, keywords<Bot>));
}

inline lab::Shard parse_shard(const std::string& text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos)
        throw CLI::ValidationError("--shard", in_quotes(text) + " is not I/N, such as 2/8");
    const lab::Count count = parse_number("--shard", text.substr(slash + 1), 1, lab::max_shards);
    return {parse_number("--shard", text.substr(0, slash), 1, count), count};
}

/// An option that may be repeated. Each value is handed to `read`.
template <class Reader>
CLI::Option* add_texts(CLI::App& command, const std::string& flag, const std::string& form,
                       const std::string& help, const Reader& read) {
    const auto read_all = [read](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) read(text);
    };
    return command.add_option_function<std::vector<std::string>>(flag, read_all, help)
        ->type_name(form)
        ->allow_extra_args(false);
}

inline void add_overrides(CLI::App& command, std::vector<Override>& overrides) {
    add_texts(command, "--set", "PATH=VALUE", "Replace one of the pack's values; may be repeated",
              [&](const std::string& text) {
                  overrides.push_back(valid("--set", lab::parse_override(text)));
              });
}

}  // namespace sortie::cli
