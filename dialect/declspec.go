package dialect

// DeclspecAttribute returns the GNU attribute that a word in __declspec stands for, or "".
// The word thread is not one: it is a storage class.
func DeclspecAttribute(word string) string {
	switch word {
	case "deprecated", "naked", "noinline", "noreturn", "nothrow":
		return word
	case "align":
		return "aligned"
	case "allocate":
		return "section"
	case "noalias":
		return "leaf" // another promise to the optimiser, which need not be used
	case "restrict":
		return "malloc"
	case "safebuffers":
		return "no_stack_protector"
	}
	return ""
}
