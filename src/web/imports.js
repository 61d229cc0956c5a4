// What page.cpp calls. Emscripten links this into sortie.js.
/* global mergeInto, LibraryManager, Module, UTF8ToString */
mergeInto(LibraryManager.library, {
  // SDL's sound calls these from inline JavaScript, where the linker does not look.
  sortie_tell_page__deps: ["$autoResumeAudioContext", "$dynCall"],
  sortie_tell_page: function (request, first, second) {
    Module["page"][UTF8ToString(request)](UTF8ToString(first), UTF8ToString(second));
  },
});
