; What LLVM 17 to 22 have added.
source_filename = "new.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-A5"
target triple = "x86_64-unknown-linux-gnu"

@large = global [4 x i32] zeroinitializer, code_model "large"
@unwrapped = global ptr getelementptr inbounds nuw (i8, ptr @large, i64 4)
@address = global i64 ptrtoaddr (ptr @large to i64)
@sevens = global <4 x i32> splat (i32 7)
@pointers = global <2 x ptr> splat (ptr @large)

declare void @reads() memory(read)
declare void @errno() memory(argmem: read, errnomem: write)
declare void @target() memory(readwrite, target_mem0: none)
declare range(i8 -1, 5) i8 @ranges(ptr captures(ret: address) dead_on_return initializes((-4, 0), (8, 12)), i128 range(i128 -1, 100000000000000000000000), float nofpclass(nan pinf))
declare target("aarch64.svcount") @opaque(target("riscv.vector.tuple", <vscale x 8 x i8>, 2))

define <vscale x 4 x i32> @flags(i32 %a, ptr %p, double %d) {
  %default = alloca i8, align 1, addrspace(5)
  %generic = alloca i8, align 1, addrspace(0)
  %or = or disjoint i32 %a, 1
  %wide = zext nneg i32 %or to i64
  %narrow = trunc nuw nsw i64 %wide to i8
  %real = uitofp nneg i8 %narrow to float
  %single = fptrunc contract double %d to float
  %same = icmp samesign ult i32 %a, 4
  %next = getelementptr nusw nuw i8, ptr %p, i64 %wide
  %old = atomicrmw usub_sat ptr %next, i32 1 seq_cst, align 4
  call void @reads() [ "mode"(metadata !"nearest", i32 %old) ]
  ret <vscale x 4 x i32> splat (i32 3)
}

define i32 @records(i32 %n) !dbg !5 {
  %cell = alloca i32, align 4, addrspace(5), !DIAssignID !10
    #dbg_assign(i32 poison, !7, !DIExpression(), !10, ptr addrspace(5) %cell, !DIExpression(DW_OP_deref), !9)
    #dbg_declare(ptr addrspace(5) %cell, !8, !DIExpression(), !9)
    #dbg_value(i32 %sum, !8, !DIExpression(), !9)
  %sum = add i32 %n, 1, !dbg !9
    #dbg_value(i32 %sum, !8, !DIExpression(), !9)
    #dbg_value(!{}, !8, !DIExpression(), !9)
    #dbg_value(!DIArgList(i32 %n, i32 %product), !8, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !9)
    #dbg_label(!11, !9)
  %product = mul i32 %sum, 3, !dbg !DILocation(line: 3, scope: !5, atomGroup: 7, atomRank: 2)
  ret i32 %product
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 201112, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !{!4, !12, !13})
!2 = !DIFile(filename: "new.c", directory: "/", source: "")
!3 = !DIBasicType(name: "_BitInt", size: 32, dataSize: 17, encoding: DW_ATE_signed)
!4 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", size: 32, enumKind: DW_APPLE_ENUM_KIND_Closed)
!5 = distinct !DISubprogram(name: "records", file: !2, type: !6, spFlags: DISPFlagDefinition, unit: !1, keyInstructions: true)
!6 = !DISubroutineType(types: !{!3})
!7 = !DILocalVariable(name: "cell", scope: !5, type: !3)
!8 = !DILocalVariable(name: "sum", scope: !5, type: !3)
!9 = !DILocation(line: 2, column: 3, scope: !5)
!10 = distinct !DIAssignID()
!11 = !DILabel(scope: !5, name: "out", file: !2, line: 3, column: 1, isArtificial: true, coroSuspendIdx: 0)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64, annotations: !{!{!"btf_type_tag", !"user"}})
!13 = !DIDerivedType(tag: DW_TAG_member, name: "sized", baseType: !3, size: !8, offset: 8)
