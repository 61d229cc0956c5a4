#include <future>
#include <memory>

#include <gmock/gmock.h>
#include <sortie/sortie.h>

namespace sortie {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Session = std::unique_ptr<sortie_session, decltype(&sortie_close)>;

Session new_session() { return {sortie_open(), sortie_close}; }

std::string ask(sortie_session* session, const char* request) {
    const std::unique_ptr<char, decltype(&sortie_free)> reply(sortie_request(session, request),
                                                              sortie_free);
    return reply.get();
}

TEST(CInterface, BadRequestsGetRepliesAndChangeNothing) {
    const Session session = new_session();
    const std::string opened = ask(session.get(), R"({"op":"new","pack":"quarry-beacon"})");
    const std::string deep(100'000, '[');
    for (const char* bad : {"", "{", "\xff\xfe", R"({"op":"fly"})", R"({"op":"act","action":7})",
                            R"({"op":"load","path":"\u0000"})", deep.c_str()})
        EXPECT_THAT(ask(session.get(), bad), StartsWith(R"({"ok":false,"code":)"));
    EXPECT_THAT(ask(session.get(), nullptr), HasSubstr("NULL"));
    EXPECT_THAT(ask(nullptr, "{}"), HasSubstr("NULL"));
    EXPECT_EQ(ask(session.get(), "{\n\"op\": \"state\"\n}\n"), opened);
    sortie_free(nullptr);
    sortie_close(nullptr);
}

std::string transcript_of(int seed) {
    const Session session = new_session();
    const std::string opening = std::string(R"({"op":"new","pack":")") +
                                (seed % 2 == 0 ? "convoy" : "frontier") + R"(","seed":)" +
                                std::to_string(seed) + "}";
    std::string transcript = ask(session.get(), opening.c_str());
    for (const char* request : {R"({"op":"solve","nodes":2000})", R"({"op":"act","action":"end"})",
                                R"({"op":"describe"})", R"({"op":"snapshot"})"})
        transcript += ask(session.get(), request);
    return transcript;
}

TEST(CInterface, SessionsOnSeparateThreadsAnswerAsTheyDoAlone) {
    std::array<std::future<std::string>, 8> together;
    int seed = 0;
    for (auto& each : together) each = std::async(std::launch::async, transcript_of, seed++);
    seed = 0;
    for (auto& each : together) {
        const std::string transcript = each.get();
        EXPECT_THAT(transcript, ::testing::Not(HasSubstr(R"("ok":false)")));
        EXPECT_EQ(transcript, transcript_of(seed++));
    }
}

}  // namespace
}  // namespace sortie
