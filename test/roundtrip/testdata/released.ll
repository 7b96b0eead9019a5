source_filename = "<stdin>"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local i32 @main() #0 #1 !dbg !84 {
  %1 = alloca i8, align 1
  call void @llvm.dbg.declare(metadata ptr %1, metadata !DILocalVariable(name: "b", scope: !84, file: !68, line: 4, type: !76), metadata !DIExpression()), !dbg !DILocation(line: 4, column: 24, scope: !84)
  store i8 1, ptr %1, align 1, !dbg !DILocation(line: 4, column: 24, scope: !84)
  %2 = call i32 @twice(ptr noundef @origin), !dbg !DILocation(line: 4, column: 53, scope: !84)
  %3 = load i8, ptr %1, align 1, !tbaa !{!77, !77, i64 0}, !dbg !DILocation(line: 4, column: 53, scope: !84)
  %4 = trunc i8 %3 to i1, !dbg !DILocation(line: 4, column: 53, scope: !84)
  %5 = zext i1 %4 to i32, !dbg !DILocation(line: 4, column: 53, scope: !84)
  %6 = add nsw i32 %2, %5, !dbg !DILocation(line: 4, column: 53, scope: !84)
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %6), !dbg !DILocation(line: 4, column: 38, scope: !84)
  %8 = icmp slt i32 %7, 0, !dbg !DILocation(line: 4, column: 38, scope: !84)
  %9 = zext i1 %8 to i32, !dbg !DILocation(line: 4, column: 38, scope: !84)
  ret i32 %9, !dbg !DILocation(line: 4, column: 38, scope: !84)
}
!84 = distinct !DISubprogram(name: "main", scope: !68, file: !68, line: 4, flags: DIFlagPrototyped, type: !DISubroutineType(types: !{!112}), scopeLine: 4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !69)

define internal i32 @twice(ptr noundef %0) #0 #1 !dbg !72 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  call void @llvm.dbg.declare(metadata ptr %2, metadata !DILocalVariable(name: "p", arg: 1, scope: !72, file: !68, line: 3, type: !268), metadata !DIExpression()), !dbg !DILocation(line: 3, column: 35, scope: !72)
  %4 = load ptr, ptr @twice.at, align 8, !tbaa !{!197, !197, i64 0}, !dbg !DILocation(line: 3, column: 66, scope: !72)
  store ptr %4, ptr %3, align 8, !dbg !DILocation(line: 3, column: 66, scope: !72)
  br label %10, !dbg !DILocation(line: 3, column: 66, scope: !72)
label.0:
  %5 = load ptr, ptr %2, align 8, !tbaa !{!197, !197, i64 0}, !dbg !DILocation(line: 3, column: 84, scope: !72)
  %6 = getelementptr inbounds i8, ptr %5, i64 8, !dbg !DILocation(line: 3, column: 84, scope: !72)
  %7 = load double, ptr %6, align 8, !tbaa !{!263, !173, i64 8}, !dbg !DILocation(line: 3, column: 84, scope: !72)
  %8 = fmul double %7, 0x4000000000000000, !dbg !DILocation(line: 3, column: 84, scope: !72)
  %9 = fptosi double %8 to i32, !dbg !DILocation(line: 3, column: 84, scope: !72)
  ret i32 %9, !dbg !DILocation(line: 3, column: 84, scope: !72)
10:
  %11 = load ptr, ptr %3, align 8, !dbg !DILocation(line: 3, column: 101, scope: !72)
  indirectbr ptr %11, [label %label.0], !dbg !DILocation(line: 3, column: 101, scope: !72)
}
!72 = distinct !DISubprogram(name: "twice", scope: !68, file: !68, line: 3, flags: DIFlagPrototyped, type: !DISubroutineType(types: !{!112, !268}), scopeLine: 3, spFlags: DISPFlagDefinition | DISPFlagLocalToUnit | DISPFlagOptimized, unit: !69)

@origin = dso_local global <{ i8, [7 x i8], double }> <{ i8 1, [7 x i8] zeroinitializer, double 0x3FE0000000000000 }>, align 8, !dbg !66
declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare i32 @printf(ptr noundef, ...)
@.str.4 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@twice.at = internal global ptr blockaddress(@twice, %label.0), align 8, !dbg !78
!66 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "origin", scope: !69, file: !68, line: 2, type: !262, isLocal: false, isDefinition: true), expr: !DIExpression())
!78 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "at", scope: !72, file: !68, line: 3, type: !286, isLocal: true, isDefinition: true), expr: !DIExpression())
!68 = !DIFile(filename: "<stdin>", directory: ".")
!74 = !DIFile(filename: "", directory: ".")
!80 = !DIFile(filename: "<built-in>", directory: ".")
!112 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!76 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!77 = !{!"_Bool", !83, i64 0}
!268 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !262, size: 64)
!197 = !{!"void *", !83, i64 0}
!263 = !{!"struct point", !83, i64 0, !173, i64 8}
!173 = !{!"double", !83, i64 0}
!262 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "point", file: !68, line: 2, size: 128, elements: !{!DIDerivedType(tag: DW_TAG_member, baseType: !82, name: "tag", file: !68, line: 2, scope: !262, size: 8), !DIDerivedType(tag: DW_TAG_member, baseType: !172, name: "x", file: !68, line: 2, scope: !262, offset: 64, size: 64)})
!286 = !DICompositeType(tag: DW_TAG_array_type, size: 64, baseType: !196, elements: !{!DISubrange(count: 1)})
!83 = !{!"char", !{!"minicc types"}, i64 0}
!82 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!172 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!196 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!69 = distinct !DICompileUnit(language: DW_LANG_C11, file: !68, producer: "minicc 0.1.0", isOptimized: true, emissionKind: FullDebug, enums: !{}, globals: !{!66, !78}, nameTableKind: None)

attributes #0 = { nounwind uwtable "frame-pointer"="none" }

attributes #1 = { "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!69}
!llvm.ident = !{!0}
!llvm.module.flags = !{!1, !2, !3, !4, !5}
!0 = !{!"minicc 0.1.0"}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 7, !"PIC Level", i32 2}
!5 = !{i32 7, !"PIE Level", i32 2}
