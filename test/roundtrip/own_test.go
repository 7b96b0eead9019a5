package roundtrip

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"minicc"
	"minicc/bitcode"
	"minicc/codegen"
	"minicc/dialect"
	"minicc/ir"
)

var every = flag.Int("every", 25, "have LLVM judge one in `this many` of minicc's own modules")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// TestMiniccsOwnModules takes each test program through text and bitcode. Each must come back as it was.
func TestMiniccsOwnModules(t *testing.T) {
	paths, err := filepath.Glob("../c/*/*.c")
	must(t, err)
	compiled := 0
	for i, path := range paths {
		text, err := os.ReadFile(path)
		must(t, err)
		options := minicc.DefaultOptions()
		options.Dialect.Defer = true
		options.QuoteDirs = []string{"../c/Inputs"}
		options.IncludeDirs = options.QuoteDirs
		options.Code.Debug = codegen.DebugFull
		options.Code.Optimize = i % 2 * 2
		if filepath.Base(filepath.Dir(path)) == "c23" {
			options.Dialect.Standard = dialect.C23
		}
		source := minicc.Source{Name: path, Text: text}
		m, _, err := minicc.Compile(t.Context(), source, &options)
		if err != nil {
			continue // it tests an error, or needs other flags
		}
		compiled++
		t.Run(path, func(t *testing.T) {
			var written bytes.Buffer
			_, err := minicc.WriteIR(t.Context(), &written, source, &options)
			must(t, err)
			checkOwn(t, m, written.Bytes(), i%*every == 0)
		})
	}
	t.Logf("%d of %d files compiled", compiled, len(paths))
	if compiled < 2*len(paths)/3 {
		t.Error("that is too few")
	}
}

func checkOwn(t *testing.T, m *ir.Module, text []byte, asksLLVM bool) {
	must(t, m.Verify())
	parsed, err := ir.Parse("own.ll", text)
	must(t, err)
	if parsed.String() != string(text) {
		t.Error("parsing changes the text")
	}
	var data bytes.Buffer
	must(t, bitcode.Write(&data, m))
	decoded, err := bitcode.Read(data.Bytes())
	must(t, err)
	must(t, decoded.Verify())
	// Bitcode makes one of two nodes that only spell a default differently.
	if again := decoded.String(); again != string(text) {
		must(t, LLVM(22).Compare(text, []byte(again)))
	}
	if asksLLVM {
		must(t, LLVM(22).Compare(text, data.Bytes()))
	}
}
