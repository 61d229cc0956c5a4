#include "run/format/game.hpp"

#include "storage/files.hpp"

namespace sortie {

Result<OpenedGame> parse_any_save(std::string_view text) {
    const auto tree = save_tree(text);
    if (!tree) return tree.error();
    if (tree->text_at("sortie") == "run") {
        auto loaded = run::read_run_save(*tree);
        if (!loaded) return loaded.error();
        return OpenedGame{std::move(loaded->run), divergence_notice(loaded->divergence)};
    }
    auto loaded = read_battle_save(*tree);
    if (!loaded) return loaded.error();
    return OpenedGame{std::move(loaded->battle), divergence_notice(loaded->divergence)};
}

Result<OpenedGame> load_any_save(const std::string& path) {
    const auto text = read_text_file(path, max_save_bytes);
    if (!text) return text.error();
    auto opened = parse_any_save(*text);
    if (opened) return opened;
    return Error{opened.error().code, printable(path) + ": " + opened.error().message};
}

bool is_over(const Game& game) {
    return is_run(game) ? std::get<run::Run>(game).journey().is_over()
                        : std::get<AnyBattle>(game)->is_over();
}

std::optional<AnyBattle> battle_in(const Game& game) {
    const auto* run = std::get_if<run::Run>(&game);
    if (run == nullptr) return std::get<AnyBattle>(game);
    return run->is_in_battle() ? std::optional<AnyBattle>(run->battle()) : std::nullopt;
}

}  // namespace sortie
