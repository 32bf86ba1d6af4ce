// The build's renaming of variables changes a script's letters, and never what it does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { renameForGzip } from "../../../tools/rename.mjs";

test("like code gets like letters, and shadows, keys and hoisted names keep their meaning", () => {
  const usual = "n.push((e=>e.length+e.indexOf(1))([1]));".repeat(5);
  const code = `"use strict";(()=>{let n=[];${usual}
    n.push((x=>x.length+x.indexOf(1))([2,1]));
    n.push((e=>(y=>y.length+y.indexOf(1)+e.length)([1]))([5,5,5]));
    n.push((k=>k.length+k.indexOf(1)+Object.keys({k})[0])([1]));
    n.push((function(){{let e=7;var v=[1]}return v.length+v.indexOf(1)})());
    n.push((w=>{class e{static t=e}return w.length+w.indexOf(1)+Number(e.t===e)})([1]));
    return n.join()})()`;
  const renamed = renameForGzip(code);
  assert.ok(!renamed.includes("x=>"));
  assert.equal(runInNewContext(renamed), runInNewContext(code));
});

test("private names get like letters too, and an inner class still tells its own from the outer's", () => {
  const usual = "n.push(new class{#e=[1];size(){return this.#e.length}}().size());".repeat(5);
  const code = `"use strict";(()=>{let n=[];${usual}
    n.push(new class{#x=[1];size(){return this.#x.length}}().size());
    n.push(new class{#y=[1];size(){return this.#y.length+new class{#e=5;sum(o){return this.#e+o.#y.length}}().sum(this)}}().size());
    return n.join()})()`;
  const renamed = renameForGzip(code);
  assert.ok(!renamed.includes("#x"));
  assert.equal(runInNewContext(renamed), "1,1,1,1,1,1,7");
});
