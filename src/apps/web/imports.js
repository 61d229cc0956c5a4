// What page.cpp and host_media.cpp call. Emscripten links this into sortie.js.
/* global mergeInto, LibraryManager, Module, UTF8ToString, HEAPU8, HEAPF32 */
mergeInto(LibraryManager.library, {
  // SDL's sound calls these from inline JavaScript, where the linker does not look.
  sortie_tell_page__deps: ["$autoResumeAudioContext", "$dynCall"],
  sortie_tell_page: function (request, first, second) {
    Module["page"][UTF8ToString(request)](UTF8ToString(first), UTF8ToString(second));
  },
  sortie_draw_svg: function (path, width, height, rgba) {
    HEAPU8.set(Module["media"].drawSvg(UTF8ToString(path), width, height), rgba);
  },
  sortie_decode_sound: function (bytes, size, rate) {
    return Module["media"].decodeSound(HEAPU8.slice(bytes, bytes + size), rate);
  },
  sortie_count_samples: function (ticket) {
    var samples = Module["media"].samplesOf(ticket);
    return samples ? samples.length : -1;
  },
  sortie_copy_samples: function (ticket, samples) {
    HEAPF32.set(Module["media"].samplesOf(ticket), samples / 4);
  },
  sortie_measure_font: function (weight) {
    return Module["fonts"].bytesOf(weight).length;
  },
  sortie_copy_font: function (weight, bytes) {
    HEAPU8.set(Module["fonts"].bytesOf(weight), bytes);
  },
  sortie_drop_samples: function (ticket) {
    Module["media"].dropSamples(ticket);
  },
});
