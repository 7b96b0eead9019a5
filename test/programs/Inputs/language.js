// The compiler and the executor: arithmetic, closures, exceptions, coroutines
// and the garbage collector.

function primesBelow(limit) {
    var composite = new Uint8Array(limit), count = 0;
    for (var n = 2; n < limit; n++) {
        if (composite[n]) continue;
        count++;
        for (var multiple = n * n; multiple < limit; multiple += n) composite[multiple] = 1;
    }
    return count;
}
print("primes below 20000:", primesBelow(20000));

var operands = [0, -0, 1, -7, 0.1, 2147483647, -2147483648, 4294967296.5, 9007199254740993, 1e308, 5e-324, NaN, -Infinity, "12", null];
operands.forEach(function (a) {
    print(operands.map(function (b) {
        return [a + b, a - b, a * b, a / b, a % b, a << b, a >> b, a >>> b, a & b, a ^ b, a < b, a == b].join();
    }).join(";"));
});

function counter(step) {
    var total = 0;
    return { next: function () { return total += step; }, get total() { return total; } };
}
var byThree = counter(3);
for (var i = 0; i < 1000; i++) byThree.next();
print("closure:", byThree.total);

function unwind(depth, log) {
    try {
        if (depth === 0) null.field;
        unwind(depth - 1, log);
    } finally {
        log.push(depth);
    }
}
var log = [];
try { unwind(20, log); } catch (error) { print(error.name, error.message, log); }
try { (function forever() { forever(); forever(); })(); } catch (error) { print(error); }
try { eval("var = 1"); } catch (error) { print(error); }

var words = [];
outer: for (var row = 0; row < 6; row++) {
    for (var column = 0; ; column++) {
        switch (row * column % 5) {
        case 0: words.push("zero");
        case 1: if (column > 3) continue outer; break;
        case 4: if (row === 4) break outer;
        default: words.push(row + ":" + column);
        }
    }
}
print(words);

var Thread = Duktape.Thread;
var fibonacci = new Thread(function () {
    for (var a = 0, b = 1; ; b += a, a = b - a) Thread.yield(a);
});
var numbers = [];
while (numbers.length < 90) numbers.push(Thread.resume(fibonacci));
print(numbers.slice(-5));

function tree(depth) {
    var node = depth ? { left: tree(depth - 1), right: tree(depth - 1) } : {};
    node.self = node;
    return node;
}
function size(node) { return node.left ? 1 + size(node.left) + size(node.right) : 1; }
var finalized = 0;
for (i = 0; i < 20; i++) Duktape.fin(tree(8), function (root) { finalized += size(root); });
Duktape.gc();
Duktape.gc();
print("finalized:", finalized);

var squares = new Proxy({}, { get: function (target, key) { return key * key; } });
print("proxy:", squares[12], Reflect.ownKeys({ b: 1, 2: 1, a: 1, 1: 1 }));

print("end of language.js");
