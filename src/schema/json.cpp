#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "schema/decimal.hpp"
#include "schema/node.hpp"

namespace sortie {
namespace {

constexpr std::size_t max_json_values = 1'000'000;

/// Builds a `Node` as the parser goes, so that limits apply before a tree exists.
class NodeBuilder final : public nlohmann::json_sax<Json> {
public:
    enum class Keeps : bool { everything, open_nodes };

    explicit NodeBuilder(Keeps keeps) : keeps_(keeps) {}

    Node root;
    std::string problem;

    bool null() override { return add(Node::Type::null, ""); }
    bool boolean(bool flag) override { return add(Node::Type::boolean, flag ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add_number(value); }
    bool number_unsigned(number_unsigned_t value) override { return add_number(value); }
    bool number_float(number_float_t /*value*/, const string_t& digits) override {
        return add(Node::Type::number, digits);
    }
    bool string(string_t& text) override { return add(Node::Type::text, std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }

    bool key(string_t& key) override {
        key_ = std::move(key);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return add(Node::Type::table, ""); }
    bool start_array(std::size_t /*size*/) override { return add(Node::Type::list, ""); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override {
        std::string_view message = error.what();
        message.remove_prefix(message.find("] ") + 2);  // The library's own error number.
        constexpr std::size_t longest = 200;
        problem = printable(message.substr(0, longest));
        return false;
    }

private:
    template <class Number>
    bool add_number(Number value) {
        return add(Node::Type::number, std::to_string(value));
    }

    bool add(Node::Type type, std::string text) {
        if (++count_ > max_json_values) {
            problem = "it holds more than " + std::to_string(max_json_values) + " values";
            return false;
        }
        if (keeps_ == Keeps::open_nodes && !open_.empty()) open_.back()->children.clear();
        Node& node = open_.empty() ? root : open_.back()->children.emplace_back();
        node.type = type;
        node.text = std::move(text);
        node.key = std::exchange(key_, {});
        if (type == Node::Type::table || type == Node::Type::list) open_.push_back(&node);
        if (open_.size() <= max_nesting) return true;
        problem = "it nests more than " + std::to_string(max_nesting) + " deep";
        return false;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Keeps keeps_;
    std::vector<Node*> open_;
    std::string key_;
    std::size_t count_ = 0;
};

/// The size of the string, number or other character at the start of well-formed JSON text.
std::size_t token_size(std::string_view text) {
    if (text[0] >= '0' && text[0] <= '9')
        return std::min(text.find_first_not_of("0123456789.e+-"), text.size());
    if (text[0] != '"') return 1;
    std::size_t end = 1;
    while (text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
    return end + 1;
}

}  // namespace

std::string json_text(const Json& json, int indent) {
    // The library now and then spells 5.270038 as 5.2700379999999996, which is the same double but
    // another micrometre to a reader of digits.
    const std::string dumped = json.dump(indent, ' ', true, Json::error_handler_t::replace);
    std::string text;
    for (std::string_view rest = dumped; !rest.empty();) {
        const std::string_view token = rest.substr(0, token_size(rest));
        const bool is_real = token[0] != '"' && token.size() > 1 &&
                             token.find_first_of(".e") != std::string_view::npos;
        const auto real = is_real ? Decimal::parse(token) : std::nullopt;
        text += real ? millionths_text(real->millionths_nearest()) : token;
        rest.remove_prefix(token.size());
    }
    return text;
}

Result<Node, std::string> parse_json(std::string_view source) {
    // The parser would take a zero byte for the end of the input, and ignore what follows.
    if (first_non_utf8(source)) return "it " + std::string(not_utf8);
    // A text long enough to hold too many values is counted first, which takes no memory.
    if (source.size() > 2 * max_json_values) {
        NodeBuilder counter(NodeBuilder::Keeps::open_nodes);
        if (!Json::sax_parse(source, &counter)) return std::move(counter.problem);
    }
    NodeBuilder builder(NodeBuilder::Keeps::everything);
    if (!Json::sax_parse(source, &builder)) return std::move(builder.problem);
    return std::move(builder.root);
}

}  // namespace sortie
