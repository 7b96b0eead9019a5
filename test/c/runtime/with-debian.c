// Heap blocks pass between this runtime and Debian's, however a process comes to have both.
// REQUIRES: native
// DEFINE: %{ours} = %minicc -DKEEPS_ALIGNMENT -fPIC %S/Inputs/party.c
// DEFINE: %{debian} = %clang -fblocks -fPIC %S/Inputs/party.c
// DEFINE: %{all} = borrow give cell threads
// A count that fills up is never freed here, as with Debian's alone.
// DEFINE: %{overflow} = --leak-check=no

// Two plugins.
// RUN: %gcc %S/Inputs/exchange.c -o %t
// RUN: %{ours} -shared -o %t.ours.so
// RUN: %{debian} -shared -lBlocksRuntime -o %t.debian.so
// RUN: %t %t.debian.so %t.ours.so %{all} overflow
// RUN: %valgrind %t %t.ours.so %t.debian.so %{all}
// RUN: %valgrind %{overflow} %t %t.ours.so %t.debian.so overflow

// A program on Debian's, and a library that hides ours.
// RUN: %{debian} %S/Inputs/exchange.c -lBlocksRuntime -o %t.host
// RUN: %{ours} -shared -Wl,--version-script=%S/Inputs/party.map -o %t.script.so
// RUN: %{ours} -shared -Wl,--exclude-libs,ALL -o %t.excluded.so
// RUN: %valgrind %t.host self %t.script.so %{all}
// RUN: %t.host self %t.excluded.so %{all} overflow

// A stripped program with Debian's linked in, where no symbol gives it away.
// RUN: %{debian} %S/Inputs/exchange.c -no-pie -s -l:libBlocksRuntime.a -o %t.static
// RUN: %t.static self %t.ours.so %{all}
// RUN: %valgrind %{overflow} %t.static self %t.ours.so overflow
