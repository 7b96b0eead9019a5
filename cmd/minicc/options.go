package main

// This is the one table of options. It feeds the pass that splits the command
// line, urfave/cli, --help, docs/cli.md and the manual page.
//
// Configure scripts learn what a compiler can do by trying its flags. So a flag
// that changes what a program means is either honoured or refused, and one that
// is not in the table is an error.

import (
	"errors"
	"strings"

	"minicc"
	"minicc/internal/driver"
	"minicc/target"
)

// An option is one row of the table.
type option struct {
	names string // its spellings, between spaces
	form  form
	value string // what the help calls its value
	help  string
	apply action
}

type section struct {
	title   string
	options []option
}

func optionTable() table {
	return table{
		{"Stages and files", stageOptions()},
		{"Preprocessing", preprocessorOptions()},
		{"Precompiled headers", precompiledOptions()},
		{"Make rules", ruleOptions()},
		{"Side files and reports", sideOptions()},
		{"Language", languageOptions()},
		{"Messages", messageOptions()},
		{"Code generation", codeOptions()},
		{"Floating point", floatingOptions()},
		{"Processor", processorOptions()},
		{"Debugging", debugOptions()},
		{"Sanitizers", sanitizerOptions()},
		{"Coverage and profiles", profileOptions()},
		{"Linking", linkOptions()},
		{"macOS", appleOptions()},
		{"Questions", questionOptions()},
		{"Accepted with a warning", tuningOptions()},
		{"Accepted without effect", inertOptions()},
		{"Refused", refusedOptions()},
	}
}

func stageOptions() []option {
	return []option{
		{"-o", joined | separate, "FILE",
			"Write the output to FILE, or to standard output for -. A name that ends in .ll selects LLVM IR.",
			(*command).setOutput},
		{"-c", bare, "", "Write an object for each input.", stopAt(driver.Object)},
		{"-S", bare, "", "Write assembly for each input.", stopAt(driver.Assembly)},
		{"-emit-llvm", bare, "", "With -S write LLVM IR, and with -c write bitcode.",
			toggle(func(c *command) *bool { return &c.EmitLLVM })},
		{"-fsyntax-only", bare, "", "Check the inputs and write nothing.", stopAt(driver.Check)},
		{"--only", equals | separate, "HEADER",
			"With describe or layout, keep only what HEADER declares, and the types that this needs.",
			(*command).addOnlyHeader},
		{"-E", bare, "", "Write the preprocessed text.", stopAt(driver.Preprocess)},
		{"-x", joined | separate, "LANGUAGE",
			"Read the files after this as c, c-header, cpp-output, assembler, assembler-with-cpp or ir; " +
				"none goes back to their names.",
			(*command).setLanguage},
		{"--target", equals | separate, "TRIPLE", "Compile for one of " + strings.Join(target.Names(), ", ") +
			". Linux may have musl for gnu, and macos a version. The default is this machine.",
			(*command).setTarget},
		{"--sysroot", equals | separate, "DIR", "Find the system's headers and libraries under DIR.",
			both(text(func(c *command) *string { return &c.Compiler.Sysroot }), passAlways)},
		{"-B", joined | separate, "DIR", "Look first in DIR for the linker and start files.", passAlways},
		{"--config", equals | separate, "FILE",
			"Read arguments from FILE, as if they came first. A line that starts with # is a comment.",
			func(*command, argument) error { return errors.New("a configuration file cannot name another") }},
		{"-v --verbose", bare, "", "Show the version, the include directories and each command.",
			toggle(func(c *command) *bool { return &c.Verbose })},
		{"-###", bare, "", "Show the version and each command, and run nothing.",
			toggle(func(c *command) *bool { return &c.DryRun })},
	}
}

