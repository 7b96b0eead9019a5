package target

func x86_64Linux() (*Target, error) {
	t := &Target{
		Arch:       X86_64,
		Triple:     "x86_64-pc-linux-gnu",
		DataLayout: "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
		CPU:        "x86-64",
		Features:   "+cx8,+fxsr,+mmx,+sse,+sse2,+x87",

		LongDoubleFormat: X87Extended,

		MaxAlign:        16,
		LargeArrayAlign: 16,
		MaxAtomicPad:    16,
		MaxAtomicInline: 8,
		MaxBitIntAlign:  8,

		IncludeDirs: []string{"/usr/local/include", "/usr/include/x86_64-linux-gnu", "/usr/include"},
	}
	return t, t.loadScalars("amd64")
}
