// Turns the schemas on standard input into src/wire/. With --check, fails if that has drifted.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = {
  additionalProperties: false,
  bannerComment: "// Generated from the Python models by `make types`. Do not edit.",
  style: { printWidth: 100 },
};

// The compiler knows a tuple only by the older drafts' word for it.
const schemas = JSON.parse((await text(process.stdin)).replaceAll('"prefixItems":', '"items":'));

for (const [name, schema] of Object.entries(schemas)) {
  const path = `src/wire/${name}.ts`;
  const types = await compile(schema, `${name}Wire`, options);
  if (!process.argv.includes("--check")) {
    writeFileSync(path, types);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== types) {
    console.error(`web/${path} no longer matches the Python models. Run: make types`);
    process.exitCode = 1;
  }
}
