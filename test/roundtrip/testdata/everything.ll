; Every construct of the model, in the spellings that people and LLVM 22 write.
source_filename = "every \22thing\22.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"
module asm "first: nop"
module asm "\09.globl first"

%outer = type { %inner, [2 x %"a b"], ptr addrspace(270) }
%inner = type <{ i8, i32 }>
%"a b" = type {}
%0 = type { i16 }
%hidden = type opaque
%word = type i64
%only.in.metadata = type { i8, i8 }

$group = comdat largest
$"odd name" = comdat nodeduplicate

@group = global %outer { %inner <{ i8 -1, i32 2 }>, [2 x %"a b"] zeroinitializer, ptr addrspace(270) @near }, comdat
@near = addrspace(270) externally_initialized global %0 undef, section "s", partition "p", comdat($"odd name"), align 2
@0 = private unnamed_addr constant [4 x i8] c"a\\\00\FF"
@"1 quoted" = internal thread_local(initialexec) global %word u0xFF, code_model "large", no_sanitize_address #2
@far = extern_weak dllimport global %hidden, !note !1
@numbers = constant { [2 x i1], <2 x i7>, i128, i200, [2 x i16] } { [2 x i1] [i1 true, i1 0], <2 x i7> <i7 -64, i7 poison>,
  i128 -170141183460469231731687303715884105728, i200 803469022129495137770981046170581301261101496891396417650687,
  [2 x i16] [i16 65535, i16 2] }
@floats = constant { half, half, bfloat, float, float, float, double, double, [2 x x86_fp80], fp128, ppc_fp128 } {
  half 0xH3C01, half 5.9604644775390625e-08, bfloat 0xR3F80, float 0x7FF4000000000000, float -0.0, float 0x36A0000000000000,
  double 1.0e+300, double 4.9406564584124654e-324,
  [2 x x86_fp80] [x86_fp80 0xK3FFF8000000000000000, x86_fp80 0xK00000000000000000000],
  fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000001 }
@addresses = global [6 x ptr] [ptr getelementptr inbounds nuw (%outer, ptr @group, i64 0, i32 1), ptr inttoptr (i64 8 to ptr),
  ptr addrspacecast (ptr addrspace(270) @near to ptr), ptr blockaddress(@control, %"third one"), ptr no_cfi @control, ptr @0]
@distance = global i32 trunc (i64 sub nsw (i64 ptrtoint (ptr dso_local_equivalent @control to i64), i64 ptrtoint (ptr @group to i64)) to i32)
@splat = global <4 x float> splat (float 1.5)
@llvm.used = appending global [1 x ptr] [ptr @splat], section "llvm.metadata"

@other = weak_odr protected local_unnamed_addr alias i8, getelementptr (i8, ptr @group, i64 1)
@chosen = ifunc void (), ptr @resolver

declare !note !1 cc 77 noalias nonnull ptr @allocate(i64 allocalign, i64 range(i64 1, 0)) allocsize(1, 0) allockind("alloc,aligned")
declare void @effects(ptr captures(address_is_null, ret: address, provenance) initializes((0, 4), (8, 12)) dead_on_return,
  ptr byval(%inner) align(4), float nofpclass(nan ninf sub) "key"="value", ptr captures(none) dereferenceable_or_null(3))
  memory(read, argmem: readwrite, errnomem: write) vscale_range(1, 16) uwtable(sync) alignstack(16)
declare i32 @personality(...)
declare void @old(i8* nocapture readonly, i32 addrspace(1)*) argmemonly readonly

define internal ptr @resolver() prefix i32 1 prologue { i8 } { i8 144 } { ret ptr null }

define fastcc i32 @arithmetic(i32 %x, i32, float %f, <2 x i32> %v, <vscale x 2 x i64> %s) #0 #1 section "t" align 32 gc "shadow-stack" {
  %a = add nsw nuw i32 %x, %0 ; a comment with a } and a "
  or disjoint i32 %a, 1
  %5 = udiv exact i32 %2, 3 /* another } */
  %z = zext nneg i32 %5 to i64
  %t = trunc nuw i64 %z to i8
  %c = icmp samesign ult i8 %t, 7
  %g = frem nnan arcp float %f, 2.5
  %n = fneg fast float %g
  %o = fcmp reassoc uno float %n, %f
  %w = select nsz i1 %o, float %n, float 0.0
  %e = fpext contract float %w to double
  %l = extractelement <2 x i32> %v, i8 1
  %i = insertelement <2 x i32> %v, i32 %l, i64 0
  %h = shufflevector <2 x i32> %i, <2 x i32> poison, <3 x i32> <i32 0, i32 poison, i32 1>
  %k = shufflevector <vscale x 2 x i64> %s, <vscale x 2 x i64> undef, <vscale x 2 x i32> zeroinitializer
  %m = icmp eq <vscale x 2 x i64> %k, splat (i64 1)
  %p = insertvalue { i8, [2 x i32] } undef, i32 %l, 1, 1
  %q = extractvalue { i8, [2 x i32] } %p, 1, 0, !note !{!"in place", null, i8 1}
  %r = freeze i32 %q
  %u = call i32 @llvm.smax.i32(i32 %r, i32 0)
  ret i32 %u
}

