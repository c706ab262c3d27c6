#include "core/siguo/siguo_set_up.h"

namespace zhanqi::siguo {
namespace {

constexpr auto kPositionKey = "position";

} // namespace

void SiguoSetUp::draw(Start& start, Random& random) const {
    if (!isComposed(start)) {
        ArmySetUp::draw(start, random);
    }
}

std::vector<Seat> SiguoSetUp::arrangers(const Start& start) const {
    return isComposed(start) ? std::vector<Seat>() : ArmySetUp::arrangers(start);
}

void SiguoSetUp::read(FieldReader& fields, Start& start) const {
    if (fields.has("formations") || !fields.has(kPositionKey)) {
        ArmySetUp::read(fields, start);
        return;
    }
    start.first = fields.seat("first");
    std::vector<SeenPiece> pieces;
    for (const auto& [seat, words] : fields.wordsBySeat(kPositionKey)) {
        for (std::string word : words) {
            std::erase(word, ' ');
            pieces.push_back(parsePlacement(seat, word));
        }
    }
    if (pieces.empty()) {
        throw Refusal(SiguoCode::NoEnemyInPosition);
    }
    compose(pieces, start);
}

void SiguoSetUp::write(FieldWriter& fields, const Start& start) const {
    if (!isComposed(start)) {
        ArmySetUp::write(fields, start);
        return;
    }
    std::map<Seat, std::vector<std::string>> words;
    for (const SeenPiece& piece : piecesOf(start)) {
        words[piece.seat].push_back(std::string{piece.kind, ':'} + Board::get().name(piece.point));
    }
    fields.setWordsBySeat(kPositionKey, words);
    fields.setSeat("first", start.first);
}

std::vector<OwnedFormation> SiguoSetUp::formationsIn(const Start& start, const Snapshot& shown) const {
    return isComposed(start) ? std::vector<OwnedFormation>() : ArmySetUp::formationsIn(start, shown);
}

} // namespace zhanqi::siguo
