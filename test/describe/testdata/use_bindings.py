"""Calls four libraries through the bindings that examples/ctypes has written."""
import zlib
from ctypes import *

import c_libc as libc
import c_shapes as shapes
import c_sqlite as sqlite
import c_zlib as z


def array(data):
    return (z.Bytef * len(data)).from_buffer_copy(data)


text = b"Tell programs what a header declares. " * 100
packed, size = array(bytes(z.compressBound(len(text)))), z.uLongf(z.compressBound(len(text)))
assert z.compress2(packed, size, array(text), len(text), z.Z_BEST_COMPRESSION) == z.Z_OK
assert size.value < 200 and zlib.decompress(bytes(packed)[:size.value]) == text
plain = array(bytes(len(text)))
stream = z.z_stream(next_in=packed, avail_in=size.value, next_out=plain, avail_out=len(plain))
assert z.inflateInit_(stream, z.ZLIB_VERSION, sizeof(stream)) == z.Z_OK
assert z.inflate(stream, z.Z_FINISH) == z.Z_STREAM_END and z.inflateEnd(stream) == z.Z_OK
assert stream.total_out == len(text) and bytes(plain) == text
print("zlib")

rows, database = [], POINTER(sqlite.sqlite3)()


@sqlite.sqlite3_callback
def collect(_, count, values, names):
    rows.append({names[i]: values[i] for i in range(count)})
    return 0


assert sqlite.sqlite3_open(b":memory:", database) == sqlite.SQLITE_OK
query = b"create table t(n, s); insert into t values (2, 'two'), (1, 'one'); select * from t order by n"
assert sqlite.sqlite3_exec(database, query, collect, None, None) == sqlite.SQLITE_OK
assert rows == [{b"n": b"1", b"s": b"one"}, {b"n": b"2", b"s": b"two"}]
assert sqlite.sqlite3_exec(database, b"nonsense", collect, None, None) == sqlite.SQLITE_ERROR
assert sqlite.sqlite3_close(database) == sqlite.SQLITE_OK
print("sqlite")

numbers = (c_int * 5)(3, -1, 4, 1, -5)
compare = libc.qsort.argtypes[3](lambda a, b: c_int.from_address(a).value - c_int.from_address(b).value)
libc.qsort(numbers, len(numbers), sizeof(c_int), compare)
assert list(numbers) == [-5, -1, 1, 3, 4]
quotient = libc.ldiv(2**40 + 3, 2**20)
assert (quotient.quot, quotient.rem) == (2**20, 3) and libc.RAND_MAX == 2**31 - 1
print("libc")

point = shapes.struct_point
m = shapes.middle(point(1, 2), point(3, 8))
assert (m.x, m.y) == (2, 5)
m = shapes.accumulate(shapes.struct_mixed(1, 0, 10), 2.5)
assert (m.count, m.weight, m.total) == (2, 2.5, 12.5)
assert list(shapes.scale(shapes.struct_triple((1, 2, 3)), 2).v) == [2, 4, 6]
assert shapes.shout(shapes.struct_label(b"hello", 4)).text == b"HELLo"
m = shapes.transpose(shapes.struct_matrix(((1, 2, 3), (4, 5, 6), (7, 8, 9))))
assert [list(row) for row in m.cells] == [[1, 4, 7], [2, 5, 8], [3, 6, 9]]
assert shapes.area(shapes.box((point(1, 1), point(3, 4)))) == 6
status = shapes.struct_status(tag=b"\x02", i=40)
status.level = -4
shapes.raise_status(status)
assert (status.ready, status.level, status.lambda_) == (1, -7, 42)
assert shapes.wire_length(shapes.struct_wire(length=77)) == 77 and shapes.renamed(1) == 2
assert (shapes.POINTER_, shapes.bytes_) == (0, 2)
assert not hasattr(shapes, "as_number")
print("structures")
