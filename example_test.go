package minicc_test

import (
	"context"
	"fmt"
	"log"
	"testing/fstest"

	"minicc"
	"minicc/ir"
)

func ExampleCompile() {
	source := minicc.Source{Name: "twice.c", Text: []byte("int twice(int x) { int unused; return 2 * x; }")}
	options := minicc.DefaultOptions()
	options.Messages.Warnings = []string{"all"}
	module, result, err := minicc.Compile(context.Background(), source, &options)
	for _, d := range result.Diagnostics {
		fmt.Println(d.Position.Line, d.Warning, d.Message)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module.Global("twice").ValueType())
	// Output:
	// 1 unused-variable unused variable 'unused'
	// i32 (i32)
}

func Example_callGraph() {
	const text = `
		int puts(const char *);
		static void greet(void) { puts("hello"); }
		int main(void) { greet(); puts("goodbye"); }`
	module, _, err := minicc.Compile(context.Background(), minicc.Source{Name: "main.c", Text: []byte(text)}, nil)
	if err != nil {
		log.Fatal(err)
	}
	for function := range module.Functions() {
		for instruction := range function.Instructions() {
			if callee := instruction.Callee(); callee != nil {
				fmt.Println(function.Name(), "->", callee.Name())
			}
		}
	}
	// Output:
	// main -> greet
	// main -> puts
	// greet -> puts
}

func Example_link() {
	files := fstest.MapFS{
		"count.h": {Data: []byte("extern int count;")},
		"count.c": {Data: []byte("#include \"count.h\"\nint count = 3;")},
		"main.c":  {Data: []byte("#include \"count.h\"\nint main(void) { return count; }")},
	}
	var modules []*ir.Module
	for _, name := range []string{"main.c", "count.c"} {
		module, _, err := minicc.Compile(context.Background(), minicc.Source{Name: name, FS: files}, nil)
		if err != nil {
			log.Fatal(err)
		}
		modules = append(modules, module)
	}
	whole, err := ir.Link(modules...)
	if err != nil {
		log.Fatal(err)
	}
	count := whole.Global("count")
	count.Linkage = ir.Internal
	value, _ := count.Initializer()
	fmt.Println(count.Linkage, value.Int(), whole.Verify())
	// Output: internal 3 <nil>
}
