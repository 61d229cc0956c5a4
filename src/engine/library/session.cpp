#include <cstdlib>
#include <cstring>
#include <new>

#include "base/translation.hpp"
#include "engine/protocol/server.hpp"
#include "sortie/sortie.h"

struct sortie_session {  // NOLINT(readability-identifier-naming): C has no namespaces.
    sortie::Server server;
};

namespace {

char* copy_for_caller(std::string_view text) noexcept {
    auto* copy = static_cast<char*>(std::calloc(text.size() + 1, 1));
    if (copy != nullptr) text.copy(copy, text.size());
    return copy;
}

}  // namespace

const char* sortie_version() { return SORTIE_VERSION; }

sortie_session* sortie_open() { return new (std::nothrow) sortie_session; }

char* sortie_request(sortie_session* session, const char* request) {
    if (session == nullptr || request == nullptr) {
        return copy_for_caller(
            R"({"ok":false,"code":"bad-request","error":"the session or the request is NULL"})");
    }
    const sortie::Untranslated english;  // In a web page, the game speaks on this thread too.
    try {
        return copy_for_caller(session->server.reply_to(request));
    } catch (const std::bad_alloc&) {
        return nullptr;
    } catch (...) {
        return copy_for_caller(
            R"({"ok":false,"code":"internal","error":"the request failed inside Sortie"})");
    }
}

void sortie_free(char* reply) { std::free(reply); }

void sortie_close(sortie_session* session) { delete session; }
