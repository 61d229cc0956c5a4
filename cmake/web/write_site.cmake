# Run as a script, with SITE, PAGE, LICENCES, CATALOGUES and VERSION, once the program is in SITE.
file(COPY ${PAGE} DESTINATION "${SITE}")

file(WRITE "${SITE}/licences.txt" "This game runs on Sortie, which carries the work below.\n\n")
foreach(entry IN LISTS LICENCES)
  string(REGEX MATCH "^([^=]*)=(.*)$" matched "${entry}")
  if(EXISTS "${CMAKE_MATCH_2}")
    file(READ "${CMAKE_MATCH_2}" notice)
    file(APPEND "${SITE}/licences.txt" "== ${CMAKE_MATCH_1}\n\n${notice}\n")
  else()
    message(WARNING "Add the licence of ${CMAKE_MATCH_1} to licences.txt before you pass this site on.")
  endif()
endforeach()

# The page speaks before the program has arrived, so it has its own copy of its messages. A .po
# file's strings are JavaScript's too.
set(languages "")
foreach(catalogue IN LISTS CATALOGUES)
  get_filename_component(code "${catalogue}" NAME_WE)
  file(READ "${catalogue}" text)
  string(REPLACE ";" "\\u003b" text "${text}")
  string(REGEX MATCHALL "msgctxt \"page\"\nmsgid [^\n]+\nmsgstr [^\n]+" entries "${text}")
  list(TRANSFORM entries REPLACE ".*msgid (.*)\nmsgstr (.*)" "\\1: \\2")
  list(JOIN entries ",\n" entries)
  string(APPEND languages "\"${code}\": {\n${entries}\n},\n")
endforeach()
file(WRITE "${SITE}/catalogues.js" "export default {\n${languages}};\n")

list(TRANSFORM PAGE REPLACE ".*/" "")
list(JOIN PAGE "\", \"" names)
file(SIZE "${SITE}/sortie.wasm" size)
file(SHA256 "${SITE}/sortie.wasm" hash)
string(SUBSTRING "${hash}" 0 16 hash)
file(WRITE "${SITE}/game.json" "{
  \"sortie\": \"runtime\",
  \"version\": \"${VERSION}\",
  \"id\": \"sortie\",
  \"title\": \"Sortie\",
  \"program\": {\"file\": \"sortie.wasm\", \"size\": ${size}, \"hash\": \"${hash}\"},
  \"files\": [\"${names}\", \"catalogues.js\", \"licences.txt\", \"sortie.js\", \"sortie.wasm\"]
}
")
