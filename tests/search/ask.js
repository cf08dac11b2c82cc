// Reads {path of an index: [question]}, and prints what the site's ranking finds for each.
/// <reference lib="deno.ns" />

import { Index } from "../../book/static/search-ranking.js";

/** @type {Record<string, string[]>} */
const asked = await new Response(Deno.stdin.readable).json();
const found = Object.entries(asked).map(([path, questions]) => {
  const index = new Index(JSON.parse(Deno.readTextFileSync(path)));
  return questions.map((question) => {
    const { cards, sure } = index.find(question);
    return { links: cards.slice(0, 3).map(({ link }) => link), sure };
  });
});
console.log(JSON.stringify(found));
