#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "run/format/game.hpp"

namespace sortie {

/// The JSON-lines protocol, and the one battle or run that it has open.
class Server {
public:
    Server() = default;
    explicit Server(Game game) : game_(std::move(game)) {}

    /// One line of JSON, without its line end. A request that fails changes nothing.
    std::string reply_to(std::string_view line);

private:
    std::optional<Game> game_;
};

/// Answers each line of `input` until it ends, flushing after every reply.
void serve(std::istream& input, std::ostream& output);

}  // namespace sortie
