export default {
  "nim.tagline": "Three heaps of stones. Whoever takes the last one wins.",
  "nim.hint": "Choose stones from one heap.",
  "nim.take": "Take",
  "nim.stones": { one: "{count} stone from heap {heap}", other: "{count} stones from heap {heap}" },

  "nim.took": "{name} takes {stones}.",
  "nim.timed-out": "{name} runs out of time.",
  "nim.resigned": "{name} resigns.",

  "nim.rules": `
    There are three heaps, of 3, 5 and 7 stones. In your turn, take as many as you like from **one** heap, and at least
    one. Whoever takes the last stone wins.

    You have a minute for each turn. If it runs out, you take one stone from the first heap that has any.

    # Keys
    - **1**, **2** and **3** each choose one more stone from that heap.
    - **T** takes them.`,
};
