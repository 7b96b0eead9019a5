package target

// These are the -m flags of x86-64 that change long double, or keep the back end from some instructions.

// X86Conventions are what those flags have chosen.
type X86Conventions struct {
	NoImplicitFloat bool // floating and vector registers hold only what the program computes with
	IndirectTLS     bool // the thread pointer is loaded, and no variable is reached at an offset from %fs

	longDoubleFlag string // the last, or ""
	alignsDouble   bool
}

// choose notes one flag, and reports whether it is of this kind.
func (c *X86Conventions) choose(flag string) bool {
	switch flag {
	case "soft-float", "no-soft-float":
		c.NoImplicitFloat = flag == "soft-float"
	case "tls-direct-seg-refs", "no-tls-direct-seg-refs":
		c.IndirectTLS = flag == "no-tls-direct-seg-refs"
	case "long-double-64", "long-double-80", "long-double-128":
		c.longDoubleFlag = flag
	case "align-double":
		c.alignsDouble = true
	default:
		return false
	}
	return true
}

// adoptLongDouble follows clang, in which -malign-double lowers long double's alignment unless a flag names a format.
func (t *Target) adoptLongDouble() {
	switch t.longDoubleFlag {
	case "long-double-64":
		t.LongDoubleFormat = Binary64
		t.LongDouble = t.Double
	case "long-double-128":
		t.LongDoubleFormat = Binary128
	case "":
		if t.alignsDouble {
			t.LongDouble.Align = t.Double.Align
		}
	}
	if t.HasForeignLongDouble() {
		t.ProcessorFlags = append(t.ProcessorFlags, "-m"+t.longDoubleFlag)
	}
}

// HasForeignLongDouble reports whether a flag has given long double another format than the platform's own.
func (t *Target) HasForeignLongDouble() bool {
	return t.Arch == X86_64 && t.LongDoubleFormat != X87Extended
}
