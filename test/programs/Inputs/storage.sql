-- The pager and the B-trees: transactions, constraints, overflow pages, the
-- write-ahead log and virtual tables.

PRAGMA synchronous = OFF;
PRAGMA cache_size = 20;
PRAGMA foreign_keys = ON;

CREATE TABLE account(name TEXT PRIMARY KEY, balance INTEGER CHECK (balance >= 0), doubled AS (balance * 2)) WITHOUT ROWID;
CREATE TABLE history(name REFERENCES account ON DELETE CASCADE, change);
CREATE TRIGGER remember AFTER UPDATE ON account BEGIN INSERT INTO history VALUES (new.name, new.balance - old.balance); END;
INSERT INTO account VALUES ('rent', 100), ('food', 50);
INSERT INTO account VALUES ('rent', 1);
INSERT INTO account VALUES ('rent', 1) ON CONFLICT DO UPDATE SET balance = balance + excluded.balance RETURNING *;
UPDATE account SET balance = balance - 60;
INSERT INTO history VALUES ('nothing', 0);
BEGIN;
UPDATE account SET balance = balance + 5;
SAVEPOINT inner_change;
DELETE FROM account;
SELECT count(*) FROM history;
ROLLBACK TO inner_change;
COMMIT;
ALTER TABLE account RENAME COLUMN balance TO amount;
SELECT * FROM account NATURAL JOIN history ORDER BY name, change;
SELECT sql FROM sqlite_schema WHERE name = 'remember';

PRAGMA journal_mode = WAL;
CREATE TABLE page(id INTEGER PRIMARY KEY, body TEXT UNIQUE);
INSERT INTO page SELECT id, printf('%d %.*c', id * 7919 % 10007, id * 37 % 6000, char(97 + id % 26)) FROM orders WHERE id <= 800;
DELETE FROM page WHERE id % 3 = 0;
UPDATE page SET body = body || body WHERE id % 5 = 0;
PRAGMA wal_checkpoint(TRUNCATE);
VACUUM;
SELECT count(*), sum(length(body)), substr(max(body), 1, 10) FROM page;
PRAGMA page_count;

CREATE VIRTUAL TABLE note USING fts5(body, tokenize = porter);
INSERT INTO note VALUES ('blocks capture variables'), ('a captured variable is copied'), ('structs are copied by value'), ('unions overlap'), ('arrays decay');
SELECT highlight(note, 0, '[', ']'), round(rank, 6) FROM note('capturing OR copy*') ORDER BY rank, rowid;

CREATE VIRTUAL TABLE box USING rtree(id, x0, x1, y0, y1);
INSERT INTO box SELECT id, amount, amount + 3.5, customer, customer + 2 FROM orders WHERE id <= 1000;
SELECT count(*), sum(id), rtreecheck('box') FROM box WHERE x0 > 200 AND x1 < 700 AND y0 > 50;

SELECT 'integrity', * FROM pragma_integrity_check;
SELECT 'end of storage.sql';
