package main

// The floating-point flags overlap, and each undoes parts of those before it.
// They are kept in order and applied once the last -O is known, as clang does.

import (
	"slices"

	"minicc/codegen"
	"minicc/dialect"
)

func floatingOptions() []option {
	note := (*command).noteFloatingFlag
	return []option{
		{"-ffast-math -fno-fast-math", bare, "",
			"Give or take back all the permissions in the next three rows, and -ffp-contract=fast. " +
				"Arithmetic breaks IEEE 754 only while all are given.", note},
		{"-fmath-errno -fno-math-errno", bare, "", "Let math functions set errno, as is the default.", note},
		{"-ffinite-math-only -fno-finite-math-only -fhonor-nans -fno-honor-nans " +
			"-fhonor-infinities -fno-honor-infinities", bare, "",
			"Assume that there is no NaN and no infinity, which __FINITE_MATH_ONLY__ shows.", note},
		{"-funsafe-math-optimizations -fno-unsafe-math-optimizations -fassociative-math -fno-associative-math " +
			"-freciprocal-math -fno-reciprocal-math -fsigned-zeros -fno-signed-zeros -fapprox-func -fno-approx-func",
			bare, "", "Allow algebra that changes results. The first allows all of it and, like -ffast-math, " +
				"links a program that flushes subnormal numbers to zero.", note},
		{"-ffp-contract", equals, "MODE", "Fuse a multiply and an add: off, on (the default) or fast.",
			both(oneOf("off on fast"), note)},
		{"-frounding-math -fno-rounding-math", bare, "", "Let the program change the rounding mode.", note},
		{"-ffp-exception-behavior", equals, "MODE",
			"Raise any exceptions (ignore, the default), no new ones (maytrap) or exactly the source's (strict).",
			both(oneOf("ignore maytrap strict"), note)},
		{"-ftrapping-math -fno-trapping-math", bare, "", "The same as strict and ignore.", note},
		{"-ffp-model", equals, "MODEL",
			"precise is the default. strict is -frounding-math -ftrapping-math -ffp-contract=off. " +
				"aggressive is -ffast-math, and fast is that with NaNs and infinities.",
			both(oneOf("precise strict fast aggressive"), note)},
		{"-fexcess-precision", equals, "KIND",
			"Keep float within an expression of _Float16 or __bf16 (standard, the default, or fast), " +
				"or with 16 round each operation.", (*command).setExcessPrecision},
	}
}

func (c *command) noteFloatingFlag(a argument) error {
	c.floatingFlags = append(c.floatingFlags, a)
	return nil
}

func (c *command) setExcessPrecision(a argument) error {
	c.Compiler.Dialect.NoExcessPrecision = a.value == "16"
	return oneOf("standard fast 16")(c, a)
}

// A floatingModel is what the flags so far permit and demand.
type floatingModel struct {
	noNaNs, noInfinities, noErrno                       bool
	associates, reciprocates, approximates, noZeroSigns bool

	neverSetsErrno bool // the system's math functions do not

	rounds     bool
	exceptions dialect.FPExceptions

	contraction    string // a value of -ffp-contract
	ownContraction string // the last that was asked for by name, which comes back after fast math
	flushes        bool   // a program treats subnormal numbers as zero
}

func (m *floatingModel) apply(a argument) {
	on := a.enabled()
	switch a.name {
	case "-O", "-ffast-math", "-fno-fast-math":
		m.setFast(on)
	case "-funsafe-math-optimizations", "-fno-unsafe-math-optimizations":
		m.setUnsafe(on)
	case "-ffinite-math-only", "-fno-finite-math-only":
		m.setFinite(on)
	case "-fhonor-nans", "-fno-honor-nans":
		m.noNaNs = !on
	case "-fhonor-infinities", "-fno-honor-infinities":
		m.noInfinities = !on
	case "-fmath-errno", "-fno-math-errno":
		m.noErrno = !on
	case "-fassociative-math", "-fno-associative-math":
		m.associates = on
	case "-freciprocal-math", "-fno-reciprocal-math":
		m.reciprocates = on
	case "-fapprox-func", "-fno-approx-func":
		m.approximates = on
	case "-fsigned-zeros", "-fno-signed-zeros":
		m.noZeroSigns = !on
	case "-frounding-math", "-fno-rounding-math":
		m.rounds = on
	case "-ftrapping-math":
		m.exceptions = dialect.FPExceptionsStrict
	case "-fno-trapping-math":
		m.exceptions = dialect.FPExceptionsIgnored
	case "-ffp-exception-behavior":
		m.exceptions = dialect.FPExceptions(slices.Index([]string{"ignore", "maytrap", "strict"}, a.value))
	case "-ffp-contract":
		m.setContraction(a.value)
	case "-ffp-model":
		m.setModel(a.value)
	}
}

func (m *floatingModel) setFinite(on bool) {
	m.noNaNs = on
	m.noInfinities = on
}

func (m *floatingModel) setContraction(mode string) {
	m.contraction = mode
	m.ownContraction = mode
}

func (m *floatingModel) setUnsafe(on bool) {
	m.associates = on
	m.reciprocates = on
	m.approximates = on
	m.noZeroSigns = on
	m.flushes = on
	m.contraction = m.ownContraction
	if on {
		m.contraction = "fast"
		m.exceptions = dialect.FPExceptionsIgnored
	}
}

func (m *floatingModel) setFast(on bool) {
	m.setUnsafe(on)
	m.setFinite(on)
	m.noErrno = on || m.neverSetsErrno
	m.rounds = m.rounds && !on
}

func (m *floatingModel) setModel(name string) {
	m.setFast(name == "fast" || name == "aggressive")
	switch name {
	case "fast":
		m.setFinite(false)
	case "precise":
		m.setContraction("on")
	case "strict":
		m.setContraction("off")
		m.rounds = true
		m.exceptions = dialect.FPExceptionsStrict
	}
}

func (m *floatingModel) isFinite() bool { return m.noNaNs && m.noInfinities }

func (m *floatingModel) isFast() bool {
	isUnsafe := m.associates && m.reciprocates && m.approximates && m.noZeroSigns
	return isUnsafe && m.isFinite() && m.noErrno && !m.rounds && m.exceptions != dialect.FPExceptionsStrict
}

func (c *command) settleFloatingPoint() {
	m := floatingModel{noErrno: c.Apple.IsTarget, neverSetsErrno: c.Apple.IsTarget}
	for _, a := range c.floatingFlags {
		if a.name != "-O" || c.optimizesFast { // a later level takes back -Ofast
			m.apply(a)
		}
	}
	c.Compiler.Dialect.RoundingMath = m.rounds
	c.Compiler.Dialect.FPExceptions = m.exceptions
	code := &c.Compiler.Code
	code.FastMath = m.isFast()
	code.FiniteMath = m.isFinite()
	code.NoMathErrno = m.noErrno
	switch m.contraction {
	case "off":
		code.FPContract = codegen.ContractOff
	case "fast":
		code.FPContract = codegen.ContractFast
	}

	if m.ownContraction != "" {
		c.CodeFlags = append(c.CodeFlags, "-ffp-contract="+m.contraction)
	}
	if code.FastMath {
		c.AssemblerFlags = append(c.AssemblerFlags, "-ffast-math")
	} else if code.FiniteMath {
		c.AssemblerFlags = append(c.AssemblerFlags, "-ffinite-math-only")
	}
	// Older back ends would let a library change the arithmetic of each program that loads it.
	if m.flushes && !slices.Contains(c.LinkFlags, "-shared") {
		c.LinkFlags = append(c.LinkFlags, "-ffast-math")
	}
}
