#include "core/gomoku/formats/line_builder.h"

namespace zhanqi::gomoku {

void LineBuilder::play(const Move& move, Seat colour) {
    end_ = builder_.play(end_, move, colour);
    length_ += isBroken() ? 0 : 1;
}

void LineBuilder::place(Point point, const QString& text, Seat colour) {
    point == kNoPoint ? breakOff(text, Code::NotAMove) : play(Move::place(point), colour);
}

void LineBuilder::breakOff(const QString& text, const Reason& reason) {
    end_ = builder_.leaveOut(end_, text.toStdString(), reason);
}

MatchRecord LineBuilder::finish(std::optional<Seat> winner) {
    if (record_.damage && length_ == 0) {
        throw Refusal(*record_.damage);
    }
    if (winner) {
        builder_.giveResult(end_, *winner);
    }
    if (assumesRules_) {
        warnIfRulesMatter(record_, winner);
    }
    return std::move(record_);
}

} // namespace zhanqi::gomoku
