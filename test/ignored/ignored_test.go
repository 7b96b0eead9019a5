// Package ignored holds the attributes and pragmas that minicc accepts without effect, each with the reason why
// that can change neither a result nor a program's safety. cmd/minicc has the same for flags.
package ignored

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minicc"
)

var attributes = map[string]string{
	"it promises or advises something that the optimiser can do without": `align_value assume assume_aligned
		callback code_align leaf min_vector_width nothrow`,
	"only warnings about locks read it": `acquire_capability acquire_shared_capability acquired_after acquired_before
		assert_capability assert_exclusive_lock assert_shared_capability assert_shared_lock capability
		exclusive_lock_function exclusive_locks_required exclusive_trylock_function guarded_by guarded_var
		lock_returned lockable locks_excluded no_thread_safety_analysis pt_guarded_by pt_guarded_var
		release_capability release_generic_capability release_shared_capability requires_capability
		requires_shared_capability scoped_lockable shared_capability shared_lock_function shared_locks_required
		shared_trylock_function try_acquire_capability try_acquire_shared_capability unlock_function`,
	"only other warnings read it": `argument_with_type_tag diagnose_as_builtin format_matches
		lifetimebound noderef pointer_with_type_tag type_tag_for_datatype unsafe_buffer_usage
		allocating blocking called_once enforce_tcb enforce_tcb_leaf lifetime_capture_by nonallocating
		nonblocking reentrant_capability require_explicit_initialization warn_unused`,
	"only the static analyser and Objective-C read it": `acquire_handle cf_audited_transfer cf_consumed
		cf_returns_not_retained cf_returns_retained cf_unknown_transfer ownership_holds ownership_returns
		ownership_takes release_handle suppress use_handle objc_bridge_related objc_gc ns_consumed
		ns_returns_not_retained ns_returns_retained mig_server_routine os_returns_retained_on_non_zero
		os_returns_retained_on_zero`,
	"it is a note for a debugger or another tool": `annotate artificial btf_decl_tag btf_type_tag nodebug swift_attr
		swift_name
		external_source_symbol ns_error_domain objc_boxable objc_bridge objc_bridge_mutable os_consumed
		os_returns_not_retained os_returns_retained preferred_type swift_newtype swift_private swift_wrapper
		swift_async swift_async_error swift_async_name swift_bridge swift_bridged_typedef swift_error`,
	"it concerns other platforms, or is the default on these": `cdecl fastcall regparm stdcall
		thiscall`,
	"it has an effect only with an option that minicc refuses": `cfi_canonical_jump_table cfi_unchecked_callee
		randomize_layout xray_always_instrument xray_log_args`,
	"it exempts from what minicc never does": `no_randomize_layout
		no_speculative_load_hardening xray_never_instrument`,
}

var pragmas = map[string][]string{
	"it advises the optimiser": {
		"unroll", "nounroll", "unroll_and_jam", "nounroll_and_jam", "GCC unroll", "GCC nounroll", "clang loop",
	},
	"only warnings and analysers read it": {
		"unused", "clang deprecated", "clang final", "clang restrict_expansion",
		"clang unsafe_buffer_usage", "clang arc_cf_code_audited", "clang max_tokens_here", "clang max_tokens_total",
		"clang include_instead", "GCC dependency", "clang dependency",
	},
}

// casesWhere returns the strings of the case clauses in a function that pass a test.
func casesWhere(t *testing.T, path, function string, wanted func(body []ast.Stmt) bool) (names []string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if clause, ok := node.(*ast.CaseClause); ok && wanted(clause.Body) {
			for _, literal := range clause.List {
				name, _ := strconv.Unquote(literal.(*ast.BasicLit).Value)
				names = append(names, name)
			}
		}
		declaration, isFunction := node.(*ast.FuncDecl)
		return !isFunction || declaration.Name.Name == function
	})
	return names
}

// expectSame fails unless the compiler ignores just what is listed, and a use of each gives the IR of no use.
func expectSame(t *testing.T, listed, ignored []string, use func(name string) string) {
	slices.Sort(listed)
	slices.Sort(ignored)
	if !slices.Equal(listed, ignored) {
		t.Errorf("the compiler ignores\n%v\nand there are reasons for\n%v", ignored, listed)
	}
	compile := func(prefix string) []byte {
		var text bytes.Buffer
		source := minicc.Source{Name: "use.c", Text: []byte(prefix + "\nvoid *f(void *p) { return p; }\n")}
		result, err := minicc.WriteIR(t.Context(), &text, source, nil)
		if err != nil || len(result.Diagnostics) > 0 {
			t.Errorf("%s: %v", prefix, result.Diagnostics)
		}
		return text.Bytes()
	}
	for _, name := range listed {
		if !bytes.Equal(compile(use(name)), compile("")) {
			t.Errorf("%s has an effect", name)
		}
	}
}

func TestEachIgnoredAttributeHasAReason(t *testing.T) {
	ignored := casesWhere(t, "../../sema/attribute_ignored.go", "ignoredAttributeKind", func(body []ast.Stmt) bool {
		return body[0].(*ast.ReturnStmt).Results[0].(*ast.Ident).Name == "hintAttribute"
	})
	listed := strings.Fields(strings.Join(slices.Collect(maps.Values(attributes)), " "))
	expectSame(t, listed, ignored, func(name string) string { return "__attribute__((" + name + "))" })
}

func TestEachIgnoredPragmaHasAReason(t *testing.T) {
	ignored := casesWhere(t, "../../parse/pragma.go", "pragma", func(body []ast.Stmt) bool { return len(body) == 0 })
	listed := slices.Concat(slices.Collect(maps.Values(pragmas))...)
	expectSame(t, listed, ignored, func(name string) string { return "#pragma " + name })
}
