; Memory effects, which LLVM 16 to 20, 21 and 22 each pack in their own way.
source_filename = "effects.c"

declare void @reads() memory(read)
declare void @elsewhere() memory(write, argmem: none)
declare void @arguments() memory(argmem: read, inaccessiblemem: write)
