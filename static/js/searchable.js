// As the server's `searchable`: without case, spaces or accents, and with Hangul in its letters.

const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss" };
export const searchable = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/[\s\u0300-\u036f]/g, "").replace(/./g, (letter) => PLAIN[letter] ?? letter);
