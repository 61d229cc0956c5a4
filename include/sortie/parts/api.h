#pragma once

/* Marks what the shared library shows. All else in it is hidden. */
#if defined(__GNUC__)
#define SORTIE_API __attribute__((visibility("default")))
#else
#define SORTIE_API
#endif
