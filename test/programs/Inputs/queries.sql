-- The parser, the planner and the virtual machine.

CREATE TABLE customer(id INTEGER PRIMARY KEY, name TEXT COLLATE NOCASE, region TEXT);
CREATE TABLE orders(id INTEGER PRIMARY KEY, customer REFERENCES customer, amount REAL, day TEXT);
WITH RECURSIVE n(i) AS (VALUES(1) UNION ALL SELECT i + 1 FROM n WHERE i < 200)
INSERT INTO customer SELECT i, char(65 + i % 26 + i % 2 * 32) || printf('%04x', i * 2654435761 % 65536), substr('NSEW', 1 + i % 4, 1) FROM n;
WITH RECURSIVE n(i) AS (VALUES(1) UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
INSERT INTO orders SELECT i, 1 + i * i % 197, i * 7919 % 10007 / 7.0, date('2020-01-01', '+' || (i * 13 % 1461) || ' days') FROM n;
CREATE INDEX orders_by_customer ON orders(customer, day DESC);
CREATE INDEX large_orders ON orders(round(amount)) WHERE amount > 1000;
ANALYZE;

SELECT 'orders', count(*), sum(id) FROM orders;
SELECT region, strftime('%Y', day) AS year, count(*), sum(amount), avg(amount), min(name), count(DISTINCT customer)
FROM orders JOIN customer ON customer.id = customer GROUP BY 1, 2 HAVING count(*) > 10 ORDER BY 1, 2 DESC;
EXPLAIN QUERY PLAN SELECT name FROM customer JOIN orders ON customer.id = customer WHERE region = 'N' AND day > '2023';
SELECT count(*) FROM customer LEFT JOIN orders ON customer.id = customer WHERE orders.id IS NULL;
SELECT name, (SELECT max(amount) FROM orders WHERE customer = customer.id) AS best FROM customer
WHERE name LIKE 'b%' OR name GLOB '[C-E]*f?' ORDER BY best NULLS LAST, name;
SELECT id, rank() OVER w, lag(amount) OVER w, sum(amount) OVER (w ROWS BETWEEN 2 PRECEDING AND 1 FOLLOWING)
FROM orders WHERE customer = 2 WINDOW w AS (ORDER BY amount, id) ORDER BY id LIMIT 20;
SELECT group_concat(id) FROM (SELECT id FROM customer WHERE region = 'E' INTERSECT SELECT customer FROM orders EXCEPT SELECT 10 ORDER BY 1);

SELECT 9223372036854775807 + 1, -9223372036854775808 / -1, 3037000500 * 3037000500, -7 % 3, 1 << 63, -8 >> 1, 1 / 0;
SELECT 0.1 + 0.2, 1e308 * 10, 4.9e-324, round(2.675, 2), CAST(1e19 AS INTEGER), CAST('12.5e1x' AS NUMERIC), 9007199254740993 > 9007199254740992.0;
SELECT sum(column1) FROM (VALUES (9223372036854775807), (1));
SELECT printf('%10.3f|%-8d|%,d|%e|%!.20g|%q|%5.2s', pi(), -42, 1234567890123, exp(10), 1.0 / 3, 'it''s', 'abc'), pow(2, 0.5), ln(10);
SELECT upper('grüße'), length('grüße'), hex('é'), unicode('€'), instr('banana', 'nan'), replace('banana', 'a', 'oo'), quote(x'00ff'), trim('xxaxx', 'x');
SELECT datetime(1709210096, 'unixepoch', '+1 year', 'start of month', 'weekday 3'), julianday('2000-01-01 12:00'), timediff('2024-03-01', '2023-01-31');
SELECT json_set('{"a":[1,2.5,{"b":null}]}', '$.a[#]', json_object('c', 'd"e')), hex(jsonb('[1,"x"]')), '{"k":[7,8]}' ->> '$.k[1]';
SELECT fullkey, type, atom FROM json_tree('{"a":[1,true],"b":{"c":"\u00e9"}}');

SELECT 'end of queries.sql';
