# Run as a script, with SITE, PAGE, LICENCES and VERSION, once the program is in SITE.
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
  \"files\": [\"${names}\", \"licences.txt\", \"sortie.js\", \"sortie.wasm\"]
}
")