func preprocessorOptions() []option {
	search := func(field func(*command) *[]string) action { return both(list(field), passToAssembler) }
	return []option{
		{"-D", joined | separate, "NAME[=VALUE]", "Define a macro, as 1 if there is no value.",
			both((*command).addMacro, passToAssembler)},
		{"-U", joined | separate, "NAME", "Undefine a macro.", both((*command).addMacro, passToAssembler)},
		{"-undef", bare, "", "Predefine only the standard's macros.",
			both(toggle(func(c *command) *bool { return &c.Compiler.OnlyStandardMacros }), passToAssembler)},
		{"-I", joined | separate, "DIR", "Search DIR for headers. An = at its start stands for the sysroot.",
			search(func(c *command) *[]string { return &c.Compiler.IncludeDirs })},
		{"-iquote", joined | separate, "DIR", `Search DIR before the -I directories, for #include "file" only.`,
			search(func(c *command) *[]string { return &c.Compiler.QuoteDirs })},
		{"-isystem", joined | separate, "DIR", "Search DIR for system headers, after the -I directories.",
			search(func(c *command) *[]string { return &c.Compiler.SystemDirs })},
		{"-idirafter", joined | separate, "DIR", "Search DIR for system headers, last of all.",
			search(func(c *command) *[]string { return &c.Compiler.AfterDirs })},
		{"-iprefix", joined | separate, "PREFIX", "Put PREFIX before the directories of the next two options.",
			both(text(func(c *command) *string { return &c.includePrefix }), passToAssembler)},
		{"-iwithprefix -iwithprefixbefore", joined | separate, "DIR",
			"Search the prefix and DIR as -idirafter does; or right after the -I directories.",
			both((*command).addPrefixedDirectory, passToAssembler)},
		{"-isysroot", joined | separate, "DIR",
			"Find the system's headers under DIR, whatever --sysroot says. For macOS it is the SDK.",
			(*command).setHeaderSysroot},
		{"-include", joined | separate, "FILE", "Read FILE before the input.",
			search(func(c *command) *[]string { return &c.Compiler.Includes })},
		{"-imacros", joined | separate, "FILE", "Read FILE before the input, and keep only its macros.",
			search(func(c *command) *[]string { return &c.Compiler.MacroIncludes })},
		{"-nostdinc -nostdlibinc -nobuiltininc", bare, "",
			"Search no standard directories; none of the system's; not minicc's own headers.",
			both((*command).dropIncludes, passToAssembler)},
		{"-fmacro-prefix-map", equals, "OLD=NEW", "Replace the prefix OLD with NEW in __FILE__.",
			both((*command).addPrefixMap, passToAssembler)},
		{"-P", bare, "", "With -E, leave out line markers.",
			toggle(func(c *command) *bool { return &c.Listing.NoLineMarkers })},
		{"-C", bare, "", "With -E, keep comments.", toggle(func(c *command) *bool { return &c.Listing.KeepComments })},
		{"-dM", bare, "", "With -E, write only the macros that are defined at the end.",
			toggle(func(c *command) *bool { return &c.Listing.MacrosOnly })},
		{"-dD", bare, "", "With -E, keep #define and #undef lines.",
			toggle(func(c *command) *bool { return &c.Listing.KeepDefines })},
		{"-fdirectives-only -fno-directives-only", bare, "",
			"With -E, keep those lines and expand no macro outside a directive. The output is C, not cpp-output.",
			toggle(func(c *command) *bool { return &c.Listing.DirectivesOnly })},
	}
}

func ruleOptions() []option {
	return []option{
		{"-M -MM", bare, "", "Write only a make rule that lists the files read. -MM leaves out system headers.",
			both((*command).wantRule, stopAt(driver.Scan))},
		{"-MD -MMD", bare, "", "Compile, and write that rule to a .d file too.", (*command).wantRule},
		{"-MF", joined | separate, "FILE", "Write the rule to FILE.",
			text(func(c *command) *string { return &c.Rule.File })},
		{"-MT -MQ", joined | separate, "TARGET", "Name the rule's target. -MQ quotes it for make.",
			(*command).addRuleTarget},
		{"-MG", bare, "", "With -M or -MM, list a missing header as it is written, since the build will make it.",
			toggle(func(c *command) *bool { return &c.Compiler.ListsMissingHeaders })},
		{"-MP", bare, "", "Add an empty rule for each header.",
			toggle(func(c *command) *bool { return &c.Rule.PhonyHeaders })},
	}
}

