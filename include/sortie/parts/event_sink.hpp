#pragma once

#include <utility>
#include <vector>

namespace sortie {

/// Where the rules report what happened. A default sink is switched off, as a search wants it.
template <class Event>
class EventSink {
public:
    EventSink() = default;
    EventSink(std::vector<Event>& events) : events_(&events) {}

    /// Lets the rules skip work that only an event needs, such as tracing a path.
    bool is_on() const { return events_ != nullptr; }

    template <class Fact>
    void emit(Fact&& fact) const {
        if (is_on()) [[unlikely]]
            events_->emplace_back(std::forward<Fact>(fact));
    }

private:
    std::vector<Event>* events_ = nullptr;
};

}  // namespace sortie
