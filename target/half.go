package target

// PassesHalf reports whether the ABI lets a parameter or a result be an __fp16.
func (t *Target) PassesHalf() bool { return t.Arch == AArch64 }
