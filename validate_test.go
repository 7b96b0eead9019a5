package minicc_test

import (
	"io"
	"strings"
	"testing"
	"time"

	"minicc"
	"minicc/codegen"
)

func TestAnInvalidOptionIsRefusedByName(t *testing.T) {
	for name, spoil := range map[string]func(*minicc.Options){
		"Visibility":      func(o *minicc.Options) { o.Visibility = "hiden" },
		"Standard":        func(o *minicc.Options) { o.Dialect.Standard = 17 },
		"FPExceptions":    func(o *minicc.Options) { o.Dialect.FPExceptions = 3 },
		"Optimize is 4":   func(o *minicc.Options) { o.Code.Optimize = 4 },
		"Optimize is -1":  func(o *minicc.Options) { o.Code.Optimize = -1 },
		"OptimizeSize":    func(o *minicc.Options) { o.Code.OptimizeSize = 3 },
		"PIC is":          func(o *minicc.Options) { o.Code.PIC = 3 },
		"PIE is":          func(o *minicc.Options) { o.Code.PIE = -1 },
		"PIE needs":       func(o *minicc.Options) { o.Code.PIC = 0 },
		"FPContract":      func(o *minicc.Options) { o.Code.FPContract = 3 },
		"FramePointer":    func(o *minicc.Options) { o.Code.FramePointer = 3 },
		"StackProtector":  func(o *minicc.Options) { o.Code.StackProtector = 4 },
		"StackBufferSize": func(o *minicc.Options) { o.Code.StackBufferSize = -8 },
		"CFProtection":    func(o *minicc.Options) { o.Code.CFProtection = "ful" },
		"TLSModel":        func(o *minicc.Options) { o.Code.TLSModel = "initial_exec" },
		"AutoInit":        func(o *minicc.Options) { o.Code.AutoInit = 3 },
		"Debug":           func(o *minicc.Options) { o.Code.Debug = 3 },
		"DwarfVersion":    func(o *minicc.Options) { o.Code.DwarfVersion = 6 },
		"BackendVersion":  func(o *minicc.Options) { o.Code.BackendVersion = 13 },
		"Workers":         func(o *minicc.Options) { o.Code.Workers = -1 },
		"Time":            func(o *minicc.Options) { o.Time = time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC) },
		"SanitizeThread":  func(o *minicc.Options) { o.Code.SanitizeAddress, o.Code.SanitizeThread = true, true },
		"SignedChar":      func(o *minicc.Options) { o.SignedChar, o.Dialect.UnsignedChar = true, true },
		"-mavx3":          func(o *minicc.Options) { o.Machine = []string{"avx3"} },
		"vax":             func(o *minicc.Options) { o.Target = "vax" },
	} {
		options := minicc.DefaultOptions()
		spoil(&options)
		source := sourceOf("int x;\n")
		_, preprocessing := minicc.Preprocess(t.Context(), io.Discard, source, &options, minicc.Listing{})
		_, checking := minicc.Check(t.Context(), source, &options)
		_, writing := minicc.WriteIR(t.Context(), io.Discard, source, &options)
		_, _, compiling := minicc.Compile(t.Context(), source, &options)
		for _, err := range []error{preprocessing, checking, writing, compiling} {
			if err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

func TestNoOptionIsOverwritten(t *testing.T) {
	options := minicc.DefaultOptions()
	options.DebugPrefixMaps = []minicc.PrefixMap{{Old: "/build", New: "/src"}}
	options.Code.Debug = codegen.DebugFull
	options.Code.Directory = "/build/here"
	options.Code.SourceName = "chosen.c"
	options.Code.Producer = "a tool"
	options.Code.RewritePath = func(path string) string { return strings.Replace(path, "/src", "/mapped", 1) }
	var text strings.Builder
	if _, err := minicc.WriteIR(t.Context(), &text, sourceOf("int x;\n"), &options); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`source_filename = "chosen.c"`, `producer: "a tool"`, `directory: "/mapped/here"`} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the module lacks %s:\n%s", want, &text)
		}
	}
}
