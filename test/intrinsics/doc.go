// Package intrinsics tests the table of intrinsics against clang. It writes a C
// function for each, has both compilers compile those, and links the two with
// testdata/compare.c, which calls them on the same edge and random values. The
// default is a quick sample; "make test-intrinsics" runs the whole:
//
//	go test ./test/intrinsics -timeout 0 -sample 0 -immediates 0
//
// -only selects intrinsics by a regular expression, -seed another sample,
// -levels the optimisation levels, and -artifacts keeps the generated files.
// MINICC_CLANG chooses another back end.
package intrinsics
