// Limits that the page checks before the engine sees a drop. All but the last are also in
// core/limits.hpp.
export const FILES_IN_DROP = 50_000;
export const LARGEST_FILE_GIB = 2;
export const LARGEST_ENTRY_MIB = 256;
export const LARGEST_UNPACKED_GIB = 4;
