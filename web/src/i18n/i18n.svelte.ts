import { FluentBundle, FluentResource } from "@fluent/bundle";
import english from "./en.ftl?raw";

export type Arguments = Record<string, string | number>;

/** Words not yet put in a language, so that they follow a change of language. */
export type Phrase = () => string;

function compile(language: string, source: string): FluentBundle {
  // Every language here runs left to right, so placeholders need no isolating marks.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

const bundle: FluentBundle = compile("en", english);

/** A message of the catalogue. A fault is logged as an error, which fails any browser test. */
export function t(key: string, args?: Arguments): string {
  const pattern = bundle.getMessage(key)?.value;
  const faults = pattern ? [] : [new Error("there is no such message")];
  const text = pattern ? bundle.formatPattern(pattern, args, faults) : key;
  for (const fault of faults) console.error(`${key}: ${fault.message}`);
  return text;
}
