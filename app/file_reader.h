#pragma once

#include "core/library/library.h"

#include <QWidget>

namespace zhanqi {

/// A file or pasted text as it was read.
struct OpenedFile {
    Source source;
    Document document;
};

/// Reads for the window, off its thread. It asks which of several games is meant, and what to do about rules or text
/// that cannot be read; with `askFirst` it asks in any case. Says why if there is nothing to open. Nothing then, or if
/// the user cancels.
std::optional<OpenedFile> readInteractively(QWidget* parent, const QString& path, const ReadOptions& options = {},
                                            bool askFirst = false);
std::optional<OpenedFile> readFromLibrary(QWidget* parent, const Library& library, const QString& path);
std::optional<OpenedFile> readPasted(QWidget* parent, const Source& pasted, const QString& failure);

} // namespace zhanqi
