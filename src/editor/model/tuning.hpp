#pragma once

#include <memory>

#include "editor/draft/draft.hpp"
#include "editor/model/background_task.hpp"
#include "lab/tune/tuning.hpp"

namespace sortie::editor::model {

/// Writes the values where the pack has them, or where it would have them.
std::optional<Error> apply_changes(Draft& draft, const lab::Overrides& changes);
/// Gives those paths the values that they have in `root` again.
std::optional<Error> revert_changes(Draft& draft, const lab::Overrides& changes, const Node& root);

struct TuningProgress {
    std::string stage;
    lab::Count games = 0;
    std::optional<Result<lab::Tuning>> result = {};
};

BackgroundTask<TuningProgress>::Work tuning_task(lab::TuneRequest request,
                                                 std::shared_ptr<const PackReading> reading);

}  // namespace sortie::editor::model
