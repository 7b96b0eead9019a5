// Package target describes the platforms that minicc compiles for. A description is plain data in
// three parts: an architecture, an operating system with its object format, and a data model.
// An architecture comes with the data model and the calling convention of its own ABI
// document, and a system then changes what it does otherwise.
package target

// Target describes one platform.
type Target struct {
	Architecture
	System
	DataModel
	Passing

	Name       string // as GNU tools and Debian's directories spell it
	Triple     string // as LLVM spells it; the back end needs no other flag than --target
	IsNative   bool   // minicc is running on this architecture and system
	DataLayout string

	// The rest is what Select has chosen.
	Conventions
	LeafFrames LeafFrames

	VectorRegisterSize int64 // of the widest that the selected processor has, if that is more than 16 bytes

	// The target attribute builds on these.
	base           FeatureSet
	changes        []change
	backEndVersion int

	// What the selected flags add to each function, and the module flags that they set to 1.
	FunctionAttributes map[string]string
	ModuleFlags        []string

	GuardsControlStack bool // the flags ask that objects be marked fit for a guarded control stack

	// BackEndFlags are the selected -m flags that the IR does not carry.
	BackEndFlags []string

	// ProcessorFlags are the selected -m flags as clang spells them, for assembly and its macros.
	ProcessorFlags []string
}

// LeafFrames says whether a function that calls no other keeps a frame pointer, where the rest do.
type LeafFrames uint8

const (
	LeafFramesDefault LeafFrames = iota
	LeafFramesKept
	LeafFramesOmitted
)
