# OpenCC has changed the quotation marks of the English in CATALOGUE too, by which the translations are looked up.
file(READ ${CATALOGUE} text)
while(text MATCHES "<source>[^<]*「")
    string(REGEX REPLACE "(<source>[^<]*)「([^<]*)」" "\\1“\\2”" text "${text}")
endwhile()
file(WRITE ${CATALOGUE} "${text}")
