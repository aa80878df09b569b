"""The check of leftovers on what users really get: libraries as linked, by their compilers."""
