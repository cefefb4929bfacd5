// What the page must know before the engine sees a drop. All but the last are in core/limits.hpp too.
export const FILES_IN_DROP = 50_000;
export const LARGEST_FILE_GIB = 2;
export const LARGEST_ENTRY_MIB = 256;
export const LARGEST_UNPACKED_GIB = 4;
