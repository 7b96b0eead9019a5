// Package abi tests that minicc lays out records and passes values as other
// compilers do, on random records and signatures. The default is a quick
// slice; the full run is
//
//	go test ./test/abi -timeout 1h -signatures 20000 -records 20000
//
// -seed selects another stream, and -artifacts keeps the generated files.
package abi
