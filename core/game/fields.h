#pragma once

#include "core/game/basics.h"

#include <map>
#include <string>
#include <vector>

/// The keys of one of our files, for code that knows what they mean but nothing of JSON.
namespace zhanqi {

/// What is missing or of the wrong type throws a Refusal that names the key.
class FieldReader {
public:
    virtual ~FieldReader() = default;

    virtual bool has(const char* key) = 0;
    virtual int number(const char* key) = 0;
    virtual Seat seat(const char* key) = 0;
    /// These two give text as a person may have typed it, with wide forms made plain and a space for each separator.
    virtual std::string text(const char* key) = 0;
    virtual std::map<Seat, std::string> textBySeat(const char* key) = 0;
    /// Trimmed, and in lower case.
    virtual std::map<Seat, std::vector<std::string>> wordsBySeat(const char* key) = 0;
};

class FieldWriter {
public:
    virtual ~FieldWriter() = default;

    virtual void setNumber(const char* key, int number) = 0;
    virtual void setSeat(const char* key, Seat seat) = 0;
    virtual void setText(const char* key, const std::string& text) = 0;
    virtual void setTextBySeat(const char* key, const std::map<Seat, std::string>& texts) = 0;
    virtual void setWordsBySeat(const char* key, const std::map<Seat, std::vector<std::string>>& words) = 0;
};

} // namespace zhanqi
