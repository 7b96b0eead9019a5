; A module with a little of everything, which the tests spoil in one place at a time.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%pair = type { i32, [2 x i64] }
%hidden = type opaque

$group = comdat any

@count = global i32 1, align 4, !dbg !10
@zeros = common global [2 x i16] zeroinitializer
@table = internal constant %pair { i32 1, [2 x i64] [i64 ptrtoint (ptr @count to i64), i64 2] }
@shared = linkonce_odr global i8 0, comdat($group)
@own = thread_local global i32 0
@far = external global %hidden
@label = private global ptr blockaddress(@jumps, %second)
@llvm.used = appending global [1 x ptr] [ptr @table], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @leaf, ptr null }]

@other = alias i32, ptr @count
@inner = alias i64, getelementptr (%pair, ptr @table, i32 0, i32 1)
@chosen = ifunc void (), ptr @resolver

declare i32 @personality(...)
declare noalias ptr @allocate(i64 noundef, i64) allocsize(0, 1) allockind("alloc,zeroed")
declare void @copy(ptr sret(%pair) align 8, ptr byval(%pair), i8 signext, float nofpclass(nan))
declare range(i32 0, 9) i32 @digit(ptr writable initializes((0, 4), (8, 12))) memory(argmem: write)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.assume(i1)
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
declare void @llvm.experimental.noalias.scope.decl(metadata)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare ptr @llvm.threadlocal.address.p0(ptr)
declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata)

define ptr @resolver() noinline optnone "frame-pointer"="all" "no-jump-tables"="true" {
  ret ptr @leaf
}

define void @leaf() !dbg !30 {
  ret void, !dbg !31
}

define i32 @numbers(i32 %n, double %x, <4 x i32> %v, ptr %p) {
  %sum = add nsw i32 %n, 1
  %wide = zext i32 %sum to i64
  %half = fmul fast double %x, 5.000000e-01
  %single = fptrunc double %half to float, !fpmath !54
  %bits = bitcast float %single to i32
  %less = icmp slt i32 %bits, %n
  %least = select i1 %less, i32 %bits, i32 %n, !prof !50
  %mixed = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 7, i32 poison>
  %filled = insertelement <4 x i32> %mixed, i32 %least, i64 0
  %lane = extractelement <4 x i32> %filled, i32 1
  %total = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %filled)
  %both = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %total, i32 %lane)
  %low = extractvalue { i32, i1 } %both, 0
  %again = insertvalue { i32, i1 } %both, i1 %less, 1
  %lanes = getelementptr i32, ptr %p, <4 x i32> %v
  %swapped = call i32 @llvm.bswap.i32(i32 %low)
  ret i32 %swapped
}

define void @memory(ptr %p, i64 %n, ...) {
  %slot = alloca %pair, align 8
  %run = alloca i8, i64 %n, align 1
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.va_start.p0(ptr %run)
  %next = va_arg ptr %run, i32
  %field = getelementptr inbounds %pair, ptr %slot, i64 0, i32 1, i64 %n
  %old = load i64, ptr %field, align 8, !tbaa !40, !range !51
  %link = load ptr, ptr %p, align 8, !nonnull !{}, !align !52, !alias.scope !55
  %seen = load atomic i32, ptr %link acquire, align 4
  store atomic i32 %seen, ptr @count release, align 4
  %swap = cmpxchg ptr %p, i64 %old, i64 %n acq_rel monotonic, align 8
  %was = atomicrmw add ptr %p, i16 1 seq_cst, align 2
  fence syncscope("singlethread") seq_cst
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr %slot, i64 24, i1 false)
  call void @llvm.prefetch.p0(ptr %p, i32 0, i32 3, i32 1)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 16) ]
  call void @llvm.experimental.noalias.scope.decl(metadata !55)
  %mine = call ptr @llvm.threadlocal.address.p0(ptr @own)
  call void %link(ptr %mine) [ "kcfi"(i32 7) ]
  ret void
}

