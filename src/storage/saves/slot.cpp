#include "storage/saves/slot.hpp"

#include <filesystem>
#include <random>

#include <fmt/core.h>

#include "base/translation.hpp"
#include "storage/folder_lock.hpp"
#include "storage/saves/games.hpp"
#include "storage/saves/output.hpp"

namespace sortie {
namespace {

std::string random_tag() { return fmt::format("{:06x}", std::random_device()() & 0xffffffU); }

std::optional<Error> write_named(const std::string& path, const Game& game, const std::string& text,
                                 std::string& held) {
    const FolderLock lock(folder_of(path));
    auto error =
        write_output(path, is_run(game) ? Output::run_save : Output::battle_save, text, held);
    if (!error) held = text;
    return error;
}

}  // namespace

std::string slot_name(const std::string& path) {
    const std::string file = std::filesystem::path(path).filename().string();
    return file.substr(0, file.find('.'));
}

void Slot::take_over(const std::string& path, std::string bytes) {
    has_old_writer_ = named_.path.empty();
    (has_old_writer_ ? own_ : named_) = File{path, std::move(bytes)};
}

Result<std::string> Slot::text_of(const Game& game) {
    return std::visit([this](const auto& each) { return save_text(each, log_); }, game);
}

void Slot::start_from(const Game& game) {
    if (auto text = text_of(game)) saved_ = std::move(*text);
}

bool Slot::is_still_own() const {
    const auto bytes = read_file(own_.path, max_save_bytes);
    return bytes && *bytes == own_.bytes;
}

std::optional<Error> Slot::write_own(const Game& game, const std::string& text) {
    if (auto error = home_->make()) return error;
    const FolderLock lock(home_->saves());
    const auto path_for = [&](const std::string& name) {
        return fmt::format("{}/{}.{}.json", home_->saves(), name, random_tag());
    };
    if (!is_still_own()) {
        own_ = {path_for(slot_prefix(game) + random_tag())};
    } else if (has_old_writer_) {
        const std::string path = path_for(slot_name(own_.path));
        std::error_code error;
        std::filesystem::rename(own_.path, path, error);
        if (!error) own_.path = path;
    }
    has_old_writer_ = false;
    auto error = write_file_atomically(own_.path, text);
    if (!error) own_.bytes = text;
    return error;
}

void Slot::give_up_own() {
    if (own_.path.empty()) return;
    const FolderLock lock(folder_of(own_.path));
    std::error_code ignored;
    if (is_still_own()) std::filesystem::remove(own_.path, ignored);
    own_ = {};
}

std::optional<Error> Slot::keep(const Game& game) {
    if (!home_) return std::nullopt;
    const auto text = text_of(game);
    if (!text) return text.error();
    if (*text == saved_) return std::nullopt;

    const bool is_named = !named_.path.empty();
    auto error = is_named ? write_named(named_.path, game, *text, named_.bytes) : std::nullopt;
    if ((is_named && !error) || !has_begun(game) || (is_over(game) && !is_run(game))) {
        give_up_own();
    } else if (auto failure = write_own(game, *text); !error) {
        error = std::move(failure);
    } else if (!failure) {
        error->message = tr("{problem}. The game is kept among the saved games, as {name}",
                            {{"problem", error->message}, {"name", slot_name(own_.path)}});
    }
    saved_ = error ? "" : *text;
    return error;
}

void Slot::leave(const Game& game) {
    if (is_over(game)) give_up_own();
}

std::optional<Error> Slot::save_copy(const Game& game, const std::string& path) {
    const auto text = text_of(game);
    if (!text) return text.error();
    const bool is_named = !named_.path.empty() && real_path(path) == real_path(named_.path);
    return write_named(path, game, *text, is_named ? named_.bytes : copies_[real_path(path)]);
}

}  // namespace sortie