define void @memory(ptr %p, <2 x i64> %v, ...) {
  %slot = alloca %inner, i32 3, align 8
  %bare = alloca i8
  %field = getelementptr nusw %outer, ptr %p, i64 1, i32 0, i32 1
  %lanes = getelementptr i32, ptr %p, <2 x i64> %v
  %number = ptrtoaddr ptr %p to i64
  %a = load atomic volatile i32, ptr %p syncscope("singlethread") acquire, align 4
  store atomic i32 %a, ptr %field unordered, align 4, !nontemporal !{i32 1}
  %b = cmpxchg weak volatile ptr %p, i32 0, i32 %a syncscope("agent") acq_rel monotonic, align 4
  %c = atomicrmw volatile uinc_wrap ptr %p, i32 1 seq_cst
  fence syncscope("singlethread") release
  %d = va_arg ptr %p, double
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8), "nonnull"(ptr %p) ]
  %e = notail call nnan double @llvm.experimental.constrained.fadd.f64(double %d, double 1.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  musttail call void (ptr, <2 x i64>, ...) @memory(ptr %p, <2 x i64> %v, ...)
  ret void
}

define i32 @control(i32 %x) personality ptr @personality {
entry:
  switch i32 %x, label %loop [ i32 1, label %"third one"  i32 -2, label %0 ]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  br i1 undef, label %loop, label %0, !llvm.loop !0
  indirectbr ptr blockaddress(@control, %0), [label %0, label %"third one"]
"third one":
  %r = invoke signext i32 (...) @personality(i8 zeroext 1) #0 [ "deopt"() ] to label %jump unwind label %pad
jump:
  callbr void asm sideeffect alignstack inteldialect "jmp ${0:l}", "!i"() to label %end [label %loop2]
loop2:
  unreachable
pad:
  %exception = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %exception
end:
  ret i32 %r
}

define void @described(i32 %x, target("spirv.Image", float, 1, 2) %image) !dbg !10 {
  %slot = alloca i32, align 4, !DIAssignID !20
    #dbg_assign(i1 poison, !13, !DIExpression(), !20, ptr %slot, !DIExpression(), !14)
    #dbg_value(!DIArgList(i32 %x, i32 %later, i32 4), !13, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_arg, 2, DW_OP_mul, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !14)
    #dbg_value(!{}, !13, !DIExpression(DW_OP_LLVM_fragment, 0, 8), !14)
    #dbg_label(!15, !14)
  %later = add i32 %x, 1, !dbg !DILocation(line: 3, column: 65535, scope: !16, inlinedAt: !17, isImplicitCode: true)
  ret void, !dbg !14
}

attributes #0 = { nounwind "empty" "a\22"="b" }
attributes #1 = { cold alignstack=8 }
attributes #2 = { "bss-section"="b" }

!llvm.module.flags = !{!2, !3, !4}
!llvm.dbg.cu = !{!5}
!llvm.ident = !{!7, !8}
!odd\20list = !{!9, !DIExpression(DW_OP_deref)}
!empty = !{}

!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}}
!1 = !{ptr getelementptr (%only.in.metadata, ptr @splat, i32 0, i32 1), !4000000000}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 5, !"list", !{!"a"}}
!4 = !{i32 1, !"wide", i64 5}
!5 = distinct !DICompileUnit(file: !6, language: DW_LANG_C11, emissionKind: FullDebug, splitDebugInlining: false,
  dwoId: 18446744073709551615, enums: !{!11}, macros: !{!DIMacroFile(file: !6, nodes: !{!18})})
!6 = !DIFile(filename: "a.c", directory: "", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "")
!7 = !{!"one"}
!8 = !{!"two"}
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, flags: DIFlagVector | DIFlagPublic | 2097152, elements: !{!DISubrange(count: 0, lowerBound: -1)})
!10 = distinct !DISubprogram(name: "described", unit: !5, isLocal: true, isOptimized: true, keyInstructions: true, type: !DISubroutineType(cc: DW_CC_LLVM_Win64, types: !{null}))
!11 = !DICompositeType(tag: DW_TAG_enumeration_type, baseType: !12, elements: !{!DIEnumerator(name: "a", value: 0),
  !DIEnumerator(name: "b", value: -9223372036854775808), !DIEnumerator(name: "c", value: 18446744073709551615, isUnsigned: true),
  !DIEnumerator(name: "d", value: -18446744073709551617), !DIEnumerator(name: "e", value: 340282366920938463463374607431768211455, isUnsigned: true)})
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DILocalVariable(name: "x", arg: 1, scope: !10, type: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 32, dwarfAddressSpace: 0))
!14 = !DILocation(line: 2, scope: !10, atomGroup: 5, atomRank: 1)
!15 = !DILabel(scope: !10, name: "here", file: !6, line: 0)
!16 = !DILexicalBlockFile(scope: !10, discriminator: 0)
!17 = distinct !DILocation(line: 9, scope: !10)
!18 = !DIMacro(type: DW_MACINFO_define, name: "M", value: "1")
!20 = distinct !DIAssignID()
!4000000000 = !{}
