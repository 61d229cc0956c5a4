#include "base/translation.hpp"

#include <algorithm>
#include <set>

#include "base/thread_owned.hpp"

namespace sortie {
namespace {

thread_local ThreadOwned<std::unique_ptr<const Translator>> present_translator;

std::string filled(const Message& message, std::int64_t count, Arguments arguments) {
    const std::string pattern = present_translator.value
                                    ? present_translator.value->pattern_for(message, count)
                                    : std::string(count == 1 ? message.id : message.plural);
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::size_t close = rest.find('}');
        const std::size_t open = rest.rfind('{', close);
        if (close == std::string_view::npos || open == std::string_view::npos)
            return text.append(rest);
        const std::string_view name = rest.substr(open + 1, close - open - 1);
        const Argument* given =
            std::find_if(arguments.begin(), arguments.end(),
                         [name](const Argument& each) { return each.name == name; });
        text += rest.substr(0, open);
        if (given != arguments.end()) {
            text += given->text;
        } else {
            text += name == "count" ? std::to_string(count) : "{" + std::string(name) + "}";
        }
        rest.remove_prefix(close + 1);
    }
    return text;
}

std::string chained(std::vector<std::string> parts, Message link, Message last_link) {
    std::erase(parts, "");
    std::string text = parts.empty() ? "" : parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i)
        text = tr(i + 1 < parts.size() ? link : last_link, {{"first", text}, {"second", parts[i]}});
    return text;
}

constexpr Message list_link = tr_noop_in("list", "{first}, {second}");

}  // namespace

std::string tr(Message message, Arguments arguments) { return filled(message, 1, arguments); }

std::string tr_in(std::string_view context, Message message, Arguments arguments) {
    message.context = context;
    return tr(message, arguments);
}

std::string tr_plural(Message one, Message many, std::int64_t count, Arguments arguments) {
    one.plural = many.id;
    return filled(one, count, arguments);
}

std::string list_text(const std::vector<std::string>& parts) {
    return chained(parts, list_link, list_link);
}

std::string and_list_text(const std::vector<std::string>& parts) {
    return chained(parts, list_link, tr_noop_in("list", "{first} and {second}"));
}

std::string or_list_text(const std::vector<std::string>& parts) {
    return chained(parts, list_link, tr_noop_in("list", "{first} or {second}"));
}

std::string passage_text(const std::vector<std::string>& sentences) {
    constexpr Message link = tr_noop_in("sentences", "{first} {second}");
    return chained(sentences, link, link);
}

const std::string& translated(const std::string& text) {
    // They are kept for good, so that a reference outlasts a change of language.
    thread_local ThreadOwned<std::set<std::string>> given_out;
    auto own = present_translator.value && !text.empty()
                   ? present_translator.value->translation_of(text)
                   : std::nullopt;
    return own ? *given_out.value.insert(std::move(*own)).first : text;
}

Untranslated::Untranslated() : set_aside_(std::move(present_translator.value)) {}

void set_translator(std::unique_ptr<const Translator> translator) {
    present_translator.value = std::move(translator);
}

}  // namespace sortie
