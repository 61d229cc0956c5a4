#include "storage/slot.hpp"

#include <filesystem>
#include <random>

#include <fmt/core.h>

#include "formats/folder_lock.hpp"
#include "formats/output.hpp"
#include "storage/games.hpp"

namespace sortie::storage {
namespace {

std::string random_tag() { return fmt::format("{:06x}", std::random_device()() & 0xffffffU); }

std::optional<Error> write_named(const std::string& path, const api::Game& game,
                                 const std::string& text, std::string& held) {
    const formats::FolderLock lock(formats::folder_of(path));
    auto error = formats::write_output(
        path, is_run(game) ? formats::Output::run_save : formats::Output::battle_save, text, held);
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
    (has_old_writer_ ? own_ : named_) = {path, std::move(bytes)};
}

Result<std::string> Slot::text_of(const api::Game& game) {
    return std::visit([this](const auto& each) { return formats::save_text(each, log_); }, game);
}

void Slot::start_from(const api::Game& game) {
    if (auto text = text_of(game)) saved_ = std::move(*text);
}

bool Slot::is_still_own() const {
    const auto bytes = formats::read_file(own_.path, formats::max_save_bytes);
    return bytes && *bytes == own_.bytes;
}

std::optional<Error> Slot::write_own(const api::Game& game, const std::string& text) {
    if (auto error = home_->make()) return error;
    const formats::FolderLock lock(home_->saves());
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
    auto error = formats::write_file_atomically(own_.path, text);
    if (!error) own_.bytes = text;
    return error;
}

void Slot::give_up_own() {
    if (own_.path.empty()) return;
    const formats::FolderLock lock(formats::folder_of(own_.path));
    std::error_code ignored;
    if (is_still_own()) std::filesystem::remove(own_.path, ignored);
    own_ = {};
}

std::optional<Error> Slot::keep(const api::Game& game) {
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
        error->message += ". The game is kept among the saved games, as " + slot_name(own_.path);
    }
    saved_ = error ? "" : *text;
    return error;
}

void Slot::leave(const api::Game& game) {
    if (is_over(game)) give_up_own();
}

std::optional<Error> Slot::save_copy(const api::Game& game, const std::string& path) {
    const auto text = text_of(game);
    if (!text) return text.error();
    const bool is_named =
        !named_.path.empty() && formats::real_path(path) == formats::real_path(named_.path);
    return write_named(path, game, *text,
                       is_named ? named_.bytes : copies_[formats::real_path(path)]);
}

}  // namespace sortie::storage
