package bitcode_test

import (
	"bytes"
	"fmt"
	"log"

	"minicc/bitcode"
	"minicc/ir"
)

func Example() {
	m := new(ir.Module)
	m.NewVariable("answer", m.Int(ir.I32, 42))

	var file bytes.Buffer
	if err := bitcode.Write(&file, m); err != nil {
		log.Fatal(err)
	}
	copied, err := bitcode.Read(file.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	answer, _ := copied.Global("answer").Initializer()
	fmt.Println(bitcode.HasMagic(file.Bytes()), answer)
	// Output: true i32 42
}
