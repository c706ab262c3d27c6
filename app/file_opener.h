#pragma once

#include "core/formats/library/library.h"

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
std::optional<OpenedFile> openInteractively(QWidget* parent, const QString& path, const ReadOptions& options = {},
                                            bool askFirst = false);
std::optional<OpenedFile> openFromLibrary(QWidget* parent, const Library& library, const QString& path);
std::optional<OpenedFile> openPasted(QWidget* parent, const Source& pasted);

} // namespace zhanqi
