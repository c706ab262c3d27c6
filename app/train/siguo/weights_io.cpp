#include "app/train/siguo/weights_io.h"

#include "core/formats/files.h"

namespace zhanqi::siguo {

Model loadModel(const std::string& path) {
    try {
        const QByteArray bytes = readBytes(QString::fromStdString(path));
        return Model::parse(std::vector<unsigned char>(bytes.begin(), bytes.end()));
    } catch (const Refusal&) {
        throw std::runtime_error("Cannot read " + path + '.');
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(path + ": " + error.what() + '.');
    }
}

void saveModel(const Model& model, const std::string& path) {
    const std::vector<unsigned char> bytes = model.bytes();
    try {
        writeBytes(QString::fromStdString(path),
                   QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
    } catch (const Refusal&) {
        throw std::runtime_error("Cannot write " + path + '.');
    }
}

} // namespace zhanqi::siguo
