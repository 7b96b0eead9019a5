; Each sort of variable, and each rule for a section that the program names.
@outside = external global i32
@maybe = extern_weak global i32
@near = external hidden global i32

@initialised = global i32 1
@blank = global [100 x i8] zeroinitializer
@undefined = internal global { i32, i64 } undef
@empty = internal global [0 x i8] zeroinitializer
@overaligned = global i8 1, align 256
@underaligned = global i64 1, align 1
@constant_zero = constant i32 0
@addresses = constant [4 x ptr] [ptr @outside, ptr @maybe, ptr @near, ptr @undefined]
@thread = thread_local global i32 1
@thread_blank = internal thread_local global i64 0
@tentative = common global i16 0, align 8
@weak = weak protected global i32 2
@hidden = hidden global i32 3
@"\01verbatim" = global i32 4
@0 = global i32 5
@elsewhere = available_externally global i32 6

@text = private unnamed_addr constant [3 x i8] c"hi\00"
@second = private unnamed_addr constant [4 x i8] c"you\00"
@nothing = private unnamed_addr constant [1 x i8] zeroinitializer
@wide = private unnamed_addr constant [3 x i32] [i32 256, i32 1, i32 0]
@inner_null = private unnamed_addr constant [5 x i8] c"a\00bc\00"
@number = private unnamed_addr constant double 1.5
@users = global [7 x ptr] [ptr @text, ptr getelementptr (i8, ptr @second, i64 2), ptr @nothing, ptr @wide,
                           ptr @inner_null, ptr @number, ptr @elsewhere]

@named = global i32 0, section "mine"
@named_constant = constant i32 1, section "yours"
@named_address = constant ptr @outside, section "theirs"
@named_blank = global i32 0, section ".bss.mine"
@not_blank = global i32 0, section ".bssx"
@named_thread = thread_local global i32 0, section ".tbss.mine"
@note = constant i32 1, section ".note.mine"
@early = global ptr @first, section ".preinit_array"
@kept = internal global i32 1
@kept_named = internal global i32 1, section "saved"
@llvm.used = appending global [2 x ptr] [ptr @kept, ptr @kept_named], section "llvm.metadata"

$shared = comdat any
$unnamed = comdat nodeduplicate
@shared = linkonce_odr global ptr @outside, comdat
@follower = internal global i32 0, comdat($shared)
@member = global i32 1, comdat($unnamed)

@same = alias i32, ptr @initialised
@inside = weak alias i8, getelementptr (i8, ptr @blank, i64 7)
@chained = internal alias i8, ptr @same
@public_text = alias [2 x i8], ptr @inner_null
@other_name = alias void (), ptr @first
@chosen = ifunc void (), ptr @resolver

@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @first, ptr null },
  { i32, ptr, ptr } { i32 200, ptr @placed, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @placed, ptr @shared }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @first, ptr null }]

define void @first() { ret void }
define void @placed() section "code" { ret void }
define internal ptr @resolver() { ret ptr null }

!llvm.ident = !{!0}
!0 = !{!"a compiler"}
