#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "sortie/parts/assert.hpp"

namespace sortie {

/// What one layer of the program knows of each ruleset. An object of a class that derives from
/// `Interface` registers itself when it is made, so a ruleset defines one at namespace scope.
template <class Interface>
class Registered {
public:
    Registered(const Registered&) = delete;
    Registered& operator=(const Registered&) = delete;
    virtual ~Registered() = default;

    /// What packs call the ruleset.
    std::string_view name() const { return name_; }

    /// Null if no ruleset of this name has registered with this layer.
    static const Interface* find(std::string_view name) {
        const auto found = entries().find(name);
        return found != entries().end() ? static_cast<const Interface*>(found->second) : nullptr;
    }
    /// The same, for one that is known to have.
    static const Interface& named(std::string_view name) {
        SORTIE_ASSERT(find(name) != nullptr);
        return *find(name);
    }
    /// In alphabetical order.
    static std::vector<std::string_view> names() {
        std::vector<std::string_view> all;
        for (const auto& entry : entries()) all.push_back(entry.first);
        return all;
    }

protected:
    explicit Registered(std::string_view name) : name_(name) {
        SORTIE_ASSERT(entries().emplace(name, this).second);
    }

private:
    static std::map<std::string_view, const Registered*>& entries() {
        static std::map<std::string_view, const Registered*> all;
        return all;
    }

    std::string_view name_;
};

}  // namespace sortie
