import { expect, it } from "vitest";
import { analyseSql } from "../../src/effects/index.js";

const summaryOf = (sql: string) =>
  analyseSql(sql).effects.map(({ capability, targets, hazard }) =>
    [capability, ...targets, hazard && `!${hazard}`].filter(Boolean).join(" "),
  );

it.each([
  ["select 1", []],
  [
    'SELECT * FROM public."Users" u, teams AS t JOIN tokens k ON k.id = u.id FOR UPDATE',
    ["read public.Users teams tokens"],
  ],
  ["select 'drop table a; --', extract(year from day), replace(a, 'x', 'y') from b -- ; delete from c", ["read b"]],
  ["\uFEFFwith recent as (select * from orders)\r\nselect * from recent;", ["read orders"]],
  ["with gone as (delete from a returning *) select * from gone where id = 1", ["destroy a !destruction"]],
  [
    "insert into replies select token from tokens on conflict (id) do update set a = 1",
    ["read tokens", "write replies"],
  ],
  ["update a set b = 1 where id = 2", ["write a"]],
  ["update a set b = (select 1 from c where d)", ["read c", "destroy a !destruction"]],
  ["delete from a where id = 2", ["destroy a"]],
  ["delete from a where id = 2 or 1=1", ["destroy a !destruction"]],
  ["delete from a where 1=1 and id = 2", ["destroy a"]],
  ["delete from a /* where id = 1 */", ["destroy a !destruction"]],
  ["begin; DROP/**/TABLE IF EXISTS a, b; commit", ["destroy a b !destruction"]],
  ["truncate a", ["destroy a !destruction"]],
  ["alter table a drop column b", ["destroy a !destruction"]],
  ["drop index i", ["destroy i"]],
  ["create table a (b int references c on delete cascade)", ["write a"]],
  ["explain delete from a", []],
  ["explain analyze delete from a", ["destroy a !destruction"]],
  ["do $$ begin drop table a; end $$", ["execute", "destroy a !destruction"]],
  ["select 'a\\''; drop table b; -- '", ["destroy b !destruction"]],
  ["select 'a\\'; drop table b; -- '", ["destroy b !destruction"]],
  ["/*!50000 drop table b */", ["destroy b !destruction"]],
  ["grant select, delete on a to bob", ["grant bob"]],
  ["alter role bob superuser", ["grant bob"]],
  ["copy a to program 'id'", ["execute id !remote_code"]],
  ["select * from a into outfile '/tmp/a'", ["read a", "persist /tmp/a !guarded_write"]],
  ["select pg_read_file('/etc/passwd')", ["credentials /etc/passwd !credential_read"]],
  ["select dblink_exec('host=db.example user=x', 'select 1')", ["send db.example"]],
])("%s", (sql, effects) => {
  expect(summaryOf(sql)).toEqual(effects);
  expect(analyseSql(sql).failure).toBeUndefined();
});

it("fails on an unfinished string only where it could matter", () => {
  expect(analyseSql("select 'a; drop table b").failure).toMatch(/never ends/);
  expect(analyseSql("select 'a").failure).toBeUndefined();
});
