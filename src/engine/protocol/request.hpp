#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/keyword.hpp"
#include "engine/solution.hpp"
#include "run/format/opening.hpp"
#include "sortie/parts/result.hpp"

namespace sortie {

enum class Op : std::uint8_t {
    open,
    open_run,
    load,
    restore,  // These need no open battle.
    state,
    undo,
    restart,
    act,
    preview,
    actions,
    describe,
    snapshot,
    save,
    solve,
};
constexpr auto keywords_of(Op) {
    return keyword_list("new", "new-run", "load", "restore", "state", "undo", "restart", "act",
                        "preview", "actions", "describe", "snapshot", "save", "solve");
}

struct Request {
    Op op = Op::state;
    /// The one text that the op needs, if any: its `pack`, `action`, `snapshot` or `path`.
    std::string subject;
    std::optional<std::string> encounter;
    RunChoice run;
    std::uint64_t seed = 0;
    Query query;
};

Result<Request> parse_request(std::string_view line);

}  // namespace sortie
