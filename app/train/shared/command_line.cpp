#include "app/train/shared/command_line.h"

#include "core/game/reason.h"

#include <QCommandLineParser>
#include <QFile>
#include <QSaveFile>

#include <iostream>
#include <set>

namespace zhanqi::training {
namespace {

/// Nothing if the words are of another command.
std::optional<Arguments> argumentsFor(const Command& command, const QCommandLineParser& parser) {
    const QStringList names = QString::fromStdString(command.syntax).split(' ');
    const QStringList words = parser.positionalArguments();
    const bool hasWord = names.first().isLower();
    if (hasWord && words.value(0) != names.first()) {
        return std::nullopt;
    }
    if (words.size() > names.size() || words.size() < names.size() - (names.last().startsWith('[') ? 1 : 0)) {
        throw WrongUsage("the command is " + command.syntax);
    }
    Arguments arguments;
    for (qsizetype at = hasWord ? 1 : 0; at < words.size(); ++at) {
        arguments.values[QString(names[at]).remove('[').remove(']').toStdString()] = words[at].toStdString();
    }
    for (const QString& option : parser.optionNames()) {
        if (std::ranges::count(command.options, option.toStdString()) == 0) {
            throw WrongUsage("that command has no --" + option.toStdString());
        }
        arguments.values[option.toStdString()] = parser.value(option).toStdString();
    }
    return arguments;
}

void dispatch(const std::vector<Command>& commands) {
    QCommandLineParser parser;
    std::set<std::string> options;
    for (const Command& command : commands) {
        options.insert(command.options.begin(), command.options.end());
    }
    for (const std::string& option : options) {
        parser.addOption({QString::fromStdString(option), {}, "X"});
    }
    if (!parser.parse(QCoreApplication::arguments())) {
        throw WrongUsage(parser.errorText().toStdString());
    }
    for (const Command& command : commands) {
        if (const std::optional<Arguments> arguments = argumentsFor(command, parser)) {
            command.run(*arguments);
            return;
        }
    }
    throw WrongUsage("name a command");
}

} // namespace

std::vector<unsigned char> readFile(const std::string& path) {
    QFile file(path.c_str());
    const QByteArray bytes =
        file.open(QFile::ReadOnly) ? file.readAll() : throw std::runtime_error("cannot read " + path);
    return {bytes.begin(), bytes.end()};
}

void writeFile(const std::string& path, const std::vector<unsigned char>& bytes) {
    QSaveFile file(path.c_str());
    if (!file.open(QFile::WriteOnly) ||
        file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) < 0 || !file.commit()) {
        throw std::runtime_error("cannot write " + path);
    }
}

int wholeNumber(const std::string& text) {
    bool isNumber = false;
    const int number = QString::fromStdString(text).toInt(&isNumber);
    if (!isNumber) {
        throw WrongUsage("not a whole number: " + text);
    }
    return number;
}

std::string Arguments::text(const std::string& name, const std::optional<std::string>& usual) const {
    if (!has(name) && !usual) {
        throw WrongUsage("--" + name + " is missing");
    }
    return has(name) ? values.at(name) : *usual;
}

int Arguments::number(const std::string& name, std::optional<int> usual, int least) const {
    const int value = has(name) || !usual ? wholeNumber(text(name)) : *usual;
    if (value < least) {
        throw WrongUsage(name + " must be at least " + std::to_string(least));
    }
    return value;
}

int runCommandLine(int argc, char** argv, const std::vector<Command>& commands) {
    const QCoreApplication application(argc, argv);
    try {
        dispatch(commands);
        return 0;
    } catch (const WrongUsage& wrong) {
        std::cerr << wrong.what() << "\n\n";
        for (const Command& command : commands) {
            std::cerr << QCoreApplication::applicationName().toStdString() << ' ' << command.syntax;
            for (const std::string& option : command.options) {
                std::cerr << " [--" << option << " X]";
            }
            std::cerr << "\n    " << command.help << '\n';
        }
        return 2;
    } catch (const Refusal&) {
        std::cerr << "A file cannot be read or written.\n";
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
    }
    return 1;
}

} // namespace zhanqi::training
