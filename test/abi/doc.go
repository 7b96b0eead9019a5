// Package abi tests that minicc lays out records and passes values as other
// compilers do, on random records and signatures. The default is a quick
// slice; the full run is
//
//	go test ./test/abi -timeout 1h -signatures 20000 -records 20000
//
// Each count is for each target, and other targets than the machine run under
// qemu-user. -targets selects some of them, -seed another stream, and
// -artifacts keeps the generated files.
package abi
