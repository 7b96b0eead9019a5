// Heap blocks pass between this runtime and models of Debian's and libdispatch's, on every target.
// DEFINE: %{model} = %minicc -shared -fPIC %S/Inputs/party.c %S/Inputs/model-runtime.c -Wl,-Bsymbolic -nostdlib -lc -lgcc
// RUN: %minicc %S/Inputs/exchange.c -o %t
// RUN: %minicc -shared -fPIC -DKEEPS_ALIGNMENT %S/Inputs/party.c -o %t.ours.so
// RUN: %{model} -DSTEP=1 -o %t.ones.so
// RUN: %t %t.ours.so %t.ones.so borrow give cell threads overflow

// libdispatch's counts in twos, so each runtime must release the references that it took.
// RUN: %{model} -DSTEP=2 -o %t.twos.so
// RUN: %valgrind %t %t.ours.so %t.twos.so borrow cell threads
// RUN: %t %t.twos.so %t.ours.so overflow

// Two copies of this runtime lose nothing, even when a count fills up.
// RUN: %minicc -shared -fPIC -DKEEPS_ALIGNMENT %S/Inputs/party.c -Wl,--exclude-libs,ALL -o %t.hidden.so
// RUN: %valgrind %t %t.ours.so %t.hidden.so borrow give cell threads overflow
