// The built-in objects: number conversion, strings, regular expressions, JSON,
// dates and buffers.

var seed = 1;
function random() { return (seed = seed * 48271 % 2147483647) / 2147483647; }

for (var i = 0; i < 60; i++) {
    var x = (random() - 0.5) * Math.pow(10, i - 30);
    print(x, x.toExponential(7), x.toPrecision(12), x.toFixed(4), x.toString(2 + i % 35).slice(0, 30), parseFloat(String(x)) === x);
}
print(["sin", "cos", "atan", "exp", "log", "sqrt", "cbrt", "floor", "ceil", "round", "trunc", "clz32"].map(function (name) {
    return Math[name](2.5);
}), Math.imul(0x7fffffff, 0x7fffffff), parseInt("zz", 36));

var values = [];
while (values.length < 3000) values.push(Math.floor(random() * 1e6));
values.sort(function (a, b) { return a - b; });
print(values.splice(1500, 5), values.reverse().reduce(function (hash, value) { return (hash * 31 + value) | 0; }, 0));

var text = "Gr\u00fc\u00dfe, \u039a\u03cc\u03c3\u03bc\u03b5! 2024-02-29, 1999-12-31 and 3.5 kg";
print(text.toUpperCase(), text.toLowerCase(), text.length, text.lastIndexOf("-"));
print(encodeURIComponent(text), decodeURIComponent(encodeURIComponent(text)) === text, escape(text));
print(text.replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3/$2/$1"), text.split(/[\s,]+/).length);
print(/^(?:(a+)|b)*?(c)\2(?!d)/i.exec("aAbaCce"), /\b\d+(?:\.\d+)?(?= kg)/.exec(text));

var record = { name: text, list: [1, -2.5e-9, true, null, [[], {}]], nested: { "quote\"": "\n\t\u0001" } };
print(JSON.stringify(record, null, 2));
print(JSON.stringify(JSON.parse(JSON.stringify(record), function (key, value) {
    return typeof value === "number" ? value * 2 : value;
})));
print(Duktape.enc("hex", CBOR.encode(record)), Duktape.enc("jx", CBOR.decode(CBOR.encode(record))));
print(Duktape.enc("base64", text), new TextDecoder().decode(new TextEncoder().encode(text)) === text);

[0, -1, 951782400000, 8.64e15, -62198755200000].forEach(function (time) {
    var date = new Date(time);
    print(date.toISOString(), date.getUTCDay(), Date.parse(date.toISOString()));
});

var view = new DataView(new ArrayBuffer(16));
view.setFloat64(0, Math.PI);
view.setFloat32(8, 1 / 3, true);
view.setInt32(12, -123456789);
[Int8Array, Uint8ClampedArray, Int16Array, Uint32Array, Float32Array, Float64Array].forEach(function (Type) {
    print(Array.prototype.join.call(new Type(view.buffer)), Array.prototype.join.call(new Type([-1.5, 300.7, 1e10])));
});

print("end of library.js");
