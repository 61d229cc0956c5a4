#pragma once

#include <memory>
#include <tuple>

#include "editor/desk.hpp"
#include "workshop/trial.hpp"

namespace sortie::editor {

/// A question about the desk's board, which is answered in the background, and again whenever the
/// pack, the board or the seed changes.
template <class T>
class Enquiry {
public:
    using Ask = std::function<Result<T>(const formats::Battle&)>;

    /// It is about the battle that was `played`, or else a new one. The pack must have no faults.
    void follow(const Desk& desk, const std::shared_ptr<const formats::Battle>& played,
                const Ask& ask) {
        const Subject subject{desk.project.reading(), desk.board(), desk.seed, played};
        if (subject == subject_) return;
        if (std::get<KeyPath>(subject_) != desk.board()) errand_.clear();
        subject_ = subject;
        errand_.start_once([subject, ask]() -> Result<T> {
            const auto& [reading, board, seed, battle] = subject;
            if (battle) return ask(*battle);
            const auto fresh = workshop::battle_on(reading->pack, board, seed);
            return fresh ? ask(*fresh) : fresh.error();
        });
    }

    /// The last answer stands until there is another. Null before the first.
    std::shared_ptr<const Result<T>> answer() const { return errand_.latest(); }
    bool is_busy() const { return errand_.is_busy(); }

private:
    using Subject = std::tuple<std::shared_ptr<const formats::Reading>, KeyPath, std::uint64_t,
                               std::shared_ptr<const formats::Battle>>;

    Subject subject_;
    workshop::Errand<Result<T>> errand_;
};

}  // namespace sortie::editor
