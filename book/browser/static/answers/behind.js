// Look-behind, which Safari's patterns lack before 16.4. `replace` takes these as it takes a global pattern.

function matchesWhere(isAllowedAfter, pattern) {
  const atStart = new RegExp(`^(?:${pattern.source})`, pattern.flags);
  return {
    [Symbol.replace](text, replacement) {
      let result = "";
      for (let place = 0; place < text.length; ) {
        const rest = text.slice(place);
        const match = rest.match(atStart)?.[0];
        if (match && isAllowedAfter(text.slice(0, place))) {
          // The pattern may look ahead, so it is given all the rest, which is then cut off again.
          const replaced = rest.replace(atStart, replacement);
          result += replaced.slice(0, replaced.length - (rest.length - match.length));
          place += match.length;
        } else {
          const [character] = rest;
          result += character;
          place += character.length;
        }
      }
      return result;
    },
  };
}

const atEnd = (pattern) => new RegExp(`(?:${pattern.source})$`, pattern.flags);

/** Each match of `pattern` that comes just after `before`. Neither has the global flag. */
export function after(before, pattern) {
  const ending = atEnd(before);
  return matchesWhere((text) => ending.test(text), pattern);
}

/** Each match of `pattern` that does not. */
export function notAfter(before, pattern) {
  const ending = atEnd(before);
  return matchesWhere((text) => !ending.test(text), pattern);
}
