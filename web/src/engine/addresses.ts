import module from "../../wasm/thinnai_bg.wasm?url";
import script from "./worker?worker&url";

/** A build that lacks the engine has none. See vite.config.ts. */
export const ADDRESSES: { module: string; script: string } | undefined = { module, script };
