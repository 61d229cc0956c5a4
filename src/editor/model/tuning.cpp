#include "editor/model/tuning.hpp"

#include "base/parallel.hpp"
#include "lab/tune/parameters.hpp"

namespace sortie::editor::model {

std::optional<Error> apply_changes(Draft& draft, const lab::Overrides& changes) {
    for (const Override& change : changes) {
        const KeyPath path = lab::key_path_of(draft.root(), change.path);
        if (auto error = draft.set(path, override_value(change.value))) return error;
    }
    return std::nullopt;
}

std::optional<Error> revert_changes(Draft& draft, const lab::Overrides& changes, const Node& root) {
    for (const Override& change : changes) {
        const KeyPath path = lab::key_path_of(root, change.path);
        const Node* old = find_node(root, path);
        if (old == nullptr && find_node(draft.root(), path) == nullptr) continue;
        if (auto error = old != nullptr ? draft.set(path, *old) : draft.erase(path)) return error;
    }
    return std::nullopt;
}

BackgroundTask<TuningProgress>::Work tuning_task(lab::TuneRequest request,
                                                 std::shared_ptr<const PackReading> reading) {
    return [request = std::move(request), reading = std::move(reading)](
               std::atomic<bool>& stop, const std::function<void(TuningProgress)>& report) {
        TuningProgress progress;
        const auto count = [&](lab::Count games) {
            progress.games = games;
            report(progress);
        };
        // One core is left for the window.
        const lab::PlayControl control{std::max(core_count(), 2U) - 1, stop, nullptr, {}, count};
        progress.result = lab::tune(request, reading->root, control,
                                    [&](const std::string& stage) { progress.stage = stage; });
        report(progress);
    };
}

}  // namespace sortie::editor::model
