#include "core/gomoku/network/network.h"

#include "core/weights.h"

#include <stdexcept>

namespace zhanqi::gomoku {
namespace {

constexpr int kHeadCount = 6;

/// Little-endian numbers, one after another.
class Reader {
public:
    explicit Reader(std::span<const unsigned char> bytes) : rest_(bytes) {}

    bool atEnd() const { return rest_.empty(); }

    std::span<const unsigned char> take(std::size_t count) {
        if (count > rest_.size()) {
            throw std::invalid_argument("the network is cut short");
        }
        const auto taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    template <class Number, std::size_t Count> void read(std::array<Number, Count>& numbers) {
        auto byte = take(sizeof numbers).begin();
        for (Number& number : numbers) {
            std::uint32_t bits = 0;
            for (unsigned place = 0; place < sizeof(Number); ++place) {
                bits |= std::uint32_t{*byte++} << 8 * place;
            }
            number = static_cast<Number>(bits);
        }
    }

    template <int Inputs, int Outputs> void read(Layer<Inputs, Outputs>& layer) {
        read(layer.weights);
        read(layer.biases);
    }

private:
    std::span<const unsigned char> rest_;
};

} // namespace

NetworkLayout Network::layout() {
    return {
        // For each point and direction: the nine points along that line, each empty, black, white or off the board.
        {"linePattern", kPatternCount},
        // The rule set and the colour to move, which pick the head.
        {"rulesAndTurn", kHeadCount},
        // For the policy: how far a point is from the last stone, across and up.
        {"lastStoneDistance", kDistances * kDistances},
        // The same for the stone before it.
        {"previousStoneDistance", kDistances * kDistances},
        {"embeddingLayer", kChannels},
        {"trunkLayer", kTrunkSize},
    };
}

Network::Network(std::span<const unsigned char> file) : heads_(kHeadCount) {
    Reader reader(weightsAfterHeader(file, layout()));
    embeddings_ = reinterpret_cast<const std::int8_t*>(reader.take(std::size_t{kPatternCount} * kChannels).data());
    for (Head& head : heads_) {
        reader.read(head.hidden);
        reader.read(head.trunk);
        reader.read(head.policy);
        reader.read(head.value);
        reader.read(head.distanceBias);
    }
    if (!reader.atEnd()) {
        throw std::invalid_argument("the network is too long");
    }
}

const Network& Network::builtIn() {
    static const Network network(weights::gomoku());
    return network;
}

} // namespace zhanqi::gomoku
