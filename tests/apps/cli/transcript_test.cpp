#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

// A transcript is a request and its reply on alternate lines, as a release gave them. It is never
// edited: a change that breaks it breaks someone's program.

namespace sortie::testing {
namespace {

using Json = nlohmann::json;

/// Wording may get better, and so may a search.
bool may_change(const std::string& key) {
    return key == "error" || key == "snapshot" || key == "nodes" || key == "plan";
}

/// Replies may gain keys.
void expect_within(const Json& then, const Json& now, const std::string& path) {
    if (then.is_object() && now.is_object()) {
        for (const auto& [key, value] : then.items()) {
            ASSERT_TRUE(now.contains(key)) << path << " has lost " << key;
            EXPECT_STREQ(now[key].type_name(), value.type_name()) << path << ": " << key;
            if (!may_change(key))
                expect_within(value, now[key], std::string(path).append("/").append(key));
        }
    } else if (then.is_array() && now.is_array() && then.size() == now.size()) {
        for (std::size_t i = 0; i < then.size(); ++i) expect_within(then[i], now[i], path);
    } else {
        EXPECT_EQ(now, then) << path;
    }
}

TEST(Frozen, TheProtocolAnswersAsItDid) {
    std::istringstream transcript(read_file(test_file("frozen/protocol-1/transcript.jsonl")));
    std::string requests;
    std::vector<std::pair<std::string, Json>> exchanges;
    for (std::string request, reply;
         std::getline(transcript, request) && std::getline(transcript, reply);) {
        requests += request + "\n";
        exchanges.emplace_back(request.substr(0, 80), Json::parse(reply));
    }
    ASSERT_GT(exchanges.size(), 30U);

    Process server({"env", "-C", test_file("frozen"), program(), "serve"}, requests);
    ASSERT_EQ(server.wait(), 0);
    std::istringstream replies(server.output());
    for (const auto& [request, then] : exchanges) {
        std::string now;
        ASSERT_TRUE(std::getline(replies, now)) << request;
        expect_within(then, Json::parse(now), request);
    }
}

}  // namespace
}  // namespace sortie::testing
