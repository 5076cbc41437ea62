// Lists what is wrong with a language's texts, by comparing them with the English ones.
(language, texts, english) => {
  const plurals = new Intl.PluralRules(language);
  const needed = new Set(Array.from({ length: 200 }, (_, count) => plurals.select(count)));
  const formsOf = (text) => typeof text === "string" ? { other: text } : text;
  const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  // Headings, items, rows and code: a long text that has lost a block has lost a rule.
  const outline = (text) => text.match(/^ *(#|- |\|(?!-))|`.+?`/gm)?.map((it) => it.trim()[0]).join("");

  const faults = Object.keys(texts).filter((key) => !(key in english)).map((key) => `${key} is spare`);
  for (const [key, original] of Object.entries(english)) {
    const fault = (what) => faults.push(`${key} ${what}`);
    const [text, model] = [texts[key], formsOf(original).other];
    if (!text) {
      fault("is missing");
      continue;
    }
    if (typeof text !== "string") {
      if (typeof original === "string" && !original.includes("{count}")) fault("has plurals, but is given no count");
      for (const form of needed) if (!text[form]) fault(`lacks the form ${form}`);
      for (const form in text) if (!needed.has(form)) fault(`has the spare form ${form}`);
    }
    for (const [form, wording] of Object.entries(formsOf(text))) {
      // The singular may spell its number out.
      const names = (it) => placeholders(it).filter((name) => form !== "one" || name !== "{count}").join();
      if (names(wording) !== names(model)) fault(`has ${names(wording)} for ${names(model)}`);
      if (outline(wording) !== outline(model)) fault("is laid out differently");
    }
  }
  return faults;
}