define double @strict(double %x) strictfp {
  %y = call double @llvm.experimental.constrained.fadd.f64(double %x, double %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret double %y
}

define i32 @jumps(i32 %n, ptr %to) {
entry:
  switch i32 %n, label %first [ i32 1, label %second i32 2, label %second ]
first:
  %out = call { i32, i32 } asm "", "=r,=&r,=*m,0,~{memory}"(ptr elementtype(i32) %to, i32 %n)
  %got = callbr i32 asm "", "=r,r,!i"(i32 %n) to label %second [label %last]
second:
  %joined = phi i32 [ 1, %entry ], [ 1, %entry ], [ %got, %first ]
  indirectbr ptr %to, [label %last]
last:
  %result = musttail call i32 @jumps(i32 %n, ptr %to)
  ret i32 %result
}

define i32 @unwinds(ptr %p) personality ptr @personality {
entry:
  %value = invoke i32 @digit(ptr %p) to label %normal unwind label %pad
normal:
  ret i32 %value
pad:
  %exception = landingpad { ptr, i32 } cleanup catch ptr null
  resume { ptr, i32 } %exception
}

define void @described(i32 %n, ptr %p) !dbg !20 {
entry:
  %home = alloca i64, align 8, !DIAssignID !29
  #dbg_assign(i1 poison, !23, !DIExpression(), !29, ptr %home, !DIExpression(), !24)
  #dbg_declare(ptr %home, !23, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !24)
  #dbg_value(!DIArgList(i32 %n, i32 1), !22, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !24)
  call void @leaf(), !dbg !24
  br label %loop, !dbg !32
loop:
  %i = phi i32 [ 0, %entry ], [ %more, %loop ]
  #dbg_label(!26, !24)
  %more = add i32 %i, 1, !dbg !24
  %done = icmp eq i32 %more, %n
  br i1 %done, label %end, label %loop, !prof !50, !llvm.loop !27
end:
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, enums: !{!17}, retainedTypes: !{!13}, globals: !{!10}, macros: !{!33})
!1 = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 4}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{!"a compiler"}
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "count", scope: !0, file: !1, line: 1, type: !12, isLocal: false, isDefinition: true)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pair", file: !1, line: 2, size: 64, elements: !{!14})
!14 = !DIDerivedType(tag: DW_TAG_member, name: "both", scope: !13, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 64, elements: !{!16})
!16 = !DISubrange(count: 2)
!17 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "colour", baseType: !12, size: 32, elements: !{!18})
!18 = !DIEnumerator(name: "red", value: 0)
!19 = !DIDerivedType(tag: DW_TAG_typedef, name: "number", baseType: !12)
!20 = distinct !DISubprogram(name: "described", scope: !1, file: !1, line: 3, type: !21, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!22, !26})
!21 = !DISubroutineType(types: !{null, !12})
!22 = !DILocalVariable(name: "n", arg: 1, scope: !20, file: !1, line: 3, type: !12)
!23 = !DILocalVariable(name: "home", scope: !25, file: !1, line: 4, type: !19)
!24 = !DILocation(line: 4, column: 2, scope: !25)
!25 = distinct !DILexicalBlock(scope: !20, file: !1, line: 4, column: 1)
!26 = !DILabel(scope: !20, name: "loop", file: !1, line: 5)
!27 = distinct !{!27, !28, !{!"llvm.loop.mustprogress"}}
!28 = !DILocation(line: 5, scope: !20)
!29 = distinct !DIAssignID()
!30 = distinct !DISubprogram(name: "leaf", file: !1, line: 9, type: !21, spFlags: DISPFlagDefinition, unit: !0)
!31 = !DILocation(line: 9, scope: !30)
!32 = !DILocation(line: 9, scope: !30, inlinedAt: !24)
!33 = !DIMacroFile(file: !1, nodes: !{!34})
!34 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "ONE", value: "1")
!40 = !{!41, !42, i64 8}
!41 = !{!"pair", !43, i64 0, !42, i64 8}
!42 = !{!"long", !43, i64 0}
!43 = !{!"omnipotent char", !44, i64 0}
!44 = !{!"Simple C/C++ TBAA"}
!50 = !{!"branch_weights", i32 1, i32 9}
!51 = !{i64 0, i64 2, i64 4, i64 8}
!52 = !{i64 16}
!54 = !{float 2.500000e+00}
!55 = !{!56}
!56 = distinct !{!56, !57, !"scope"}
!57 = distinct !{!57, !"domain"}
