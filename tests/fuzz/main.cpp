#include <cstdlib>
#include <fstream>
#include <iostream>

#include "base/pick.hpp"
#include "fuzz/mutation.hpp"
#include "fuzz/targets.hpp"
#include "support/draws.hpp"

// libFuzzer's entry points. `FUZZ_TARGET` names the target, and its samples are written into the
// folder `FUZZ_SAMPLES`, if that is set.

namespace {

using namespace sortie;
using namespace sortie::testing;

const FuzzTarget& chosen_target() {
    const char* name = std::getenv("FUZZ_TARGET");
    for (const FuzzTarget& target : fuzz_targets()) {
        if (name != nullptr && target.name == name) return target;
    }
    std::cerr << "FUZZ_TARGET must be one of:\n";
    for (const FuzzTarget& target : fuzz_targets()) std::cout << target.name << '\n';
    std::exit(2);
}

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const std::vector<std::string> samples = chosen_target().samples();
    const char* folder = std::getenv("FUZZ_SAMPLES");
    for (std::size_t i = 0; folder != nullptr && i < samples.size(); ++i)
        std::ofstream(folder + ("/sample-" + std::to_string(i)), std::ios::binary) << samples[i];
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target().read(text_of(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    static const std::vector<std::string> samples = chosen_target().samples();
    Random random(seed);
    if (one_in(random, 3)) return LLVMFuzzerMutate(data, size, room);
    const std::string& donor = pick(samples, random);
    return mutated(std::string(text_of(data, size)), donor, random)
        .copy(reinterpret_cast<char*>(data), room);
}
}
// NOLINTEND(readability-identifier-naming)
