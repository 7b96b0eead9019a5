package minicc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"minicc/ast"
	"minicc/codegen"
	"minicc/dialect"
	"minicc/internal/words"
	"minicc/target"
)

// validate returns an error for an option whose value means nothing, or for two that contradict each other.
func (o *Options) validate() error {
	code := &o.Code
	return cmp.Or(
		emptyOrOneOf("Visibility", o.Visibility, ast.VisibilityNames()...),
		within("Dialect.Standard", o.Dialect.Standard, dialect.C89, dialect.C23),
		within("Dialect.FPExceptions", o.Dialect.FPExceptions, 0, dialect.FPExceptionsStrict),
		oneOf("Dialect.PackStruct", o.Dialect.PackStruct, 0, 1, 2, 4, 8, 16),
		within("Dialect.FlexibleArrays", o.Dialect.FlexibleArrays, 0, dialect.FlexibleIfIncomplete),
		within("Dialect.VectorConversions", o.Dialect.VectorConversions, 0, dialect.ConvertNoVectors),
		within("Code.Optimize", code.Optimize, 0, 3),
		within("Code.OptimizeSize", code.OptimizeSize, 0, 2),
		within("Code.PIC", code.PIC, 0, 2),
		within("Code.PIE", code.PIE, 0, 2),
		within("Code.FPContract", code.FPContract, 0, codegen.ContractFast),
		within("Code.FramePointer", code.FramePointer, 0, codegen.FramePointerNone),
		within("Code.StackProtector", code.StackProtector, 0, 3),
		within("Code.StackBufferSize", code.StackBufferSize, 0, codegen.MaxStackBufferSize),
		emptyOrOneOf("Code.CFProtection", code.CFProtection, "branch", "return", "full"),
		emptyOrOneOf("Code.TLSModel", code.TLSModel, ast.TLSModelNames()...),
		within("Code.AutoInit", code.AutoInit, 0, codegen.AutoInitPattern),
		within("Code.Debug", code.Debug, 0, codegen.DebugFull),
		within("Code.DebugForm", code.DebugForm, 0, codegen.DebugUnwritten),
		within("Code.FunctionAlign", code.FunctionAlign, 0, codegen.MaxFunctionAlign),
		unless(code.FunctionAlign&(code.FunctionAlign-1) != 0, "Code.FunctionAlign is not a power of two"),
		unless(code.ZeroedRegisters != "" && !words.Has(codegen.RegisterChoices, code.ZeroedRegisters),
			"Code.ZeroedRegisters must be empty, or one of "+codegen.RegisterChoices),
		oneOf("Code.DwarfVersion", code.DwarfVersion, 0, 2, 3, 4, 5),
		within("the year of Time", o.Time.Year(), 1, 9999),
		unless(code.BackendVersion != 0 && code.BackendVersion < 14, "Code.BackendVersion must be 0, or 14 or more"),
		unless(code.Workers < 0, "Code.Workers is negative"),
		unless(code.PIE > 0 && code.PIC == 0, "Code.PIE needs Code.PIC"),
		unless(code.SanitizeAddress && code.SanitizeThread, "Code.SanitizeAddress excludes Code.SanitizeThread"),
		unless(code.SanitizeMemory && (code.SanitizeAddress || code.SanitizeThread),
			"Code.SanitizeMemory excludes Code.SanitizeAddress and Code.SanitizeThread"),
		unless(o.SignedChar && o.Dialect.UnsignedChar, "SignedChar excludes Dialect.UnsignedChar"),
	)
}

func oneOf[T comparable](name string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	spellings := make([]string, len(allowed))
	for i, choice := range allowed {
		spellings[i] = fmt.Sprintf("%#v", choice)
	}
	return fmt.Errorf("invalid option: %s is %#v, and must be one of %s", name, value, strings.Join(spellings, ", "))
}

func emptyOrOneOf(name, value string, allowed ...string) error {
	if value == "" {
		return nil
	}
	return oneOf(name, value, append([]string{""}, allowed...)...)
}

func within[T ~int | ~uint8](name string, value, least, most T) error {
	if least <= value && value <= most {
		return nil
	}
	return fmt.Errorf("invalid option: %s is %d, and must be from %d to %d", name, value, least, most)
}

func unless(isWrong bool, problem string) error {
	if isWrong {
		return errors.New("invalid option: " + problem)
	}
	return nil
}

// checkProtections returns an error for a protection or a form that the code would not get.
func (o *Options) checkProtections(t *target.Target) error {
	if o.Code.CFProtection != "" && !t.HasCFProtection {
		return fmt.Errorf("unsupported option '-fcf-protection' for %s", t.Name)
	}
	if o.Code.SplitStack && (t.Arch != target.X86_64 || t.OS != target.Linux) {
		return fmt.Errorf("unsupported option '-fsplit-stack' for %s", t.Name)
	}
	if version := o.Code.BackendVersion; o.Code.StackClashProtection && version != 0 && version < t.StackProbeVersion {
		return fmt.Errorf("'-fstack-clash-protection' for %s needs clang %d or later as the back end, "+
			"and this one is clang %d", t.Name, t.StackProbeVersion, version)
	}
	switch {
	case o.Code.ZeroedRegisters == "":
	case t.Arch == target.RISCV64:
		return fmt.Errorf("unsupported option '-fzero-call-used-regs' for %s", t.Name)
	case o.Code.BackendVersion == 14:
		return errors.New("'-fzero-call-used-regs' needs clang 15 or later as the back end, and this one is clang 14")
	}
	if o.Code.PIC > 0 {
		return t.CheckPositionIndependence()
	}
	return nil
}
