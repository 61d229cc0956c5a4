#include <gtest/gtest.h>

#include "base/pick.hpp"
#include "fuzz/mutation.hpp"
#include "fuzz/targets.hpp"
#include "support/effort.hpp"

// What `tools/fuzz` does, but seeded and without its guidance.

namespace sortie::testing {
namespace {

class Parser : public ::testing::TestWithParam<std::size_t> {};

TEST_P(Parser, KeepsItsPromisesOnMutatedSamples) {
    const FuzzTarget& target = fuzz_targets()[GetParam()];
    const std::vector<std::string> samples = target.samples();
    ASSERT_FALSE(samples.empty());
    Random random(1);
    for (std::size_t i = 0; i < effort(200, 10'000); ++i) {
        const std::string& donor = pick(samples, random);
        const std::string input = mutated(samples[i % samples.size()], donor, random);
        ASSERT_NO_THROW(target.read(input)) << input;
    }
}

INSTANTIATE_TEST_SUITE_P(Of, Parser, ::testing::Range(std::size_t{0}, fuzz_targets().size()),
                         [](const auto& each) {
                             return std::string(fuzz_targets()[each.param].name);
                         });

}  // namespace
}  // namespace sortie::testing
