#include "engine/protocol/request.hpp"

#include <algorithm>

#include "schema/reader.hpp"

namespace sortie {
namespace {

Error bad_request(std::string message) { return {"bad-request", std::move(message)}; }

std::string_view subject_key(Op op) {
    switch (op) {
        case Op::open:
        case Op::open_run: return "pack";
        case Op::act:
        case Op::preview: return "action";
        case Op::restore: return "snapshot";
        case Op::save:
        case Op::load: return "path";
        default: return "";
    }
}

Result<std::string> text_of(const Node& request, std::string_view key) {
    const Node* node = request.find(key);
    if (node == nullptr) return bad_request("the request needs " + in_quotes(key));
    if (node->type != Node::Type::text) {
        return bad_request(in_quotes(key) + " must be a string, not " + node->describe());
    }
    return node->text;
}

std::optional<Error> read_if_there(const Node& request, std::string_view key,
                                   std::optional<std::string>& value) {
    if (request.find(key) == nullptr) return std::nullopt;
    const auto text = text_of(request, key);
    if (!text) return text.error();
    value = *text;
    return std::nullopt;
}

/// Clients may add keys of their own, but a misspelt optional key must not pass for its default.
std::optional<Error> check_spelling(const Node& line, std::span<const std::string_view> options) {
    for (const Node& value : line.children) {
        const auto meant = nearest_spelling(value.key, options);
        if (meant && !same_word(*meant, value.key)) {
            return bad_request("unknown key " + in_quotes(value.key) +
                               spelling_hint(value.key, options));
        }
    }
    return std::nullopt;
}

std::optional<Error> read_query(const Node& line, Query& query) {
    if (auto error = check_spelling(line, keyword_list("goal", "nodes"))) return error;
    Reader reader;
    if (const Node* node = line.find("goal"))
        query.goal = static_cast<Goal>(reader.choice(*node, "goal", keywords<Goal>).value_or(0));
    if (const Node* node = line.find("nodes")) {
        const auto nodes = reader.whole(*node, "nodes", 1, static_cast<int>(max_node_budget));
        query.node_budget = static_cast<std::uint64_t>(nodes.value_or(0));
    }
    if (reader.faults().empty()) return std::nullopt;
    return bad_request(reader.faults().front().message);
}

std::optional<Error> read_options(const Node& line, Request& request) {
    if (request.op == Op::solve) return read_query(line, request.query);
    if (request.op == Op::open) {
        if (auto error = check_spelling(line, keyword_list("encounter", "seed"))) return error;
        if (auto error = read_if_there(line, "encounter", request.encounter)) return error;
    } else if (request.op == Op::open_run) {
        if (auto error = check_spelling(line, keyword_list("squad", "difficulty", "seed")))
            return error;
        if (auto error = read_if_there(line, "squad", request.run.squad)) return error;
        if (auto error = read_if_there(line, "difficulty", request.run.difficulty)) return error;
    } else {
        return std::nullopt;
    }
    if (const Node* node = line.find("seed")) {
        Reader reader;
        const auto seed = reader.seed(*node, "seed");
        if (!seed) return bad_request(reader.faults().front().message);
        request.seed = *seed;
    }
    return std::nullopt;
}

}  // namespace

Result<Request> parse_request(std::string_view line) {
    if (trimmed(line).empty())
        return Error{"bad-json", "the line is empty; send one JSON object to a line"};
    const auto json = parse_json(line);
    if (!json) return Error{"bad-json", "the line cannot be read as JSON: " + json.error()};
    if (json->type != Node::Type::table)
        return bad_request("a request must be a JSON object, not " + json->describe());

    const auto name = text_of(*json, "op");
    if (!name) return name.error();
    const auto op = find_keyword<Op>(*name);
    if (!op)
        return Error{"unknown-op",
                     "unknown op " + in_quotes(*name) + spelling_hint(*name, keywords<Op>)};

    Request request;
    request.op = *op;
    if (const std::string_view key = subject_key(*op); !key.empty()) {
        auto subject = text_of(*json, key);
        if (!subject) return subject.error();
        request.subject = std::move(*subject);
    }
    if (const auto error = read_options(*json, request)) return *error;
    return request;
}

}  // namespace sortie
