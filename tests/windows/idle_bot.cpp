#include <iostream>
#include <string>

// A bot program that only ends its turns.
int main() {
    for (std::string request; std::getline(std::cin, request);)
        std::cout << R"({"action":"end"})"
                     "\n"
                  << std::flush;
}
