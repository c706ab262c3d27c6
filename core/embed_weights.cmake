# Writes NAME.cpp, in which a function of that name returns the bytes of the file WEIGHTS.
file(READ ${WEIGHTS} digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE ${NAME}.cpp "#include \"core/weights.h\"
alignas(64) static const unsigned char kBytes[] = {${bytes}};
std::span<const unsigned char> zhanqi::weights::${NAME}() { return kBytes; }
")
