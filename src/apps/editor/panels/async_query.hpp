#pragma once

#include <memory>
#include <tuple>

#include "editor/editor_context.hpp"
#include "editor/model/trial.hpp"

namespace sortie::editor {

/// A question about the open board, which is answered in the background, and again whenever the
/// pack, the board, the seed or what it is `about` changes.
template <class T>
class AsyncQuery {
public:
    using Ask = std::function<Result<T>(const AnyBattle&)>;

    /// It is about the battle that was `played`, or else a new one. The pack must have no faults.
    void follow(const EditorContext& context, const std::shared_ptr<const AnyBattle>& played,
                const Ask& ask, const KeyPath& about = {}) {
        const Subject subject{context.project.reading(), context.board(), context.seed, played,
                              about};
        if (subject == subject_) return;
        if (std::get<1>(subject_) != context.board() || std::get<4>(subject_) != about)
            task_.clear();
        subject_ = subject;
        task_.start_once([subject, ask]() -> Result<T> {
            const auto& [reading, board, seed, battle, unused] = subject;
            if (battle) return ask(*battle);
            const auto fresh = model::battle_on(reading->pack, board, seed);
            return fresh ? ask(*fresh) : fresh.error();
        });
    }

    /// The last answer stands until there is another. Null before the first.
    std::shared_ptr<const Result<T>> answer() const { return task_.latest(); }
    bool is_busy() const { return task_.is_busy(); }

private:
    using Subject = std::tuple<std::shared_ptr<const PackReading>, KeyPath, std::uint64_t,
                               std::shared_ptr<const AnyBattle>, KeyPath>;

    Subject subject_;
    model::BackgroundTask<Result<T>> task_;
};

}  // namespace sortie::editor
