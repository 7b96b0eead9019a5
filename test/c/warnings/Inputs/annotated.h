void before(int *first);
void annotated(int *_Nonnull sure, int *_Nullable unsure, int *_Null_unspecified unknown, int **deep);
void after(int *second);
#pragma clang assume_nonnull begin
void assumed(int *third);
#pragma clang assume_nonnull end