func languageOptions() []option {
	return []option{
		{"-std", equals, "STANDARD", "Follow c89, c99, c11, c17, c23 or a gnu form of one. The default is gnu17.",
			(*command).setStandard},
		{"-ansi", bare, "", "The same as -std=c89.",
			func(c *command, _ argument) error { return c.setStandard(argument{value: "c89"}) }},
		{"-fblocks -fno-blocks", bare, "", "Allow blocks, as is the default.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.Blocks })},
		{"-fdefer-ts -fno-defer-ts", bare, "", "Allow defer statements.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.Defer })},
		{"-fopenmp-simd -fno-openmp-simd", bare, "",
			"Take OpenMP's pragmas without a warning. Loops run in order, and the optimiser chooses which " +
				"to vectorise.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.OpenMPSIMD })},
		{"-fgnu89-inline -fno-gnu89-inline", bare, "", "Give inline its meaning from before C99.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.GNU89Inline })},
		{"-fasm -fno-asm -fgnu-keywords -fno-gnu-keywords", bare, "",
			"Reserve asm, typeof and inline in a gnu form, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Dialect.NoGNUKeywords })},
		{"-trigraphs -ftrigraphs", bare, "", "Replace trigraphs, in any standard.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.Trigraphs })},
		{"-fdollars-in-identifiers -fno-dollars-in-identifiers", bare, "",
			"Allow $ in names, as is the default in C and not in assembly's macros.",
			both(toggleOff(func(c *command) *bool { return &c.Compiler.Dialect.NoDollars }), passToAssembler)},
		{"-fsigned-char -funsigned-char -fno-signed-char -fno-unsigned-char", bare, "",
			"Choose the sign of plain char. The default is the target's.",
			both((*command).setCharSign, passToAssembler)},
		{"-mms-bitfields -mno-ms-bitfields", bare, "", "Lay out every structure and union as ms_struct does.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.MSBitFields })},
		{"-fshort-enums -fno-short-enums", bare, "", "Give each enum the smallest type that holds its values.",
			both(toggle(func(c *command) *bool { return &c.Compiler.Dialect.ShortEnums }), passToAssembler)},
		{"-fshort-wchar -fno-short-wchar", bare, "", "Make wchar_t an unsigned short, and wide strings UTF-16.",
			both(toggle(func(c *command) *bool { return &c.Compiler.ShortWchar }), passToAssembler)},
		{"-fpack-struct -fno-pack-struct", bare | equals, "BYTES",
			"Align no member to more than BYTES, or 1, wherever #pragma pack does not say otherwise.",
			(*command).setStructPacking},
		{"-fstrict-flex-arrays", bare | equals, "LEVEL",
			"Take an array that ends a structure to be flexible at any length (0, the default), " +
				"at 0 or 1 (1), at 0 (2) or only without one (3).", (*command).setFlexibleArrays},
		{"-flax-vector-conversions -fno-lax-vector-conversions", bare | equals, "KIND",
			"Convert without a cast between all vectors of one size (the default), only integer ones (the bare flag) " +
				"or none.",
			(*command).setVectorConversions},
		{"-fdeclspec -fno-declspec", bare, "", "Allow __declspec attributes.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.Declspec })},
		{"-fms-extensions -fno-ms-extensions", bare, "",
			"Allow __declspec, and a tag or a typedef name as an anonymous member.",
			toggle(func(c *command) *bool { return &c.Compiler.Dialect.MSExtensions })},
		{"-finput-charset -fexec-charset", equals, "UTF-8",
			"Name the character set of the source and of strings. There is no other.", requireUTF8},
		{"-ffreestanding -fhosted", bare, "", "Assume no C library; assume one, as is the default.",
			both((*command).setHosting, passToAssembler)},
		{"-fbuiltin -fno-builtin", bare, "", "Know what the C library's functions do, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Dialect.NoBuiltin })},
		{"-fno-builtin-", joined, "NAME", "The same as -fno-builtin, for every name.",
			toggleOff(func(c *command) *bool { return &c.dropsOneBuiltin })},
	}
}

func messageOptions() []option {
	return []option{
		{"-W", bare | joined, "WARNING",
			"Turn on a warning or group. Also -Wno-WARNING, -Werror, -Werror=WARNING and -Wno-error=WARNING. " +
				"-Wwrite-strings makes string literals const.",
			both((*command).addWarning, passToAssembler)},
		{"-w", bare, "", "Show no warnings.", both((*command).dropWarnings, passAlways)},
		{"-Qunused-arguments", bare, "", "The same as -Wno-unused-command-line-argument.",
			(*command).dropUnusedWarnings},
		{"-pedantic -pedantic-errors", bare, "", "Report extensions to the standard, as warnings or as errors.",
			(*command).setPedantic},
		{"-ferror-limit -fmax-errors", equals, "N", "Stop after N errors, or never for 0. The default is 20.",
			(*command).setErrorLimit},
		{"-fdiagnostics-color", bare | equals, "WHEN",
			"Colour messages always, never or, with auto, on a terminal, as is the default.", (*command).setColour},
		{"-fcolor-diagnostics -fno-color-diagnostics -fno-diagnostics-color", bare, "",
			"The same as always, never and never.",
			toggle(func(c *command) *bool { return &c.streams.Err.Colour })},
		{"-fdiagnostics-format", equals, "FORMAT",
			"Write messages as text, which is also called clang, or as one sarif document.",
			(*command).setMessageFormat},
	}
}

func codeOptions() []option {
	return []option{
		{"-O", bare | joined, "LEVEL",
			"Optimise at level 0, 1, 2, 3, s, z, g or fast. The default is 0, and a bare -O is 1. " +
				"The last one stands, and fast is 3 with -ffast-math.", (*command).setOptimization},
		{"-fbackend", equals, "NAME",
			"Make objects only with the native back end, or only with llvm, which also has clang link. " +
				"The default is native for each file that it can compile without optimising.", (*command).setBackEnd},
		{"-fPIE -fpie -fPIC -fpic -fno-PIE -fno-pie -fno-PIC -fno-pic", bare, "",
			"Make position-independent code for a program (the default), for a shared library, or not at all.",
			both((*command).setRelocation, passToCompile)},
		{"-fvisibility", equals, "KIND", "Give definitions default, hidden, internal or protected visibility.",
			both(oneOf("default hidden internal protected"),
				text(func(c *command) *string { return &c.Compiler.Visibility }))},
		{"-fcommon -fno-common", bare, "", "Let tentative definitions in several files merge.",
			toggle(func(c *command) *bool { return &c.Compiler.Code.Common })},
		{"-fwrapv -fno-wrapv", bare, "", "Make signed overflow wrap.",
			toggle(func(c *command) *bool { return &c.integersWrap })},
		{"-fwrapv-pointer -fno-wrapv-pointer", bare, "",
			"Make the arithmetic of pointers wrap, and with it that of integers.",
			toggle(func(c *command) *bool { return &c.pointersWrap })},
		{"-fstrict-overflow -fno-strict-overflow", bare, "", "The same as -fno-wrapv and -fwrapv.",
			(*command).setStrictOverflow},
		{"-fstrict-aliasing -fno-strict-aliasing", bare, "",
			"Assume that objects of different types do not overlap, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Code.NoStrictAliasing })},
		{"-fdelete-null-pointer-checks -fno-delete-null-pointer-checks", bare, "",
			"Assume that nothing is at address 0, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Code.KeepNullChecks })},
		{"-finline -fno-inline -finline-functions -fno-inline-functions", bare, "",
			"Inline more than always_inline functions, as is the default when optimising.",
			both((*command).setInlining, passToAssembler)},
		{"-fdiscard-value-names -fno-discard-value-names", bare, "",
			"Number the values and blocks of IR, instead of naming them.",
			toggle(func(c *command) *bool { return &c.Compiler.Code.DiscardNames })},
		{"-fkeep-static-functions -fno-keep-static-functions", bare, "",
			"Emit even unused static functions, except those of system headers.",
			toggle(func(c *command) *bool { return &c.Compiler.Code.KeepStaticFunctions })},
		{"-fkeep-static-consts -fno-keep-static-consts", bare, "", "Emit even unused static constants of file scope.",
			toggle(func(c *command) *bool { return &c.Compiler.Code.KeepStaticConstants })},
		{"-frecord-gcc-switches -fno-record-gcc-switches -frecord-command-line -fno-record-command-line", bare, "",
			"Keep the command line in a section of the object: .GCC.command.line on Linux.",
			toggle(func(c *command) *bool { return &c.recordsCommand })},
		{"-fsemantic-interposition -fno-semantic-interposition", bare, "",
			"With -fPIC, never inline or study a function that another module could replace.",
			toggle(func(c *command) *bool { return &c.Compiler.Code.Interposable })},
		{"-fpatchable-function-entry", equals, "N[,M]",
			"Begin each function with N no-ops, M of them before its symbol.",
			(*command).setPatchableEntry},
		{"-fplt -fno-plt", bare, "", "Call other modules through the PLT, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Code.NoPLT })},
		{"-fexceptions -fno-exceptions", bare, "", "Run cleanups when an exception unwinds the stack.",
			both(toggle(func(c *command) *bool { return &c.Compiler.Code.Exceptions }), passToAssembler)},
		{"-fasynchronous-unwind-tables -fno-asynchronous-unwind-tables", bare, "",
			"Describe each frame to unwinders, as is the default.",
			both(toggleOff(func(c *command) *bool { return &c.noAsynchronousTables }), passToAssembler)},
		{"-funwind-tables -fno-unwind-tables", bare, "", "Do so even after -fno-asynchronous-unwind-tables.",
			both(toggle(func(c *command) *bool { return &c.unwindTables }), passToAssembler)},
		{"-fomit-frame-pointer -fno-omit-frame-pointer", bare, "",
			"Leave out frame pointers, as is the default when optimising.", (*command).setFramePointer},
		{"-foptimize-sibling-calls -fno-optimize-sibling-calls", bare, "",
			"Let a last call reuse its caller's frame, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Code.NoSiblingCalls })},
		{"-mred-zone -mno-red-zone", bare, "",
			"Use the memory below the stack pointer where the ABI allows, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Code.NoRedZone })},
		{"-fjump-tables -fno-jump-tables", bare, "", "Let a switch jump through a table, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Code.NoJumpTables })},
		{"-falign-functions -fno-align-functions", bare | equals, "BYTES",
			"Align each function that has no aligned attribute.",
			(*command).setFunctionAlignment},
		{"-falign-loops -fno-align-loops", bare | equals, "BYTES",
			"Align loops when optimising. Without BYTES it tunes gcc, and gets a warning.",
			(*command).setLoopAlignment},
		{"-ftls-model", equals, "MODEL",
			"Reach thread-local variables by global-dynamic, local-dynamic, initial-exec or local-exec.",
			both(oneOf("global-dynamic local-dynamic initial-exec local-exec"),
				text(func(c *command) *string { return &c.Compiler.Code.TLSModel }))},
		{"-fstack-protector -fstack-protector-strong -fstack-protector-all -fno-stack-protector", bare, "",
			"Guard the stack of functions with buffers, of more functions, of all or of none.",
			both((*command).setStackProtector, passToAssembler)},
		{"--param", equals | separate, "NAME=VALUE",
			"With ssp-buffer-size, set the least buffer that -fstack-protector guards; the default is 8. " +
				"The sanitizers' and stack probes' parameters are refused. The rest tune gcc, and have no effect.",
			(*command).setParameter},
		{"-fstack-clash-protection -fno-stack-clash-protection", bare, "",
			"Touch each page of a large frame. AArch64 needs clang 18 as the back end, and RISC-V 20.",
			toggle(func(c *command) *bool { return &c.Compiler.Code.StackClashProtection })},
		{"-fsplit-stack -fno-split-stack", bare, "",
			"On x86-64 Linux, have libgcc grow the stack in pieces. A variadic function needs no_split_stack.",
			toggle(func(c *command) *bool { return &c.Compiler.Code.SplitStack })},
		{"-fcf-protection", bare | equals, "KIND",
			"Mark code for control-flow enforcement: full, branch, return or none.",
			both((*command).setControlFlowProtection, passToAssembler)},
		{"-fzero-call-used-regs", equals, "WHICH",
			"Clear registers on return: used or all, then -gpr and -arg if you wish; or skip. It needs clang 15, and " +
				"is not for RISC-V.",
			(*command).setZeroedRegisters},
		{"-ftrivial-auto-var-init", equals, "FILL",
			"Fill variables that lack an initializer with zero or a pattern, or leave them uninitialized.",
			(*command).setAutoInit},
		{"-ffunction-sections -fno-function-sections -fdata-sections -fno-data-sections", bare, "",
			"Put each function or variable in a section of its own.", passAlways},
		{"-fzero-initialized-in-bss -fno-zero-initialized-in-bss", bare, "",
			"Give variables that start as zero no room in the file, as is the default.", passToCompile},
		{"-faddrsig -fno-addrsig -fintegrated-as -fno-integrated-as -fverbose-asm -fno-verbose-asm " +
			"-ftree-slp-vectorize -fno-tree-slp-vectorize " +
			"-funroll-loops -fno-unroll-loops -fvectorize -fno-vectorize -ftree-vectorize -fno-tree-vectorize " +
			"-fslp-vectorize -fno-slp-vectorize",
			bare, "", "Passed to the back end.", passToCompile},
		{"-mllvm", equals | separate, "ARGUMENT", "Pass ARGUMENT to LLVM, when it makes assembly or an object.",
			passToLLVM},
		{"-flto -fno-lto", bare | equals, "KIND", "Optimise when linking. The objects hold clang's bitcode.",
			both(toggle(func(c *command) *bool { return &c.LinkTimeOptimize }), passAlways)},
		{"-flto-jobs", equals, "N", "Link with ThinLTO on N threads.", passToLink},
		{"-ffat-lto-objects -fno-fat-lto-objects", bare, "",
			"With -flto, keep machine code in the objects too. A back end before 18 warns that it cannot.", passAlways},
		{"-pthread", bare, "", "Define _REENTRANT and link the thread library.",
			both(toggle(func(c *command) *bool { return &c.Compiler.Pthread }), passAlways)},
		{"-Wa,", joined, "ARGUMENTS", "Pass ARGUMENTS, split at commas, to the assembler.", passToCompile},
		{"-Xassembler", separate, "ARGUMENT", "Pass ARGUMENT to the assembler.", passToCompile},
	}
}

func processorOptions() []option {
	return []option{
		{"-march -mcpu", equals, "CPU", "Use the instructions of CPU, or of this machine for native.",
			(*command).addMachineFlag},
		{"-mtune", equals, "CPU", "Schedule for CPU. With native, the default stays.", (*command).addMachineFlag},
		{"-mcmodel", equals, "MODEL",
			"Choose how far code and data may reach: small, kernel, medium or large on x86-64; " +
				"tiny, small or large on AArch64; medlow, medany or large on RISC-V.", (*command).addMachineFlag},
		{"-mprefer-vector-width", equals, "BITS", "Have the optimiser prefer vectors of 128, 256 or 512 bits, or none.",
			both(oneOf("128 256 512 none"), text(func(c *command) *string { return &c.Compiler.Code.VectorWidth }))},
		{"-masm", equals, "SYNTAX", "On x86-64, read asm and write assembly in att syntax (the default) or intel.",
			(*command).addMachineFlag},
		{"-mstackrealign -mno-stackrealign", bare, "", "Align the stack on entry to each function.",
			(*command).addMachineFlag},
		{"-mstrict-align -mno-strict-align", bare, "", "On AArch64, make no access that is not aligned.",
			(*command).addMachineFlag},
		{"-moutline-atomics -mno-outline-atomics", bare, "",
			"On AArch64 Linux, let optimised code call libgcc for atomics, as is the default.",
			(*command).addMachineFlag},
		{"-mfix-cortex-a53-835769 -mno-fix-cortex-a53-835769", bare, "",
			"On AArch64, work around that erratum.", (*command).addMachineFlag},
		{"-mretpoline -mretpoline-external-thunk -mno-retpoline", bare, "",
			"On x86-64, make indirect calls and jumps through thunks that stop speculation: LLVM's, or your own.",
			(*command).addMachineFlag},
		{"-mindirect-branch-cs-prefix", bare, "",
			"On x86-64, put a cs prefix on each call of such a thunk. It needs clang 16.", (*command).addMachineFlag},
		{"-mfunction-return", equals, "KIND",
			"On x86-64, keep returns, or with thunk-extern jump to your __x86_return_thunk, which needs clang 15.",
			(*command).addMachineFlag},
		{"-mharden-sls", equals, "WHERE",
			"Stop speculation past a branch: none or all; return or indirect-jmp on x86-64, which needs clang 15; " +
				"retbr or blr on AArch64.", (*command).addMachineFlag},
		{"-mstack-protector-guard -mstack-protector-guard-reg -mstack-protector-guard-offset", equals, "VALUE",
			"On Linux, read the stack's guard from a global, or at an offset from a register: " +
				"tls with fs or gs on x86-64, sysreg with sp_el0 on AArch64.", (*command).addMachineFlag},
		{"-msign-return-address", equals, "WHICH",
			"On AArch64, sign the return address of none, non-leaf or all functions.", (*command).addMachineFlag},
		{"-ffixed-x", joined, "N", "On AArch64, leave the register xN alone.", (*command).reserveRegister},
		{"-mfentry", bare, "", "On x86-64, have -pg call __fentry__ before the prologue, in place of mcount.",
			(*command).addMachineFlag},
		{"-mgeneral-regs-only", bare, "",
			"On x86-64 and AArch64, use no floating-point or vector register. Code with such a value is an error.",
			(*command).addMachineFlag},
		{"-msoft-float -mno-soft-float", bare, "",
			"On x86-64, use floating-point and vector registers only for such values. As in clang, the ABI stays.",
			(*command).addMachineFlag},
		{"-mlong-double-64 -mlong-double-80 -mlong-double-128", bare, "",
			"On x86-64, make long double binary64, x87's (the default) or binary128. The C library stays as it is.",
			(*command).addMachineFlag},
		{"-malign-double", bare, "", "On x86-64, align long double to 8 bytes, as clang does and gcc does not.",
			(*command).addMachineFlag},
		{"-mtls-direct-seg-refs -mno-tls-direct-seg-refs", bare, "",
			"On x86-64, reach thread-local variables at an offset from %fs, as is the default.",
			(*command).addMachineFlag},
		{"-mrelax -mno-relax", bare, "", "On RISC-V, let the linker shorten code, as is the default.",
			(*command).addMachineFlag},
		{"-m", joined, "FEATURE",
			"Use a feature of the processor, or with -mno-FEATURE avoid it. A flag that the target lacks is an error.",
			(*command).addMachineFlag},
	}
}

func linkOptions() []option {
	return []option{
		{"-l", joined | separate, "NAME", "Link the library NAME. -lBlocksRuntime replaces minicc's own runtime.",
			passInOrder},
		{"-L", joined | separate, "DIR", "Search DIR for libraries.", passToLink},
		{"-Wl,", joined, "ARGUMENTS", "Pass ARGUMENTS, split at commas, to the linker.", passInOrder},
		{"-Xlinker", separate, "ARGUMENT", "Pass ARGUMENT to the linker.", passInOrder},
		{"-shared", bare, "", "Link a shared library.", passToLink},
		{"-static -static-pie", bare, "", "Link no shared libraries.", passToLink},
		{"-r -nostdlib -nodefaultlibs", bare, "",
			"Link into one object; with no start files or libraries; with no libraries. " +
				"Each leaves out the blocks runtime.",
			both(toggle(func(c *command) *bool { return &c.NoDefaultLibraries }), passToLink)},
		{"-pie -no-pie -rdynamic -s -t -nostartfiles -nolibc -static-libgcc -shared-libgcc", bare, "",
			"Passed to the link.", passToLink},
		{"-fuse-ld --ld-path --rtlib --unwindlib", equals, "NAME", "Choose the linker and the support libraries.",
			passToLink},
		{"-u -T", joined | separate, "VALUE", "Passed to the link.", passToLink},
		{"-z -e -rpath", separate, "VALUE", "Passed to the link.", passToLink},
	}
}

func questionOptions() []option {
	return []option{
		{"--help", bare, "", "Show this list.",
			func(c *command, _ argument) error {
				c.action = c.showHelp
				return nil
			}},
		{"--autocomplete", equals, "PREFIX", "Show the options that begin with PREFIX, for a shell.",
			(*command).complete},
		{"--version", bare, "", "Show the version.", answer((*command).Version)},
		{"-dumpversion", bare, "", "Show the version of clang that minicc presents itself as.",
			answer(func(*command) string { return minicc.ClangVersion + "\n" })},
		{"-dumpmachine -print-target-triple", bare, "", "Show the target's triple.",
			answer(func(c *command) string { return c.Compiler.Triple() + "\n" })},
		{"-print-multiarch", bare, "", "Show the target's name in Debian's directories.", (*command).printMultiarch},
		{"-print-blocks-runtime", bare, "",
			"Show the path of the blocks runtime, an object to add to a link of your own.",
			(*command).printBlocksRuntime},
		{"-print-search-dirs -print-libgcc-file-name -print-multi-directory -print-multi-lib -print-runtime-dir",
			bare, "", "Show where a link finds libraries.", (*command).ask},
		{"-print-file-name -print-prog-name", equals, "NAME",
			"Show the path of a library or a program that a link uses.", (*command).ask},
	}
}

func inertOptions() []option {
	return []option{
		{"-fno-openmp -fno-stack-check " +
			"-fno-non-call-exceptions -fno-debug-types-section " +
			"-fno-cx-fortran-rules -fextended-identifiers -fdwarf2-cfi-asm -fno-cx-limited-range -fno-finite-loops " +
			"-feliminate-unused-debug-types -feliminate-unused-debug-symbols -fno-merge-all-constants " +
			"-fstandalone-debug -fno-eliminate-unused-debug-symbols " +
			"-fno-auto-profile",
			bare, "", "These ask for what minicc does anyway.", ignore},
		{"-floop-interchange -fno-loop-interchange -mvzeroupper -mno-vzeroupper " +
			"-fmerge-all-constants " +
			"-fcx-limited-range -fcx-fortran-rules -ffinite-loops -fdebug-types-section -fforce-addr " +
			"-fno-var-tracking -fsched-interblock -minline-all-stringops -mrecip -mskip-rax-setup " +
			"-mno-skip-rax-setup -fno-dwarf2-cfi-asm -mglibc",
			bare, "", "These allow what minicc need not do.", ignore},
		{"-frtti -fno-rtti -fvisibility-inlines-hidden -fno-threadsafe-statics -fstrict-enums -fno-strict-enums " +
			"-nostdinc++ -static-libstdc++ -fpermissive -fno-elide-type -ffor-scope " +
			"-fcheck-new -fno-check-new -fdevirtualize-speculatively -fno-devirtualize-speculatively " +
			"-fpch-instantiate-templates -fno-pch-instantiate-templates", bare, "",
			"These concern C++ only.", ignore},
		{"-ftemplate-depth -fconstexpr-depth", equals, "N", "So do these.", ignore},
		{"-fcomment-block-commands", equals, "NAMES",
			"This concerns the checking of documentation, which minicc does not do.",
			ignore},
		{"-fmodule-map-file", equals, "FILE", "This concerns clang's modules, which are off.", ignore},
		{"-pipe -Qy -Qn -fident -fno-ident -no-canonical-prefixes -fpch-preprocess -fno-working-directory " +
			"-fshow-column -fno-show-column -fno-diagnostics-show-option -fdiagnostics-show-line-numbers " +
			"-fno-diagnostics-show-line-numbers -fdiagnostics-parseable-fixits " +
			"-fdiagnostics-show-option -fno-caret-diagnostics -fansi-escape-codes", bare, "",
			"These concern how the compiler runs and how its messages look.", ignore},
		{"-fmessage-length -fmacro-backtrace-limit -frandom-seed -ftabstop -fdiagnostics-show-location",
			bare | equals | blank, "VALUE", "So do these.", ignore},
	}
}

func refusedOptions() []option {
	return []option{
		{"-I-", bare, "", "This changes what a program means or does, in a way that minicc cannot yet.", refuse},
		{"-fopenmp", bare | equals, "VALUE", "There is no OpenMP.",
			refuseBecause("minicc has no OpenMP; without the flag, its pragmas are ignored")},
		{"-fopenacc", bare, "", "There is no OpenACC.",
			refuseBecause("minicc has no OpenACC; without the flag, its pragmas are ignored")},
		{"-gembed-source -gcodeview -fdebug-macro", bare, "",
			"These ask for debug information that minicc does not write.", refuse},
	}
}
