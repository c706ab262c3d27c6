#pragma once

#include <QByteArray>
#include <QStringList>

namespace zhanqi::fuzz {

QStringList readerNames();

/// Feeds bytes to a reader. A refusal is fine; whatever it accepts must replay, and survive being saved and read again.
/// Returns false if that fails.
bool survives(const QString& reader, const QByteArray& bytes);

} // namespace zhanqi::fuzz
