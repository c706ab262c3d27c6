#pragma once

#include "core/formats/records.h"

#include <QWidget>

namespace zhanqi {

/// A match as it was read, and how to read it again.
struct OpenedFile {
    QString path;
    ReadOptions options;
    Document document;
};

/// Reads a file for the window, asking which of several games is meant and what to do about text that cannot be read.
/// With `askFirst` it asks in any case. Says why if the file cannot be read; nothing then, or if the user cancels.
std::optional<OpenedFile> openInteractively(QWidget* parent, const QString& path, ReadOptions options = {},
                                            bool askFirst = false);

} // namespace zhanqi
